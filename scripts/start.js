// `npm start`: serves the game and prints its address. It needs only Node.
import { parseArgs } from "node:util";
import { findOverlays, findPack } from "../www/cli/serve/inputs.js";
import { startPageServer } from "../www/cli/serve/page-server.js";
import { ServedPacks } from "../www/cli/serve/served-packs.js";
import { GAME_PATHS, listedSite } from "../www/cli/serve/sites.js";
import { enterUserFolder, scriptArguments } from "./lib/npm-arguments.js";
import { main, ROOT, ScriptError } from "./lib/shell.js";

const DEFAULT_PORT = 8080;
const HELP = `Serves Runemason on this machine, and prints the address to open.

Usage: npm start -- [--port N] [--content FILE] [--overlays DIR]

  --port N        The port, or the next free one if it is busy. Default ${DEFAULT_PORT}; 0 takes any.
  --content FILE  Play with a content pack, and the files that it names. May be given several times.
  --overlays DIR  Play the overlays that \`runemason bake --out DIR\` wrote.
  --help          Show this text.`;

const OPTIONS = /** @type {const} */ ({
  port: { type: "string", default: String(DEFAULT_PORT) },
  content: { type: "string", multiple: true },
  overlays: { type: "string" },
  help: { type: "boolean", short: "h" },
});

await main(async () => {
  const args = scriptArguments("start", OPTIONS);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  if (positionals.length > 0) {
    throw new ScriptError(`"${positionals[0]}" follows no option. Options go after "--": npm start -- --overlays DIR`);
  }

  enterUserFolder();
  const packs = (values.content ?? []).map((typed) => findPack(typed).path);
  const overlays = values.overlays === undefined ? undefined : findOverlays(values.overlays);
  const page = { site: listedSite(ROOT, GAME_PATHS), packs, overlays };
  const served = new ServedPacks(page);
  // So that their files' faults are printed before anyone plays.
  await served.read();
  await startPageServer(page, values, served);
});
