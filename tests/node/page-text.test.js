// The page's words: both languages have them all, and so does every sentence in which the core refuses something.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { ENGLISH } from "../../www/ui/english.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const [own, chinese] = ["en", "zh"].map((name) => JSON.parse(read("www/play/text", `${name}.json`)));
const english = { ...ENGLISH, ...own };
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("Chinese has every text, with the same figures and keys to press", () => {
  const holes = (table) =>
    Object.entries(table).map(([key, text]) => [key, [...new Set(all(text, /(\{\w+\}|\[\w+\])/g))].sort()]);
  assert.deepEqual(Object.fromEntries(holes(chinese)), Object.fromEntries(holes(english)));
  assert.deepEqual(
    Object.keys(english).filter((key) => english[key] === chinese[key]),
    ["amount"],
  );
});

test("every text that the page asks for by name is there", () => {
  const files = readdirSync(join(ROOT, "www"), { recursive: true }).filter((file) => /^(play|ui)\W.*\.js$/.test(file));
  const asked = files.flatMap((file) => all(read("www", file), /\bt\(\s*"([^"]+)"/g));
  assert.ok(asked.length > 100);
  assert.deepEqual(
    asked.filter((key) => !(key in english)),
    [],
  );
});

test("the interface parts have all their own words, and the page repeats none", () => {
  const files = readdirSync(join(ROOT, "www/ui"), { recursive: true }).filter((file) => file.endsWith(".js"));
  const asked = files.flatMap((file) => all(read("www/ui", file), /\bt\(\s*"([^"]+)"/g));
  assert.ok(asked.length > 30);
  assert.deepEqual(
    [...asked.filter((key) => !(key in ENGLISH)), ...Object.keys(own).filter((key) => key in ENGLISH)],
    [],
  );
});

test("every tag and key that the frame data can show has its word", () => {
  const { tags, keys } = JSON.parse(read("www/assets/content/common.json"));
  const wanted = [...Object.keys(tags).map((tag) => `tag.${tag}`), ...Object.keys(keys).map((key) => `action.${key}`)];
  assert.deepEqual(
    wanted.filter((key) => !(key in chinese)),
    [],
  );
});

test("every sentence of refusal in the core has its translation", () => {
  const derived = /#\[error\("([^"]+)"\)\]/g;
  const groups = [
    all(read("src/sim/event.rs"), derived),
    all(read("src/sim/denial.rs"), derived),
    all(read("src/games/event.rs"), derived),
    all(read("src/sim/building/refusal.rs"), derived),
    all(read("src/sim/building/codec.rs"), derived).map((fault) => `The blueprint ${fault}.`),
  ];
  assert.ok(groups.every((sentences) => sentences.length > 2));
  const known = Object.keys(english).flatMap((key) => (key.startsWith("refusal.") ? [english[key]] : []));
  assert.deepEqual(
    groups.flat().filter((sentence) => !known.includes(sentence)),
    [],
  );
});
