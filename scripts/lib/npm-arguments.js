// Takes back the options that npm kept for itself, as it does without a "--". PowerShell drops the one that was typed.
//
// npm puts `--name=value` in the environment. Of `--name value` it puts "true" there, and passes on only the value.
import { ScriptError } from "./shell.js";

/** The options whose values can be told from others by their looks. */
const SHAPES = /** @type {Record<string, RegExp>} */ ({
  port: /^\d+$/,
  content: /(?<!(^|[\\/])overlays)\.json$/i,
});

/** Paths are typed from the folder that the user was in. npm leaves it for the package's root, and names it INIT_CWD. */
export function enterUserFolder() {
  process.chdir(process.env.INIT_CWD ?? ".");
}

/**
 * The arguments of this process, as they were typed after `npm run SCRIPT`.
 * @param {string} script
 * @param {Record<string, { type: "string" | "boolean", multiple?: boolean }>} options As `parseArgs` takes them.
 */
export function scriptArguments(script, options) {
  const passed = process.argv.slice(2);
  if (process.env.npm_lifecycle_event !== script || passed.some((word) => word.startsWith("--"))) return passed;

  /** @type {string[]} */
  const restored = [];
  /** @type {string[]} Once for each time that it was typed. */
  const unpaired = [];
  for (const [name, { type }] of Object.entries(options)) {
    // It takes `--no-name` for a `name` that is false, which it writes as empty.
    if (name.startsWith("no-") && keptByNpm(name.slice(3)) === "") restored.push(`--${name}`);
    for (const value of keptByNpm(name)?.split("\n\n") ?? []) {
      if (type === "boolean") restored.push(...(value === "true" ? [`--${name}`] : []));
      else if (value === "true") unpaired.push(name);
      else restored.push(`--${name}=${value}`);
    }
  }
  return [...restored, ...(unpaired.length > 0 ? pair(unpaired, passed, script) : passed)];
}

/** @param {string} name */
function keptByNpm(name) {
  return process.env[`npm_config_${name.replaceAll("-", "_")}`];
}

/**
 * npm does not keep the order of the names, so a value is paired only where there is no doubt.
 * @param {string[]} names
 * @param {string[]} values
 * @param {string} script
 */
function pair(names, values, script) {
  const left = [...values];
  const isSure = (/** @type {string} */ name) =>
    name in SHAPES && left.filter((it) => SHAPES[name].test(it)).length === names.filter((it) => it === name).length;
  const [sure, others] = [names.filter(isSure), names.filter((name) => !isSure(name))];
  if (names.length !== values.length || new Set(others).size > 1) {
    throw new ScriptError(
      `npm kept --${names[0]} for itself. Write --${names[0]}=VALUE, and so for each option, ` +
        `or put '--' in quotes before them: npm run ${script} '--' --${names[0]} VALUE`,
    );
  }
  const take = (/** @type {string} */ name) =>
    left.splice(
      left.findIndex((it) => SHAPES[name].test(it)),
      1,
    )[0];
  return [...sure.map((name) => `--${name}=${take(name)}`), ...others.map((name) => `--${name}=${left.shift()}`)];
}
