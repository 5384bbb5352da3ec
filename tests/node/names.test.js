// All built-in content has a name and a line about it, in each language.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => JSON.parse(readFileSync(new URL(`../../www/${path}`, import.meta.url), "utf8"));
const packs = readdirSync(new URL("../../www/assets/content", import.meta.url)).map((it) =>
  read(`assets/content/${it}`),
);
const section = (name) => Object.assign({}, ...packs.map((pack) => pack[name]));
const words = { en: read("play/text/content.en.json"), zh: read("play/text/content.zh.json") };

const acts = Object.values(section("levels")).flatMap(({ act }) => (act ? [String(act)] : []));
const ids = {
  ...Object.fromEntries(["skills", "actors", "pieces", "statuses"].map((name) => [name, Object.keys(section(name))])),
  acts: [...new Set(acts)],
};

for (const [language, tables] of Object.entries(words)) {
  test(`${language}: nothing is missing, and nothing is left over`, () => {
    for (const [table, wanted] of Object.entries(ids)) {
      assert.ok(wanted.length >= 5);
      assert.deepEqual(Object.keys(tables[table]).sort(), wanted.toSorted(), table);
    }
  });

  test(`${language}: each has a name and one line, in that language`, () => {
    const [name, line] =
      language === "en" ? [/^[A-Z][ -~]+$/, /^[A-Z][ -~]{8,90}\.$/] : [/^\p{Script=Han}+$/u, /^[^ -~\n]{4,40}。$/];
    for (const entry of Object.values(tables).flatMap(Object.values)) {
      assert.match(entry.name, name);
      assert.match(entry.about, line);
    }
  });
}

test("the English names are those of the content", () => {
  for (const table of ["skills", "actors", "pieces"]) {
    for (const [id, { name, title = name }] of Object.entries(section(table))) {
      if (title) assert.equal(words.en[table][id].name.toLowerCase(), title.toLowerCase());
    }
  }
});
