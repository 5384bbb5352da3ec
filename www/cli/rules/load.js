// Imports the host's own modules, such as a game's rules, and says plainly why one cannot be.
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { checkRules } from "../../shell/rules/form.js";
import { errorCode, UserError } from "../errors.js";
import { existingPath } from "../serve/inputs.js";

/**
 * @param {string} option
 * @param {string} typed
 * @param {string} [query] Another one gives another copy of the module.
 */
export async function importDefault(option, typed, query = "") {
  const path = existingPath(option, typed);
  try {
    const exported = (await import(pathToFileURL(path).href + query)).default;
    // This is how a compiler writes `export default` as CommonJS.
    return exported?.__esModule ? exported.default : exported;
  } catch (error) {
    const cause = explain(error, path).replaceAll(query, "").replaceAll("\n", ". ");
    throw new UserError(`${option}: ${typed} cannot be loaded. ${cause}`);
  }
}

/**
 * @param {string} typed
 * @param {string} [query]
 * @returns {Promise<import("../../shell/rules/form.js").Rules>}
 */
export async function loadRules(typed, query) {
  const rules = await importDefault("--rules", typed, query);
  if (typeof rules !== "object" || rules === null) {
    throw new UserError(
      `--rules: ${typed} should export an object by default, as in \`export default { tick() {} }\`.`,
    );
  }
  try {
    checkRules(rules);
  } catch (error) {
    throw new UserError(`--rules: ${typed}: ${/** @type {Error} */ (error).message}`);
  }
  return rules;
}

/**
 * @param {unknown} error
 * @param {string} path
 */
function explain(error, path) {
  if (!(error instanceof Error)) return String(error);
  if (errorCode(error) === "ERR_UNKNOWN_FILE_EXTENSION" && /"\.[cm]?ts"/.test(error.message)) {
    return `TypeScript needs Node 22.18 or later, and this is Node ${process.versions.node}. Or compile it to JavaScript.`;
  }
  // A failed import does not say where a syntax error is, and Node's own check does.
  const isParsers = error instanceof SyntaxError && !errorCode(error) && /\.m?js$/.test(path);
  const checked = isParsers ? spawnSync(process.execPath, ["--check", path], { encoding: "utf8" }).stderr : "";
  const place = checked?.match(/^.+:\d+$/m)?.[0] ?? error.stack?.match(/file:\/\/\S+:\d+/)?.[0];
  return place && !errorCode(error) ? `${error} (${place})` : String(error);
}
