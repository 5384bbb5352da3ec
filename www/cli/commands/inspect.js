// `runemason inspect`.
import { loadCore, UsageError } from "../command.js";
import { diskFiles, portable } from "../files.js";
import { printLog } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const inspect = {
  summary: "Print a table, DCC or palette as JSON.",
  help: `Usage: runemason inspect FILE

Prints a file as JSON. A table is known by its columns, whatever its name.

  Overlay.txt     { "overlays": { NAME: { "frames", "animRate", "trans", ... } } }
  Skills.txt      { "skills": { NUMBER: { "name", "castOverlay" } } }
  Another table   { "columns", "rows" }
  A DCC           { "directions", "frames", "box", "sprites" }
  pal.dat or PL2  { "palette": [[RED, GREEN, BLUE], ...] }`,
  options: {},

  async run([file, ...others]) {
    if (!file || others.length > 0) throw new UsageError("give exactly one FILE");
    const { log, json } = (await loadCore()).inspect(diskFiles, portable(file));
    printLog(log);
    if (json === undefined) return false;
    // Parsing it again puts skills in the order of their numbers.
    console.log(JSON.stringify(JSON.parse(json), null, 2));
    return true;
  },
};
