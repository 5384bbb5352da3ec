// `npm start`: serves the game and prints its address. It needs only Node.
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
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

/** @param {string} text */
function readPort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new ScriptError(`--port takes a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

/**
 * The folder of baked overlays, given itself or its overlays.json.
 * @param {string} typed
 */
function findOverlays(typed) {
  // npm runs scripts in the package's root, and keeps the folder that the user was in as INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", typed);
  if (!existsSync(path)) throw new ScriptError(`--overlays: ${path} does not exist.`);
  const folder = basename(path) === "overlays.json" && statSync(path).isFile() ? dirname(path) : path;
  if (!existsSync(join(folder, "overlays.json"))) {
    throw new ScriptError(`--overlays: ${folder} holds no overlays.json. Make one with \`runemason bake --out DIR\`.`);
  }
  return folder;
}
