// `npm start`: serves the game and prints its address. It needs only Node.
import { parseArgs } from "node:util";
import { findOverlays, readPort } from "./lib/options.js";
import { errorCode, main, ScriptError } from "./lib/shell.js";
import { serve } from "./serve.js";

const DEFAULT_PORT = 8080;
const HELP = `Serves Runemason on this machine, and prints the address to open.

Usage: npm start -- [--port N] [--overlays DIR]

  --port N        The port, or the next free one if it is busy. Default ${DEFAULT_PORT}; 0 takes any.
  --overlays DIR  Play the overlays that \`runemason bake --out DIR\` wrote.
  --help          Show this text.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string", default: String(DEFAULT_PORT) },
      overlays: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (positionals.length > 0) {
    // Without the "--", npm keeps the option for itself and passes on only its value.
    throw new ScriptError(`"${positionals[0]}" follows no option. Options go after "--": npm start -- --overlays DIR`);
  }

  const port = readPort(values.port);
  const overlays = values.overlays === undefined ? undefined : findOverlays(values.overlays);
  const server = await serve({ port, overlays }).catch((error) => {
    throw new ScriptError(`Port ${port} cannot be used (${errorCode(error)}). Choose another with --port.`);
  });
  if (port !== 0 && server.port !== port) console.log(`Port ${port} is busy.`);
  console.log(`Runemason is at ${server.pageUrl}\nPress Ctrl+C to stop.`);
});
