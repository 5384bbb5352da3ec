// `runemason serve`.
import { OPTIONS, OPTIONS_HELP } from "../serve/options.js";

/** @type {import("../command.js").Command} */
export const serve = {
  summary: "Host a folder's page and packs, with rooms or without.",
  help: `Usage: runemason serve [FOLDER] [OPTION...]
       runemason serve rooms COMMAND [OPTION...]

Serves FOLDER, by default the current one, and this package at /node_modules/runemason/.
Rooms need the package runemason-server.

${OPTIONS_HELP}`,
  options: OPTIONS,

  async run(words, values) {
    const { runServe } = await import("../serve/run.js");
    await runServe(words, /** @type {import("../serve/options.js").Values} */ (values), ".");
    return true;
  },
};
