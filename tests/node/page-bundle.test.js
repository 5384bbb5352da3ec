// The game's page, which starts on its files before its code has asked for them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { contentUrl, manifestUrls, wasmUrl } from "../../www/shell/builtin.js";
import { previewUrls } from "../../www/shell/game/previews.js";

const PAGE = new URL("../../index.html", import.meta.url);

test("the page preloads what a running game starts with, by the very addresses that the shell asks for", () => {
  const links = [...readFileSync(PAGE, "utf8").matchAll(/rel="preload" as="fetch" href="(.*?)"/g)];
  const wanted = [wasmUrl(), contentUrl(), ...Object.values(manifestUrls()), ...Object.values(previewUrls())];
  assert.deepEqual(links.map(([, href]) => new URL(href, PAGE).href).sort(), wanted.map(String).sort());
});
