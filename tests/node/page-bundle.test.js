// The game's page, which starts on its files before its code has asked for them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { contentUrl, manifestUrls, wasmUrl } from "../../www/shell/builtin.js";
import { previewUrls } from "../../www/shell/game/previews.js";

const PAGE = new URL("../../index.html", import.meta.url);

test("the offline app keeps every file that the page names", () => {
  const self = {};
  runInNewContext(readFileSync(new URL("pkg/offline.js", PAGE), "utf8"), { self });
  const named = [...readFileSync(PAGE, "utf8").matchAll(/(?:src|href)="(.*?)"/g)].map(([, path]) => path);
  assert.ok(named.includes("www/play/boot.js"));
  assert.deepEqual(
    named.filter((path) => !(path in self.releaseFiles)),
    [],
  );
});

test("the page preloads what a running game starts with, by the very addresses that the shell asks for", () => {
  const script = readFileSync(new URL("www/play/preload.js", PAGE), "utf8");
  const listed = runInNewContext(script.match(/FIRST_FILES = (\[.*?\])/s)[1]);
  const wanted = [wasmUrl(), contentUrl(), ...Object.values(manifestUrls()), ...Object.values(previewUrls())];
  assert.deepEqual([...listed].map((href) => new URL(href, PAGE).href).sort(), wanted.map(String).sort());
});
