// `npm start`: serves the game and prints its address. It needs only Node.
import { parseArgs } from "node:util";
import { scriptArguments } from "./lib/npm-arguments.js";
import { findOverlays, findPack, readPort } from "./lib/options.js";
import { errorCode, main, ScriptError } from "./lib/shell.js";
import { serve } from "./serve.js";

const DEFAULT_PORT = 8080;
const HELP = `Serves Runemason on this machine, and prints the address to open.

Usage: npm start -- [--port N] [--content FILE] [--overlays DIR]

  --port N        The port, or the next free one if it is busy. Default ${DEFAULT_PORT}; 0 takes any.
  --content FILE  Play with a content pack. May be given several times.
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

  const port = readPort(values.port);
  const packs = (values.content ?? []).map((typed) => findPack(typed).path);
  const overlays = values.overlays === undefined ? undefined : findOverlays(values.overlays);
  const server = await serve({ port, packs, overlays }).catch((error) => {
    throw new ScriptError(`Port ${port} cannot be used (${errorCode(error)}). Choose another with --port.`);
  });
  if (port !== 0 && server.port !== port) console.log(`Port ${port} is busy.`);
  console.log(`Runemason is at ${server.pageUrl}\nPress Ctrl+C to stop.`);
});
