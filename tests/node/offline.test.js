// The list of a release's files, which the service worker keeps, and the app's manifest.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { imageDimensionsFromData } from "image-dimensions";
import { checkOfflineList, writeOfflineList } from "../../scripts/lib/offline.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { testFolder, writeFiles } from "./tooling/folders.js";

const LOADED = { "index.html": "abc", "pkg/game.wasm": "\0asm\n", "pkg/page/main.js": "火\n" };
const OTHERS = ["pkg/build.json", "pkg/game.d.ts", "pkg/lib/watcher.js", "www/cli/a.js", "www/play/.DS_Store", "a.js"];
const BUNDLED = ["www/play/main.js", "www/play/style/hud.css"];

function listedFolder(t) {
  const root = testFolder(t, { ...LOADED, ...Object.fromEntries([...OTHERS, ...BUNDLED].map((path) => [path, ""])) });
  writeOfflineList(root);
  return root;
}

function readList(root) {
  const self = {};
  runInNewContext(readFileSync(join(root, "pkg/offline.js"), "utf8"), { self });
  return self.releaseFiles;
}

test("the list has what pages load, with the start of its SHA-256", (t) => {
  const list = readList(listedFolder(t));
  assert.deepEqual(Object.keys(list), Object.keys(LOADED));
  // The example of FIPS 180.
  assert.equal(list["index.html"], "ba7816bf8f01cfea");
});

for (const [name, change, faults] of [
  ["a file that no page loads", (root) => writeFiles(root, { "www/cli/a.js": "new" }), []],
  ["line ends", (root) => writeFiles(root, { "pkg/page/main.js": "火\r\n" }), []],
  ["a binary", (root) => writeFiles(root, { "pkg/game.wasm": "\0asm\r\n" }), ["pkg/game.wasm has changed"]],
  ["a new file", (root) => writeFiles(root, { "www/ui/a.ogg": "" }), ["www/ui/a.ogg is new"]],
  ["an erased file", (root) => rmSync(join(root, "index.html")), ["index.html is missing"]],
  ["the list, by a merge", (root) => writeFiles(root, { "pkg/offline.js": "<<<" }), ["pkg/offline.js cannot be read"]],
]) {
  test(`the list's check after a change of ${name}`, (t) => {
    const root = listedFolder(t);
    change(root);
    assert.deepEqual(checkOfflineList(root), faults);
  });
}

test("the manifest leads to the page's own folder, and its icons have the sizes that it says", () => {
  const { start_url, scope, icons } = JSON.parse(readFileSync(join(ROOT, "www/play/manifest.json"), "utf8"));
  const resolved = [start_url, scope].map((url) => new URL(url, "https://game.test/sub/www/play/manifest.json").href);
  assert.deepEqual(resolved, ["https://game.test/sub/?app", "https://game.test/sub/"]);
  const sizeOf = ({ src }) => imageDimensionsFromData(readFileSync(join(ROOT, "www/play", src)));
  assert.deepEqual(
    icons.map(sizeOf).map(({ width, height }) => `${width}x${height}`),
    icons.map(({ sizes }) => sizes),
  );
});
