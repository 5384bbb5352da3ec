// Runs the room server as a process of its own on the loopback address, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { findServerNode } from "./services.js";
import { ROOT, ScriptError } from "./shell.js";

/** @type {string | undefined} */
let node;

export function serverNode() {
  node ??= findServerNode();
  if (!node) throw new ScriptError("No Node is new enough for the server. `npm test -- server` sets one up.");
  return node;
}

/** The user's own databases are never touched. */
export const SERVER_ENV = {
  ...process.env,
  RUNEMASON_DATABASE: "",
  RUNEMASON_REDIS: "",
  RUNEMASON_METRICS_TOKEN: "",
  INIT_CWD: ROOT,
};

/**
 * @param {string[]} args Without `--port`, it takes any.
 * @param {string} [checkout] Whose server to run. Default: this one.
 */
export async function runRoomServer(args, checkout = ROOT) {
  const child = spawn(serverNode(), ["scripts/server.js", "--port=0", ...args], { cwd: checkout, env: SERVER_ENV });
  const killAtExit = () => child.kill("SIGKILL");
  process.on("exit", killAtExit);
  const exit = once(child, "close").then(([code]) => {
    process.off("exit", killAtExit);
    return code;
  });
  /** @type {string[]} Of both outputs. */
  const lines = [];
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        lines.push(line);
        if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).url);
      });
    }
    exit.then(() => reject(new Error(lines.join("\n"))));
  });
  return {
    url,
    port: Number(new URL(url).port),
    lines,
    /** @param {NodeJS.Signals} signal */
    signal: (signal) => child.kill(signal),
    /** Gives the exit code. */
    stop(/** @type {NodeJS.Signals} */ signal = "SIGKILL") {
      child.kill(signal);
      return exit;
    },
    /** @returns {Promise<Record<string, number>>} By name and labels, as Prometheus writes them. */
    async metrics() {
      const text = await (await fetch(`${url}metrics`)).text();
      return Object.fromEntries(
        [...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
      );
    },
  };
}
