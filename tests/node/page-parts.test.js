// The interface parts stand on the public API alone, and know no particular game.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { buildingMaterials, tiersToChoose } from "../../www/ui/content.js";
import { itemIcon, mountHud } from "../../www/ui/index.js";
import { Words } from "../../www/ui/words.js";

const FOLDER = join(ROOT, "www/ui");
const sources = readdirSync(FOLDER, { recursive: true })
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(FOLDER, file), "utf8") }));

test("the parts import only the package's entry point and their own styles", () => {
  const imported = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import\(|url\()"([^"]+)"/g)].map(([, path]) => join(FOLDER, file, "..", path)),
  );
  assert.deepEqual([...new Set(imported.filter((path) => !path.startsWith(FOLDER + sep)))].sort(), [
    join(ROOT, "pkg/lib/ui-styles.js"),
    join(ROOT, "www/shell/index.js"),
  ]);
});

test("the parts name no material, hero, mode or spell of the built-in game", () => {
  const gameWords = /\b(wood|stone|iron|runestone|sorceress|warden|siege|sandbox|dungeon|fire_bolt)\b/gi;
  // A picture that any item may name is no part of a game.
  const found = sources
    .filter(({ file }) => !file.endsWith("item-icons.js"))
    .flatMap(({ file, text }) => (text.match(gameWords) ?? []).map((word) => `${file}: ${word}`));
  assert.deepEqual(found, []);
});

test("tiers and materials are the content's, whatever their names", () => {
  const tier = (name, cost) => ({ tier: name, name: name === "reed" ? "Woven reed" : name, life: 1, cost });
  const kinds = [
    { tiers: [tier("plain", { sea_shell: 2, kelp: 0 })] },
    { tiers: [tier("reed", { reed: 1 }), tier("fired_clay", { clay: 3, reed: 1 })] },
  ];
  assert.deepEqual([...tiersToChoose(kinds).keys()], ["reed", "fired_clay"]);
  assert.deepEqual(buildingMaterials(kinds), ["sea_shell", "reed", "clay"]);
  const words = new Words((key, { affix, name } = {}) => {
    const known = {
      "items.clay.name": "Lehm",
      "item.prefixed": `${affix} ${name}`,
      "item.suffixed": `${name} ${affix}`,
    };
    return known[key] ?? key;
  });
  const items = Object.entries({ sea_shell: "sea_shell", clay: "Clay", reed: "Reed of the Nile" });
  words.readNames({ pieceKinds: () => kinds, items: () => items.map(([item, name]) => ({ item, name })) });
  const affixes = [
    { affix: "wet", name: "Wet", suffix: false },
    { affix: "doom", name: "of Doom", suffix: true },
  ];
  assert.equal(words.tier("reed"), "Woven reed");
  assert.equal(words.stack({ item: "clay", affixes }), "Wet Lehm of Doom");
  assert.equal(words.tier("fired_clay"), "Fired clay");
  assert.equal(words.materials({ sea_shell: 2, kelp: 0, clay: 3, reed: 1 }), "2 sea shell, 3 Lehm, 1 Reed of the Nile");
});

test("a wrong argument is named before anything is made", () => {
  const game = { canvas: {}, world: {} };
  for (const [call, message] of [
    [() => mountHud(Promise.resolve(game)), /await createGame/],
    [() => itemIcon("berry"), /world\.items/],
    [() => mountHud(game, null), /object of options/],
    [() => mountHud(game, { skill: false }), /"skill".*skills/],
    [() => mountHud(game, { translate: {} }), /translate should be of type function/],
    [() => mountHud(game, { keys: { bulid: "KeyB" } }), /"bulid".*build/],
    [() => mountHud(game, { keys: { build: "b" } }), /keys\.build/],
    [() => mountHud(game, { keys: { build: "Mouse1" } }), /keys\.build/],
  ])
    assert.throws(call, { name: "ArgumentError", message });
});
