// `runemason check`.
import { loadCore } from "../command.js";
import { CONTENT_HELP, CONTENT_OPTIONS, contentPaths } from "../content.js";
import { UsageError } from "../errors.js";
import { diskFiles } from "../files.js";
import { count, printLog } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const check = {
  summary: "Report every fault in content packs.",
  help: `Usage: runemason check FILE... [--content FILE]... [--overlays FILE]

Lays the packs over the built-in content, in order, and reports every fault with
its file, its JSON path and the nearest known name.

${CONTENT_HELP}`,
  options: CONTENT_OPTIONS,

  async run(packs, values) {
    if (packs.length === 0) throw new UsageError("give at least one FILE");
    const log = (await loadCore()).check(diskFiles, contentPaths(values, packs));
    printLog(log);
    if (log.faults.length > 0) return false;
    console.log(`No faults in ${count(packs.length, "pack")}.`);
    return true;
  },
};
