// What every script needs: the checkout's root, running other programs, and failing with a message.
import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { errorCode, UserError } from "../../www/cli/errors.js";

export { errorCode };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/** A fault that the person at the terminal can mend, so it is shown without a stack. */
export class ScriptError extends UserError {}

/**
 * Runs a script's body, and turns its faults into a message and a failing exit code.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    const isBadArgument = errorCode(error)?.startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof UserError || isBadArgument)) throw error;
    console.error(`error: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * The full path of a program, given by its name on PATH or by its own path.
 * @param {string} name
 */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const candidates = /[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, file));
  return candidates.find(isProgram);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function ask([program, ...args]) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 64 * 1024 * 1024 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * @typedef {object} RunOptions
 * @property {Record<string, string>} [env] Laid over this process's environment.
 * @property {(text: string) => void} [onOutput] Gets the program's output and errors, which are then not shown.
 */

/**
 * Runs a program in the checkout's root, showing its output, and tells whether it succeeded.
 * @param {string[]} command
 * @param {RunOptions} [options]
 * @returns {Promise<boolean>}
 */
export function attempt([program, ...args], { env, onOutput } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: onOutput ? ["ignore", "pipe", "pipe"] : ["ignore", "inherit", "inherit"],
  });
  if (onOutput) for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", onOutput);
  return new Promise((resolve) => {
    child.on("error", (error) => console.error(`${program} did not start: ${error.message}`));
    child.on("close", (code) => resolve(code === 0));
  });
}

/**
 * Like `attempt`, for a step that the script cannot do without.
 * @param {string[]} command
 * @param {RunOptions} [options]
 */
export async function run(command, options) {
  if (!(await attempt(command, options))) throw new ScriptError(`\`${command.join(" ")}\` failed.`);
}

/**
 * The entries of `choices` that were named on the command line, or all of them if none was.
 * @template {{ name: string }} Choice
 * @param {Choice[]} choices
 * @param {string[]} names
 * @param {string} noun What one choice is called, for the message.
 */
export function pick(choices, names, noun) {
  const known = choices.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new ScriptError(`There is no ${noun} "${unknown}". Choose from: ${known.join(", ")}.`);
  return names.length === 0 ? choices : choices.filter(({ name }) => names.includes(name));
}

/** @param {string} title */
export function announce(title) {
  console.log(`\n=== ${title}`);
}

/**
 * Runs every step, even after one has failed, and then fails if any did.
 * @param {{ name: string, command: string[] }[]} steps
 */
export async function runAll(steps) {
  const failed = [];
  for (const { name, command } of steps) {
    announce(name);
    if (!(await attempt(command))) failed.push(name);
  }
  if (failed.length > 0) throw new ScriptError(`These failed: ${failed.join(", ")}.`);
}
