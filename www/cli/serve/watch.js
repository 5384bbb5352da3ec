// Watches the files of a page, and those that its server reads.
import { dirname, join } from "node:path";
import { watch } from "../../../pkg/lib/watcher.js";
import { say } from "../terminal.js";
import { realPathOf } from "./sites.js";

/** An editor's save is several changes. Past 50 ms, it also covers the repeats that the library leaves out. */
const QUIET_MILLISECONDS = 100;

/**
 * Resolves once it is watching. What is not served, such as the database or a log, changes nothing.
 * @param {import("./file-server.js").Page} page
 * @param {string[]} modules The host's, which the server has loaded.
 * @param {(isInput: boolean) => Promise<void>} onChange Whether a pack, the overlays or a module is among the changes.
 *   One call ends before the next begins.
 */
export async function watchPage({ site, packs = [], overlays }, modules, onChange) {
  const inputs = [...packs, ...modules, ...(overlays ? [join(overlays, "overlays.json")] : [])].map(realPathOf);
  // Their folders, so that a file is still seen after it has been deleted and made again.
  const folders = inputs.map(dirname);
  /** @type {(path: string, isFile: boolean) => boolean} */
  const matters = (path, isFile) => inputs.includes(path) || folders.includes(path) || site.shows(path, isFile);

  let hasInput = false;
  let handling = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const report = () => {
    const isInput = hasInput;
    hasInput = false;
    handling = handling.then(() => onChange(isInput)).catch((error) => say(`error: ${error.message}`));
  };

  const watcher = watch([...new Set([site.root, ...folders])], {
    ignored: (path, stats) => !matters(join(path), stats?.isFile() ?? false),
    ignoreInitial: true,
    followSymlinks: false,
  });
  watcher.on("error", ({ message }) => say(`warning: some changes will not be seen: ${message}`));
  watcher.on("all", (event, path) => {
    if (event.endsWith("Dir") || !matters(path, true)) return;
    hasInput ||= inputs.includes(path);
    clearTimeout(timer);
    timer = setTimeout(report, QUIET_MILLISECONDS);
  });
  await new Promise((resolve) => watcher.on("ready", () => resolve(null)));
}
