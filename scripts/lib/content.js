// Compiles the built-in packs into pkg/content: checked, in two small files, with the shapes that can wait in the second.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packUrls } from "../../www/shell/bake/built-in-packs.js";
import { contentUrl, figuresUrl } from "../../www/shell/builtin.js";
import { lay } from "../../www/shell/layers.js";
import { loadRuntime } from "../../www/shell/runtime.js";
import { ROOT, ScriptError } from "./shell.js";

/** @typedef {Record<string, Record<string, any>>} Pack */

/** Gives the files that it read and wrote. */
export async function compileContent() {
  const files = Object.entries(packUrls()).map(([source, url]) => ({ source, text: readFileSync(url, "utf8") }));
  await check(files);
  /** @type {[string, Pack][]} */
  const packs = files.map(({ source, text }) => [source, { ...JSON.parse(text), $schema: undefined }]);
  const early = earlyShapes(packs.map(([, pack]) => pack));
  const [first, figures] = [new Map(packs), new Map()];
  for (const [source, pack] of packs) {
    const late = Object.entries(pack.shapes ?? {}).filter(([name]) => !early.has(name));
    if (late.length > 0) figures.set(source, { shapes: Object.fromEntries(late) });
    for (const [name] of late) pack.shapes[name] = {};
  }

  const outputs = [contentUrl(), figuresUrl()].map((url) => fileURLToPath(url));
  mkdirSync(dirname(outputs[0]), { recursive: true });
  for (const [index, part] of [first, figures].entries()) {
    // A line for each pack lets git merge two branches that have changed different ones.
    const lines = [...part].map(([source, pack]) => `${JSON.stringify(source)}:${JSON.stringify(pack)}`);
    writeFileSync(outputs[index], `{\n${lines.join(",\n\n")}\n}\n`);
  }
  const sources = Object.values(packUrls()).map((url) => fileURLToPath(url));
  const scripts = ["scripts/lib/content.js", "www/shell/bake/built-in-packs.js"].map((path) => join(ROOT, path));
  return { inputs: [...scripts, ...sources], outputs };
}

/**
 * Reads them as a maker's packs are read, with every check.
 * @param {{ source: string, text: string }[]} files
 */
async function check(files) {
  const { builtIn } = await loadRuntime({}, { extent: "overlays", wantsLateCode: true });
  try {
    lay(builtIn, files, 0).free();
  } catch (error) {
    throw new ScriptError(`The built-in content has faults.\n${Object(error).message}`);
  }
}

/**
 * The shapes that a first frame may show: all but those that only monsters and the levels of later acts name. A word
 * that only happens to be a shape's name keeps it early, which is safe.
 * @param {Pack[]} packs
 */
function earlyShapes(packs) {
  const all = (/** @type {string} */ section) => Object.assign({}, ...packs.map((pack) => pack[section]));
  const [shapes, actors, themes] = ["shapes", "actors", "themes"].map(all);
  const others = packs.flatMap(({ shapes, actors, themes, levels, ...rest }) => Object.values(rest));
  const levels = Object.values(all("levels")).filter(({ act = 1 }) => act === 1);
  const owners = [...Object.values(all("heroes")), ...Object.values(all("pieces"))];
  // What cannot move is part of the scene, as a runestone or a deposit is.
  /** @type {(name: string) => unknown} */
  const moves = (name) => actors[name].locomotion || (actors[name].extend && moves(actors[name].extend));
  const cast = [...owners.flatMap(({ actor }) => actor ?? []), ...Object.keys(actors).filter((name) => !moves(name))];
  const named = [cast.map((name) => actors[name]), levels, levels.map(({ theme }) => themes[theme])];

  /** @type {Set<string>} */
  const early = new Set();
  const add = (/** @type {unknown} */ value, /** @type {string[]} */ fields = []) =>
    JSON.stringify(value, (field, it) => {
      const isNamed = typeof it === "string" && (fields.length === 0 || fields.includes(field));
      if (isNamed && Object.hasOwn(shapes, it)) early.add(it);
      return it;
    });
  add(named);
  add(others, ["shape", "wornShape"]);
  for (const name of early) add(shapes[name], ["extend", "animationsFrom", "shape"]);
  return early;
}
