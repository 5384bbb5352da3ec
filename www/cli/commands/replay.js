// `runemason replay`.
import { loadCore } from "../command.js";
import { CONTENT_HELP, CONTENT_OPTIONS, measuredContentPaths } from "../content.js";
import { UsageError } from "../errors.js";
import { diskFiles, portable } from "../files.js";
import { printLog } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const replay = {
  summary: "Play a replay back and check its hashes.",
  help: `Usage: runemason replay FILE [--content FILE]... [--overlays FILE]

Plays back what world.replay() gave, and compares the hash after every tick. It
fails at the first tick that differs, and names it. A replay made under other
rules or content still plays, and says that its hashes cannot be compared.

${CONTENT_HELP}`,
  options: CONTENT_OPTIONS,

  async run([file, ...others], values) {
    if (!file || others.length > 0) throw new UsageError("give exactly one FILE");
    const content = await measuredContentPaths(values);
    if (!content) return false;
    const { log, outcome } = (await loadCore()).replay(diskFiles, portable(file), content);
    printLog(log);
    if (outcome !== undefined) console.log(outcome);
    return outcome !== undefined;
  },
};
