// Watches the files of a page, and those that its server reads.
import { dirname, join } from "node:path";
import { watch } from "../../../pkg/lib/watcher.js";
import { say } from "../terminal.js";
import { isWithin, realPathOf } from "./sites.js";

/** An editor's save is several changes. Past 50 ms, it also covers the repeats that the library leaves out. */
const QUIET_MILLISECONDS = 100;

/**
 * @typedef {object} Changes
 * @property {boolean} hasInput Whether a pack, the overlays or a module is among them.
 * @property {boolean} hasNamed Whether a file that a pack names is.
 */

/**
 * Resolves once it is watching. What is not served, such as the database or a log, changes nothing.
 * @param {import("./file-server.js").Page} page
 * @param {import("./served-packs.js").ServedPacks} served
 * @param {string[]} modules The host's, which the server has loaded.
 * @param {(changes: Changes) => Promise<void>} onChange One call ends before the next begins.
 */
export async function watchPage({ site, packs = [], overlays }, served, modules, onChange) {
  const inputs = [...packs, ...modules, ...(overlays ? [join(overlays, "overlays.json")] : [])].map(realPathOf);
  const packFolders = packs.map((pack) => realPathOf(dirname(pack)));
  // Their folders, so that a file is still seen after it has been deleted and made again.
  const roots = [...new Set([site.root, ...inputs.map(dirname), ...packFolders])];
  const folders = new Set(roots);
  /** @type {Set<string>} */
  let named = new Set();
  /** @type {(path: string, isFile: boolean) => boolean} */
  const matters = (path, isFile) =>
    inputs.includes(path) || named.has(path) || folders.has(path) || site.shows(path, isFile);
  const isInPackFolder = (/** @type {string} */ path) => packFolders.some((folder) => isWithin(folder, path));
  /** Takes up the files that the packs now name, and gives those that were left out before. */
  const followNamed = async () => {
    const reading = await served.latest().catch(() => undefined);
    if (!reading) return [];
    const paths = [...reading.stamps.keys()].map(realPathOf).filter(isInPackFolder);
    const fresh = paths.filter((path) => !matters(path, true));
    named = new Set(paths);
    for (const path of paths) for (let up = dirname(path); !folders.has(up); up = dirname(up)) folders.add(up);
    return fresh;
  };
  await followNamed();

  let changes = { hasInput: false, hasNamed: false };
  let handling = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const report = () => {
    const seen = changes;
    changes = { hasInput: false, hasNamed: false };
    handling = handling
      .then(() => onChange(seen))
      .then(followNamed)
      .then((fresh) => void watcher.add(fresh))
      .catch((error) => say(`error: ${error.message}`));
  };

  const watcher = watch(roots, {
    ignored: (path, stats) => !matters(join(path), stats?.isFile() ?? false),
    ignoreInitial: true,
    followSymlinks: false,
  });
  watcher.on("error", ({ message }) => say(`warning: some changes will not be seen: ${message}`));
  watcher.on("all", (event, path) => {
    if (event.endsWith("Dir") || !matters(path, true)) return;
    changes.hasInput ||= inputs.includes(path);
    changes.hasNamed ||= named.has(path);
    clearTimeout(timer);
    timer = setTimeout(report, QUIET_MILLISECONDS);
  });
  await new Promise((resolve) => watcher.on("ready", () => resolve(null)));
}
