// Reads the files that packs name, with the readers that a game uses.
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { portable } from "./files.js";

/** @import { Fault } from "../../pkg/runemason.js" */
/** @typedef {{ packs: string[], overlays?: string }} Paths Of the packs, and of a baked `overlays.json`. */

/** The core refuses a larger one by itself. */
const MAX_PACK_BYTES = 32 * 2 ** 20;
/** A definition that names a file has one of these keys, unless it is spelt with escapes. */
const FILE_KEY = /"(file|map)"\s*:|\\u006/;

/**
 * @typedef {object} OpenedFiles
 * @property {Fault[]} faults Of the packs, and of the files that hold rules.
 * @property {string} [measured] A pack of the rules that are in files. With it, a world reads none.
 * @property {() => Promise<Fault[]>} checkLooks Reads the other files.
 */

/**
 * Reads the files that hold rules. For packs that name none, it does not load the game's core.
 * @param {Paths} paths
 * @param {(url: URL, pack: URL) => Promise<void>} [guard] Sees each file before it is read, and may throw to refuse it.
 * @returns {Promise<OpenedFiles>}
 */
export async function openPackFiles({ packs, overlays }, guard) {
  const none = async () => [];
  if (!packs.some(mayNameFiles)) return { faults: [], checkLooks: none };
  const [{ FILE_GUARD, openContent }, { ContentError }] = await Promise.all([
    import("../shell/open-content.js"),
    import("../shell/errors.js"),
  ]);
  const urls = packs.map((path) => pathToFileURL(path));
  const typed = new Map(urls.map(({ href }, index) => [href, portable(packs[index])]));
  const asTyped = (/** @type {Fault} */ fault) => ({ ...fault, source: typed.get(fault.source) ?? fault.source });
  try {
    const options = { content: urls, overlays: overlays && pathToFileURL(overlays), [FILE_GUARD]: guard };
    const { content, files, measured } = await openContent(options, () => {});
    content.free();
    const checkLooks = async () => {
      if (!files) return [];
      const looks = await import("../shell/assets/looks.js");
      return (await looks.checkLooks(files).finally(() => files.store.release())).map(asTyped);
    };
    return { faults: [], measured, checkLooks };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { faults: error.faults.map(asTyped), checkLooks: none };
  }
}

/** @param {string} path One that cannot be read is reported by whatever loads it. */
function mayNameFiles(path) {
  try {
    const stats = statSync(path);
    // Without its zeros, UTF-16 has the same keys.
    return (
      stats.isFile() && stats.size <= MAX_PACK_BYTES && FILE_KEY.test(readFileSync(path, "latin1").replaceAll("\0", ""))
    );
  } catch {
    return false;
  }
}
