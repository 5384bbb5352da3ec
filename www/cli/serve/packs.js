// Checks the packs that are served, so that their faults show in the terminal with their files' names.
import { join } from "node:path";
import { loadCore } from "../command.js";
import { contentPaths } from "../content.js";
import { diskFiles } from "../files.js";
import { printLog } from "../terminal.js";

/**
 * Says whether they have no fault. A faulty look is only a warning.
 * @param {import("./file-server.js").Page} page
 * @param {import("./served-packs.js").ServedPacks} served
 */
export async function checkPacks({ packs = [], overlays }, served) {
  if (packs.length === 0 && !overlays) return true;
  const paths = contentPaths({ overlays: overlays && join(overlays, "overlays.json") }, packs);
  const log = (await loadCore()).check(diskFiles, paths);
  printLog(log);
  return log.faults.length === 0 && (await served.read()).faults.length === 0;
}
