// The crate's layers run one way, and the runtime that players download holds nothing of the baker.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { readStamp } from "../../scripts/lib/stamp.js";

const STACK = ["stored", "math", "content", "sim", "games", "sync", "scene", "render", "web"];
const below = (layer) => STACK.slice(0, STACK.indexOf(layer));
const MAY_USE = {
  ...Object.fromEntries(STACK.map((layer) => [layer, below(layer)])),
  bake: ["content", "math"],
  sheets: ["bake", "content"],
  cli: ["bake", "scene", ...below("scene")],
};

/** The layers that a file names by a path from the crate's root. `depth` is how many `super`s lead there. */
function layersNamed(source, depth) {
  let code = source.replace(/\/\/.*/g, "");
  const root = `\\b(?:crate::|(?:super::){${depth},})`;
  // In `crate::{a::{b, c}, d}` only a and d are layers, so inner groups go first.
  const innerGroup = new RegExp(`(?<=::)(?<!${root})\\{[^{}]*\\}`);
  while (innerGroup.test(code)) code = code.replace(innerGroup, "group");
  const paths = [...code.matchAll(new RegExp(`${root}(\\w+|\\{[^}]*\\})`, "g"))].flatMap(([, path]) => path.split(","));
  return paths.map((path) => path.match(/\w+/)?.[0]).filter((name) => Object.hasOwn(MAY_USE, name));
}

test("the search finds a layer however it is named", () => {
  assert.deepEqual(layersNamed("use crate::web::Game; let x = crate::render::draw();", 2), ["web", "render"]);
  assert.deepEqual(layersNamed("use crate::{\n  math::{a::{b}, sync},\n  web,\n};", 2), ["math", "web"]);
  assert.deepEqual(layersNamed("use super::super::scene::Scene; use super::content::X;", 2), ["scene"]);
  assert.deepEqual(layersNamed("/// Drawn by [`crate::render`].", 2), []);
});

test("each layer uses only those below it", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => file.endsWith(".rs"));
  const layersSeen = new Set();
  const breaches = [];
  for (const file of files.filter((name) => name !== "lib.rs")) {
    const modules = file.replace(/([\\/]mod)?\.rs$/, "").split(sep);
    const [layer] = modules;
    layersSeen.add(layer);
    const allowed = [layer, ...(MAY_USE[layer] ?? [])];
    const used = layersNamed(readFileSync(join(ROOT, "src", file), "utf8"), modules.length);
    breaches.push(...used.filter((name) => !allowed.includes(name)).map((name) => `src/${file} uses ${name}`));
  }
  assert.deepEqual([...layersSeen].sort(), Object.keys(MAY_USE).sort());
  assert.deepEqual(breaches, []);
});

const ENGINE = ["math", "content", "sim", "scene", "render"];
// A skill's gate is the engine's own. A level's gates come only in the plural.
const GAME_WORD =
  /^((runestone|court|deposit|wave|stone|siege|dungeon|raider)s?|sorceress|warden|gates|wood|iron|sandbox|campaign)$/;

/** In code, comments and text alike, however a name joins them. */
function gameWords(source) {
  const words = source.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return [...new Set(words.map((word) => word.toLowerCase()))].filter((word) => GAME_WORD.test(word));
}

test("the search finds a game's word however it is written", () => {
  assert.deepEqual(gameWords('Role::Runestone; MAX_WAVE; fromCourt; lay_deposits("iron") // Wood'), [
    "runestone",
    "wave",
    "court",
    "deposits",
    "iron",
    "wood",
  ]);
  assert.deepEqual(gameWords("Pattern::Flagstones; skill.gate; environment"), []);
});

test("the engine has no word of the built-in games", () => {
  const found = ENGINE.flatMap((layer) => {
    const files = readdirSync(join(ROOT, "src", layer), { recursive: true }).filter((file) => /\.\w+$/.test(file));
    const words = (file) => gameWords(readFileSync(join(ROOT, "src", layer, file), "utf8"));
    return files.flatMap((file) => words(file).map((word) => `src/${layer}/${file}: ${word}`));
  });
  assert.deepEqual(found, []);
});

test("the baker's sources are compiled into the command line, and not into the runtime", () => {
  const { game, cli } = readStamp(ROOT);
  const bakerSources = ({ inputs }) => Object.keys(inputs).filter((path) => /^src\/(bake|cli)\//.test(path));
  assert.notDeepEqual(bakerSources(cli), []);
  assert.deepEqual(bakerSources(game), []);
});

test("the runtime's binary has no trace of the MPQ and DCC readers", () => {
  const game = readFileSync(join(ROOT, "pkg/runemason_bg.wasm"), "latin1");
  const cli = readFileSync(join(ROOT, "pkg/cli/runemason_cli_bg.wasm"), "latin1");
  // A word from the archive reader's messages, and the source paths in panic messages.
  for (const trace of [/block table/, /bake[\\/]mpq/, /bake[\\/]dcc/]) {
    assert.ok(trace.test(cli), `${trace} is not in the command line either, so it shows nothing`);
    assert.ok(!trace.test(game), `${trace} is in the runtime`);
  }
});
