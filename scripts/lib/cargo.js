// What cargo knows about the crate: its targets, its dependencies, and the files that a build read.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, ROOT, ScriptError } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

/**
 * @typedef {object} Metadata
 * @property {string} target_directory
 * @property {{ source: string | null, manifest_path: string, targets: { name: string, kind: string[] }[] }[]} packages
 */

/**
 * @param {string[]} options
 * @returns {Metadata}
 */
function metadata(...options) {
  const command = ["cargo", "metadata", "--format-version=1", ...options];
  const text = ask(command);
  if (!text) throw new ScriptError(`\`${command.join(" ")}\` failed. Run it to see why.`);
  return JSON.parse(text);
}

export function cargoBenchmarks() {
  const [crate] = metadata("--no-deps").packages;
  return crate.targets.filter(({ kind }) => kind.includes("bench")).map(({ name }) => name);
}

/**
 * The folders of this machine whose names the compiler would put in panic messages, each with a neutral name for it.
 * @returns {[string, string][]}
 */
export function sourceFolders() {
  const { packages, target_directory } = metadata("--all-features", `--filter-platform=${WASM_TARGET}`);
  const crates = packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path)));
  return [
    [join(ROOT, "src"), "src"],
    [target_directory, "target"],
    [join(ask(["rustc", "--print=sysroot"]) ?? "", "lib", "rustlib"), "rustlib"],
    ...[...new Set(crates)].map((folder) => /** @type {[string, string]} */ ([folder, "crates"])),
  ];
}

/**
 * Every source file that the latest wasm build read, embedded ones too.
 * @param {"debug" | "release"} folder
 */
export function filesCompiled(folder) {
  const { target_directory } = metadata("--no-deps");
  return parseDepInfo(readFileSync(join(target_directory, WASM_TARGET, folder, "runemason.d"), "utf8"));
}

/**
 * The prerequisites in a Makefile rule, where a backslash escapes a space.
 * @param {string} text
 */
export function parseDepInfo(text) {
  const [_target, ...files] = text.trim().split(/(?<!\\) /);
  return files.map((file) => file.replaceAll("\\ ", " "));
}
