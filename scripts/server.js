// `npm run serve`: `runemason serve` for the checkout's own game. It installs the server's packages if they are missing.
import { parseArgs } from "node:util";
import { OPTIONS, OPTIONS_HELP } from "../www/cli/serve/options.js";
import { runServe } from "../www/cli/serve/run.js";
import { needServerNode } from "../www/cli/serve/server-package.js";
import { needServerModules } from "./lib/node-modules.js";
import { enterUserFolder, scriptArguments } from "./lib/npm-arguments.js";
import { main } from "./lib/shell.js";

const HELP = `Serves Runemason, or the page in FOLDER, and its rooms.

Usage: npm run serve -- [FOLDER | COMMAND] [OPTION...]

${OPTIONS_HELP}`;

await main(async () => {
  const options = /** @type {const} */ ({ ...OPTIONS, help: { type: "boolean", short: "h" } });
  const { values, positionals } = parseArgs({
    args: scriptArguments("serve", options),
    options,
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  if (!values["no-rooms"]) {
    needServerNode();
    await needServerModules();
  }
  enterUserFolder();
  await runServe(positionals, values);
});
