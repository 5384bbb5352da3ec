// `runemason inspect`.
import { loadCore } from "../command.js";
import { CONTENT_HELP, CONTENT_OPTIONS, measuredContentPaths } from "../content.js";
import { UsageError } from "../errors.js";
import { diskFiles, portable } from "../files.js";
import { printLog } from "../terminal.js";

/** @type {import("../command.js").Command} */
export const inspect = {
  summary: "Print a table, DCC, DC6, palette, save, replay or blueprint as JSON.",
  help: `Usage: runemason inspect FILE [--content FILE]... [--overlays FILE]

Prints a file as JSON. A table is known by its columns, whatever its name.

  Overlay.txt     { "overlays": { NAME: { "frames", "animRate", "trans", ... } } }
  Skills.txt      { "skills": { NUMBER: { "name", "castOverlay" } } }
  Missiles.txt    { "overlays", "columns", "rows" }
  Another table   { "columns", "rows" }
  A DCC or DC6    { "directions", "frames", "box", "sprites" }
  pal.dat or PL2  { "palette": [[RED, GREEN, BLUE], ...] }
  A save          { "save": { "tick", "hash", "actors", "overlays", "pieces", ... } }
  A replay        { "replay": { "ticks", "end" } }
  A blueprint     { "blueprint": { "size", "pieces", ... } }

The last three need the content that they were made with:

${CONTENT_HELP}`,
  options: CONTENT_OPTIONS,

  async run([file, ...others], values) {
    if (!file || others.length > 0) throw new UsageError("give exactly one FILE");
    const content = await measuredContentPaths(values);
    if (!content) return false;
    const { log, json } = (await loadCore()).inspect(diskFiles, portable(file), content);
    printLog(log);
    if (json === undefined) return false;
    // Parsing it again puts skills in the order of their numbers.
    console.log(JSON.stringify(JSON.parse(json), null, 2));
    return true;
  },
};
