// What `npm run pkg:check` notices and what it lets pass, and the build's own checks.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseDepInfo } from "../../scripts/lib/cargo.js";
import { refuseMachinePaths } from "../../scripts/lib/pkg.js";
import { checkPkg, recordBuild } from "../../scripts/lib/stamp.js";
import { testFolder, writeFiles } from "./tooling/folders.js";

const FILES = {
  "src/sim.rs": "one\ntwo\n",
  "src/bake.rs": "bake\n",
  "www/index.js": "shell\n",
  "pkg/game.wasm": "\0asm\n",
  "pkg/cli.wasm": "\0asm\n",
  "pkg/index.d.ts": "types\n",
};

function builtFolder(t, gameBuild = {}) {
  const root = testFolder(t, FILES);
  const build = { dev: false, startedAt: Number.POSITIVE_INFINITY };
  recordBuild(root, "game", { ...build, inputs: ["src/sim.rs"], outputs: ["pkg/game.wasm"], ...gameBuild });
  recordBuild(root, "cli", { ...build, inputs: ["src/sim.rs", join(root, "src/bake.rs")], outputs: ["pkg/cli.wasm"] });
  recordBuild(root, "sheets", { ...build, inputs: [], outputs: [] });
  recordBuild(root, "content", { ...build, inputs: [], outputs: [] });
  recordBuild(root, "lib", { ...build, inputs: [], outputs: [] });
  recordBuild(root, "page", { ...build, inputs: [], outputs: [] });
  recordBuild(root, "types", { ...build, inputs: ["www/index.js"], outputs: ["pkg/index.d.ts"] });
  return root;
}

for (const [name, changes, faults] of [
  ["nothing", {}, []],
  ["a file that no part was made from", { "README.md": "new" }, []],
  ["line ends, as git on Windows does", { "src/sim.rs": "one\r\ntwo\r\n", "pkg/index.d.ts": "types\r\n" }, []],
  ["a source of one part", { "src/bake.rs": "bake more\n" }, ["cli: src/bake.rs has changed"]],
  ["a source of two", { "src/sim.rs": "one\n" }, ["game: src/sim.rs has changed", "cli: src/sim.rs has changed"]],
  ["an output", { "pkg/index.d.ts": "any\n" }, ["types: pkg/index.d.ts has changed"]],
  ["line ends in a binary", { "pkg/game.wasm": "\0asm\r\n" }, ["game: pkg/game.wasm has changed"]],
]) {
  test(`pkg:check after a change of ${name}`, (t) => {
    const root = builtFolder(t);
    writeFiles(root, changes);
    assert.deepEqual(checkPkg(root), faults);
  });
}

test("pkg:check notices a missing output", (t) => {
  const root = builtFolder(t);
  rmSync(join(root, "pkg/cli.wasm"));
  assert.deepEqual(checkPkg(root), ["cli: pkg/cli.wasm is missing"]);
});

test("pkg:check refuses a --dev build", (t) => {
  assert.deepEqual(checkPkg(builtFolder(t, { dev: true })), ["game: it was built with --dev"]);
});

test("pkg:check refuses a build whose source was saved while it ran", (t) => {
  assert.deepEqual(checkPkg(builtFolder(t, { startedAt: 0 })), ["game: src/sim.rs has changed"]);
});

test("pkg:check refuses every part when a merge has broken the record", (t) => {
  const root = builtFolder(t);
  writeFiles(root, { "pkg/build.json": "<<<<<<< HEAD" });
  assert.equal(checkPkg(root).length, 7);
});

test("cargo's list of sources may have spaces and drive letters", () => {
  assert.deepEqual(parseDepInfo("/my\\ games/a.wasm: /my\\ games/lib.rs /b.rs\n"), ["/my games/lib.rs", "/b.rs"]);
  assert.deepEqual(parseDepInfo("C:\\r\\a.wasm: C:\\r\\lib.rs\r\n"), ["C:\\r\\lib.rs"]);
});

test("the build refuses an output that holds a path of this machine", (t) => {
  const root = testFolder(t, { "clean.wasm": "\0src/lib.rs" });
  writeFiles(root, { "leaky.wasm": `\0${join(root, "src", "lib.rs")}` });
  const check = (file) => refuseMachinePaths([join(root, file)], [join(root, "src")]);
  check("clean.wasm");
  assert.throws(() => check("leaky.wasm"), /leaky\.wasm holds a path of this machine/);
});
