#!/usr/bin/env node
// The `runemason` command: picks a command, parses its arguments, and turns its outcome into an exit code.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { bake } from "./commands/bake.js";
import { check } from "./commands/check.js";
import { create } from "./commands/create.js";
import { inspect } from "./commands/inspect.js";
import { replay } from "./commands/replay.js";
import { serve } from "./commands/serve.js";
import { UsageError } from "./errors.js";
import { say } from "./terminal.js";

const COMMANDS = new Map([
  ["create", create],
  ["bake", bake],
  ["inspect", inspect],
  ["check", check],
  ["replay", replay],
  ["serve", serve],
]);

const HELP = `Usage: runemason COMMAND [ARGUMENT...]

${[...COMMANDS].map(([name, command]) => `  ${name.padEnd(11)}${command.summary}`).join("\n")}

  --help     Show this text, or after a command, explain it.
  --version  Show the version.

The exit code is 0 on success, 1 on failure and 2 for wrong arguments.`;

/**
 * @param {string[]} args
 * @returns {Promise<boolean>} Whether it succeeded.
 */
async function run([name, ...args]) {
  if (name === undefined) throw new UsageError(`give a command: ${[...COMMANDS.keys()].join(", ")}`);
  if (["--help", "-h", "help"].includes(name)) return print(COMMANDS.get(args[0] ?? "")?.help ?? HELP);
  if (["--version", "-v", "-V"].includes(name)) {
    return print(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
  }
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`no command "${name}"; there are ${[...COMMANDS.keys()].join(", ")}`);
  const { values, positionals } = parse(args, command);
  return values.help ? print(command.help) : command.run(positionals, values);
}

/**
 * @param {string[]} args
 * @param {import("./command.js").Command} command
 */
function parse(args, { options }) {
  try {
    return parseArgs({ args, options: { ...options, help: { type: "boolean", short: "h" } }, allowPositionals: true });
  } catch (error) {
    // What follows the first sentence is advice on file names that begin with a dash.
    throw new UsageError(/** @type {Error} */ (error).message.split(/\.\s/)[0]);
  }
}

/** @param {string} text */
function print(text) {
  console.log(text);
  return true;
}

// A reader such as `head` may close the pipe before everything is written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "EPIPE") process.exitCode = 1;
  });
}

const args = process.argv.slice(2);
try {
  if (!(await run(args))) process.exitCode = 1;
} catch (error) {
  say(`error: ${error instanceof Error ? error.message : error}`);
  const command = COMMANDS.has(args[0] ?? "") ? ` ${args[0]}` : "";
  if (error instanceof UsageError) say(`See "runemason${command} --help" for the usage.`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
