// What a command is, and how it reaches the Rust core.
import { readFile } from "node:fs/promises";

/**
 * @typedef {object} Command
 * @property {string} summary One line for the list of commands.
 * @property {string} help
 * @property {import("node:util").ParseArgsConfig["options"]} options
 * @property {(positionals: string[], values: Record<string, unknown>) => Promise<boolean>} run
 *   Resolves to whether it succeeded. It may also throw, for a failure that one line explains.
 */

/** Loads the core only when a command runs, so that help and usage errors are instant. */
export async function loadCore() {
  const core = await import("../../pkg/cli/runemason_cli.js");
  const binary = await readFile(new URL("../../pkg/cli/runemason_cli_bg.wasm", import.meta.url));
  await core.default({ module_or_path: binary });
  return core;
}
