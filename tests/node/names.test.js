// All built-in content has a name, and most of it a line about it, in each language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { packs, readJson as read, section } from "./tooling/built-in.js";

const words = { en: read("play/text/content.en.json"), zh: read("play/text/content.zh.json") };

const SECTIONS = ["skills", "actors", "pieces", "statuses", "items", "affixes", "camps"];
/** These need a line only where their definition has one. */
const isPlain = (table, id) => ["items", "affixes", "camps", "levels"].includes(table) && !section(table)[id].about;

const acts = Object.values(section("levels")).flatMap(({ act }) => (act ? [String(act)] : []));
const ids = {
  ...Object.fromEntries(SECTIONS.map((name) => [name, Object.keys(section(name))])),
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
    for (const [table, entries] of Object.entries(tables)) {
      for (const [id, entry] of Object.entries(entries)) {
        assert.match(table === "affixes" ? entry.name.replace(/^of (the )?/, "") : entry.name, name);
        if (entry.about || !isPlain(table, id)) assert.match(entry.about, line, `${table}.${id}`);
      }
    }
  });

  test(`${language}: each tag has a word`, () => {
    const page = read(`play/text/${language}.json`);
    assert.deepEqual(
      Object.keys(section("tags")).filter((tag) => !page[`tag.${tag}`]),
      [],
    );
  });
}

test("no two built-in packs define the same name, since the later would silently win", () => {
  const defined = packs.flatMap((pack) =>
    Object.entries(pack).flatMap(([name, entries]) =>
      Object.entries(entries).flatMap(([id, { extend }]) => (extend === id ? [] : [`${name}.${id}`])),
    ),
  );
  assert.deepEqual(
    defined.filter((id, index) => defined.indexOf(id) < index),
    [],
  );
});

test("the English names are those of the content", () => {
  for (const table of ["skills", "actors", "pieces", "items", "affixes", "camps"]) {
    for (const [id, { name, title = name }] of Object.entries(section(table))) {
      if (title) assert.equal(words.en[table][id].name.toLowerCase(), title.toLowerCase());
    }
  }
});
