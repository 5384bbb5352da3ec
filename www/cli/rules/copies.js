// Fresh copies of a rules file and of the files that it imports, as a restart would give.
import module from "node:module";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { QUERY, resolve } from "./copy-hook.js";
import { loadRules } from "./load.js";

const { cache } = module.createRequire(import.meta.url);
let copies = 0;

/** @param {string} typed */
export function freshRules(typed) {
  if (copies === 0) {
    const { registerHooks } = /** @type {{ registerHooks?: (hooks: object) => void }} */ (module);
    // Before Node 20.6 there is neither, and only the file itself is copied.
    if (registerHooks) registerHooks({ resolve });
    else module.register?.(new URL("copy-hook.js", import.meta.url));
  }
  // CommonJS knows a file by its path alone, whatever the query.
  for (const path of Object.keys(cache)) if (!path.split(sep).includes("node_modules")) delete cache[path];
  return loadRules(typed, `${QUERY}${++copies}`);
}

/**
 * The first place in a stack that is the maker's, as " (file:line:column)", or nothing.
 * @param {string} [stack]
 */
export function placeIn(stack = "") {
  const [, url, place] = stack.match(new RegExp(`(file://\\S+)\\${QUERY}\\d+(:\\d+:\\d+)`)) ?? [];
  return url ? ` (${relative(".", fileURLToPath(url))}${place})` : "";
}
