// What the bag works out with no page: comparisons, names, and the places of labels and tooltips.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";
import { advice, changes } from "../../www/ui/bag/compare.js";
import { spread } from "../../www/ui/bag/label-layout.js";
import { spotFor } from "../../www/ui/bag/tooltip.js";
import { modifierRow } from "../../www/ui/skill-words.js";
import { Words } from "../../www/ui/words.js";

const modifier = (stat, flat, percent, more) => ({ stat, tag: null, flat, percent, ...more });
const kind = (item, slot, modifiers, skills = []) => [item, { item, slot, modifiers, skills }];
const ITEMS = new Map([
  kind("rod", "hand", [modifier("damage", 0, 10), modifier("cooldown", 0, -5)], ["spark"]),
  kind("club", "hand", [modifier("damage", 3, 4), modifier("damageTaken", 0, 6)]),
  kind("berry", null, []),
]);
const gear = (item, ...affixes) => ({ item, affixes: affixes.map((it) => ({ skills: [], modifiers: [], ...it })) });

test("a comparison sums affixes, keeps tags and conditions apart, and knows where less is better", () => {
  const fire = modifier("damage", 0, 7, { tag: "fire" });
  const guarded = modifier("damageTaken", 0, -20, { while: "blocking" });
  const club = gear(
    "club",
    { modifiers: [modifier("damage", 0, 6), fire] },
    { modifiers: [guarded], skills: ["thorns"] },
  );
  const words = new Words();
  const told = changes(ITEMS, club, gear("rod")).map(
    ({ isGain, skill, modifier }) => `${isGain ? "gain" : "loss"} ${skill ?? modifierRow(words, modifier).join(" ")}`,
  );
  assert.deepEqual(told, [
    "gain Damage +3",
    "gain Damage · Fire +7%",
    "gain Damage taken, while blocking −20%",
    "gain thorns",
    "loss Damage taken +6%",
    "loss Cooldown +5%",
    "loss spark",
  ]);
});

test("gear is advised if its slot is empty, or if it gains something and loses nothing", () => {
  const worn = { hand: gear("rod") };
  const keen = gear("rod", { modifiers: [modifier("damage", 0, 1)] });
  const given = [
    [gear("club"), {}],
    [keen, worn],
    [gear("rod"), worn],
    [gear("club"), worn],
    [gear("berry"), {}],
  ];
  assert.deepEqual(
    given.map(([stack, worn]) => advice(ITEMS, stack, worn)),
    ["fills", "better", undefined, undefined, undefined],
  );
});

test("a name has one prefix and one suffix in its language's order, and a unique's has none", () => {
  const affixes = [
    { affix: "hidden", name: null, suffix: false },
    { affix: "haste", name: "of Haste", suffix: true },
    { affix: "keen", name: "Keen", suffix: false },
    { affix: "heavy", name: "Heavy", suffix: false },
    { affix: "luck", name: "of Luck", suffix: true },
  ];
  const chinese = {
    ...{ "items.rod.name": "杖", "affixes.keen.name": "锋利", "affixes.haste.name": "迅捷" },
    ...{ "item.prefixed": "{affix}{name}", "item.suffixed": "{affix}之{name}" },
  };
  const stack = { item: "rod", affixes, rarity: "rare" };
  assert.equal(new Words().stack(stack), "Keen Rod of Haste");
  assert.equal(new Words((key) => chinese[key]).stack(stack), "迅捷之锋利杖");
  assert.equal(new Words().stack({ ...stack, rarity: "unique" }), "Rod");
});

test("labels in a heap never overlap or leave the frame, and the first keeps its place", () => {
  let seed = 1;
  const random = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  for (let heap = 0; heap < 50; heap++) {
    const some = () => ({ x: random(160), y: 200 + random(60), width: 40 + random(120), height: 14 + random(8) });
    const labels = [{ x: 100, y: 230, width: 80, height: 20 }, ...Array.from({ length: 23 }, some)];
    const placed = spread(labels, { width: 400, height: 300 }).filter(Boolean);
    assert.deepEqual(placed[0], labels[0]);
    assert.ok(placed.length >= 8);
    for (const [index, { x, y, width, height }] of placed.entries()) {
      assert.ok(x - width / 2 >= 0 && y - height >= 0 && y <= 300);
      const isClear = (other) =>
        Math.abs(other.x - x) >= (other.width + width) / 2 || other.y <= y - height || other.y - other.height >= y;
      assert.ok(placed.slice(0, index).every(isClear));
    }
  }
});

test("a tooltip goes beside its panel, or where it does not hide its owner", () => {
  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const owner = box(500, 300, 540, 340);
  assert.deepEqual(spotFor([200, 150], owner, box(400, 100, 800, 400), box(0, 0, 800, 400)), [194, 250]);
  assert.deepEqual(spotFor([200, 150], owner, box(400, 0, 600, 400), box(400, 0, 600, 400)), [400, 144]);
});

test("the world gives a modifier's conditions, and the figures of a skill that only an item has", async () => {
  const modifiers = [{ stat: "damageTaken", perMille: -100, while: "blocking", frontal: true }];
  const content = {
    version: 1,
    skills: { sip: { name: "Sip", gate: { cooldown: { ticks: 50 } }, effects: [{ heal: { life: 12 } }] } },
    items: { flask: { use: "sip" }, buckler: { slot: "arm", modifiers } },
  };
  const world = await createWorld({ content });
  const actor = world.spawn({ actor: "warden", at: [0.5, 0.5] });
  assert.deepEqual(world.items().find(({ item }) => item === "buckler").modifiers, [
    { stat: "damageTaken", tag: null, flat: 0, percent: -10, while: "blocking", frontal: true },
  ]);
  const figures = () => ["name", "heal", "cooldown", "cooldownLeft"].map((field) => world.skill(actor, "sip")[field]);
  assert.deepEqual(figures(), ["Sip", 12, 50, 0]);
  world.send({ type: "give", to: actor, item: "flask" });
  world.send({ type: "use", actor, item: "flask" });
  world.step(10);
  assert.equal(figures()[3], 40);
  assert.deepEqual([world.skill(actor, "gulp"), world.skill(actor + 1, "sip")], [undefined, undefined]);
  assert.throws(() => world.skill(actor), /a skill's name/);
});
