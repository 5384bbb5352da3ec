// Bags: what they start with, how stacks fill them, and the host's giving and taking.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import {
  faultsOf,
  gap,
  give,
  kitWith,
  lying,
  only,
  open,
  place,
  refusal,
  run,
  slotsOf,
  withHero,
} from "./tooling/kit.js";

test("the manual's pack plays: bones fall from a pile, and make a club at a workbench", async () => {
  const content = {
    version: 1,
    items: {
      bone: { name: "Bone", stack: 50 },
      berry: { name: "Berry", stack: 20, use: [{ heal: { life: 10 } }] },
      bone_club: { name: "Bone club", slot: "hand", modifiers: [{ stat: "damage", perMille: 500 }] },
    },
    recipes: { bone_club: { takes: { bone: 3 }, makes: { bone_club: 1 }, station: "workbench" } },
    actors: { bone_pile: { life: 5, drops: [{ item: "bone", count: [2, 4], chance: 1000 }] } },
  };
  const world = await createWorld({ content });
  const actor = world.spawn({ actor: "warden", at: [0, 0] });
  for (const y of [-0.5, 0.5]) {
    run(world, { type: "damage", target: world.spawn({ actor: "bone_pile", at: [0, y], team: 1 }), amount: 5 });
  }
  place(world, "workbench", [2, 0, 0], { actor });
  run(world, { type: "craft", actor, recipe: "bone_club" }, { type: "equip", actor, item: "bone_club" });
  const { counts, equipped } = world.inventory(actor);
  assert.deepEqual([equipped, counts.bone_club], [{ hand: "bone_club" }, 1]);
  assert.ok(counts.bone >= 4 - 3 && counts.bone <= 8 - 3);
});

test("wood, stone and iron are ordinary items, in a bag of 40 slots, and `materials` counts the same", async () => {
  const world = await createWorld();
  const actor = world.spawn({ actor: "sorceress" });
  assert.deepEqual(slotsOf(world.inventory(actor)), ["500 wood", "150 stone", "40 iron", ...Array(37).fill(null)]);
  run(world, { type: "take", from: actor, item: "iron", count: 40 }, give(actor, "wood", 5));
  run(world, { type: "giveMaterials", to: actor, materials: { stone: 1 } });
  assert.deepEqual(world.inventory(actor).counts, { wood: 505, stone: 151 });
  assert.deepEqual(world.builder(actor).materials, { wood: 505, stone: 151, iron: 0 });
});

test("an actor starts with each item's `start` unless it has a `bag`, and with its own items and equipment", async () => {
  const own = { life: 1, items: { bone: 60 }, equipped: ["club"] };
  const world = await open({ items: { coin: { start: 7 } }, actors: { usual: own, bagged: { ...own, bag: 3 } } });
  const [usual, bagged] = ["usual", "bagged"].map((actor) => world.inventory(world.spawn({ actor })));
  assert.deepEqual(usual.counts, { wood: 500, stone: 150, iron: 40, coin: 7, bone: 60, club: 1 });
  const stack = (item, count, name) => ({ item, count, name, affixes: [], rarity: "common", salvage: {} });
  assert.deepEqual(bagged, {
    counts: { bone: 60, club: 1 },
    equipped: { hand: "club" },
    worn: { hand: stack("club", 1, "Bone club") },
    slots: [stack("bone", 50, "Bone"), stack("bone", 10, "Bone"), null],
    crafting: [],
  });
  assert.equal(world.inventory(99), undefined);
});

test("a slot holds `stack` of an item: by default 99, or 1 if it is worn, and any number with 0", async () => {
  const world = await open({ items: { plain: {}, sand: { stack: 0 } } });
  for (const [item, count, slots] of [
    ["bone", 120, [50, 50, 20]],
    ["plain", 100, [99, 1]],
    ["club", 2, [1, 1]],
    ["sand", 1_000_001, [1_000_001]],
  ]) {
    const actor = world.spawn({ actor: "post" });
    run(world, give(actor, item), give(actor, item, count - 1));
    assert.deepEqual(
      slotsOf(world.inventory(actor)).filter(Boolean),
      slots.map((it) => `${it} ${item}`),
    );
  }
});

test("items lists every kind in order, with what a tooltip needs", async () => {
  const wand = {
    ...{ name: "Wand", about: "Hums.", order: 0, icon: "🪄", color: [1, 2, 3], shape: "item_wood", stack: 0 },
    ...{
      slot: "off hand",
      use: "jab",
      skills: ["bite"],
      modifiers: [{ stat: "damage", tag: "fire", flat: 2, perMille: 125 }],
    },
  };
  const items = (await open({ items: { wand, zinc: {} } })).items();
  const wanted = ["wand", "wood", "stone", "iron", "berry", "bone", "club", "zinc"];
  assert.deepEqual(
    items.map(({ item }) => item).filter((item) => wanted.includes(item)),
    wanted,
  );
  assert.deepEqual(items[0], {
    ...{ item: "wand", name: "Wand", about: "Hums.", icon: "🪄", color: [1, 2, 3], stack: null, slot: "off hand" },
    ...{
      usable: true,
      builtIn: false,
      rarity: "common",
      skill: "jab",
      skills: ["bite"],
      modifiers: [{ stat: "damage", tag: "fire", flat: 2, percent: 12.5 }],
    },
  });
  assert.deepEqual(
    items.find(({ item }) => item === "zinc"),
    {
      ...{ item: "zinc", name: "zinc", about: null, icon: null, color: null, stack: 99, slot: null },
      ...{ usable: false, builtIn: false, skill: null, skills: [], modifiers: [], rarity: "common" },
    },
  );
});

test("give makes one by default, and what does not fit falls at the actor's feet", async () => {
  const world = await open();
  const actor = world.spawn({ actor: "post", at: [5, 5] });
  assert.deepEqual(only("given", run(world, give(actor, "club"))), [{ actor, item: "club", count: 1 }]);
  const [{ at, ...dropped }] = only("dropped", run(world, give(actor, "bone", 170)));
  assert.deepEqual(dropped, { drop: 1, item: "bone", count: 20, actor: null, owner: null, rarity: "common" });
  assert.deepEqual([world.inventory(actor).counts, gap(at, [5, 5]) < 0.5], [{ club: 1, bone: 150 }, true]);
});

test("take takes all or none, worn ones last, and leaves other stacks in their places", async () => {
  const [world, actor] = await withHero();
  const take = (item, count) => ({ type: "take", from: actor, item, count });
  run(world, give(actor, "club", 3), give(actor, "berry"), { type: "equip", actor, item: "club" });
  assert.deepEqual([refusal(world, take("club", 4)), refusal(world, take("bone"))], ["noItem", "noItem"]);
  assert.deepEqual(only("taken", run(world, take("club", 2))), [{ actor, item: "club", count: 2 }]);
  assert.deepEqual(
    [slotsOf(world.inventory(actor)), world.inventory(actor).equipped],
    [[null, null, null, "1 berry"], { hand: "club" }],
  );
  run(world, take("club"));
  assert.deepEqual([world.inventory(actor).counts, world.inventory(actor).equipped], [{ berry: 1 }, {}]);
  assert.equal(refusal(world, { ...take("berry"), from: 99 }), "noActor");
});

test("the host gives to and takes from a hero who is away", async () => {
  const [world, actor] = await withHero();
  run(world, { type: "leave", seat: 0 }, give(actor, "berry", 5), { type: "take", from: actor, item: "berry" });
  assert.deepEqual([world.inventory(world.join({ actor: "ranger" })).counts, lying(world)], [{ berry: 4 }, {}]);
});

test("the dead are refused every item command but drop", async () => {
  const [world, actor] = await withHero({ items: { wand: { use: "jab" } }, recipes: { bone: { makes: { bone: 1 } } } });
  const piece = place(world, "chest", [2, 0, 0]);
  run(world, give(actor, "berry"), give(actor, "wand"), give(actor, "club"), { type: "kill", actor });
  for (const command of [
    { type: "use", item: "berry" },
    { type: "use", item: "wand" },
    { type: "equip", item: "club" },
    { type: "unequip", slot: "hand" },
    { type: "craft", recipe: "bone" },
    { type: "store", piece, item: "club" },
    { type: "withdraw", piece, item: "club" },
  ]) {
    assert.equal(refusal(world, { ...command, actor }), "dead", command.type);
    assert.equal(refusal(world, { ...command, actor: 99 }), "noActor", command.type);
  }
  run(world, { type: "drop", actor, item: "club" });
  assert.deepEqual(lying(world), { club: 1 });
});

test("a malformed item command throws", async () => {
  const [world, actor] = await withHero();
  for (const [command, message] of [
    [{ type: "use" }, /needs "item"/],
    [{ type: "equip", item: -1 }, /whole number/],
    [{ type: "equip", item: 0.5 }, /whole number/],
    [{ type: "drop", item: "bone", count: 0 }, /at least 1/],
    [{ type: "store", item: "bone" }, /needs "piece"/],
    [{ type: "unequip" }, /needs "slot"/],
  ]) {
    assert.throws(() => world.send({ ...command, actor }), { name: "CommandError", message });
  }
});

test("faulty items, recipes, affixes and tables are refused, each at its path", async () => {
  const faults = await faultsOf(
    kitWith({
      items: {
        charm: { modifiers: [{ stat: "damage", flat: 1 }] },
        ring: { slot: "finger", affixes: { from: [], count: [2, 1] } },
        relic: { use: "warmth" },
      },
      affixes: { odd: { modifiers: [], roll: [9, 1] } },
      recipes: { nothing: { makes: {} } },
      tables: { empty: { entries: [] }, both: { entries: [{ item: "bone", table: "empty" }] } },
      actors: {
        mule: { life: 1, bag: 1, items: { bone: 51 }, equipped: ["bone", "club", "club"] },
        pile: { life: 1, bag: 257, drops: [{}, { item: "bone", count: [3, 2], chance: 1001 }] },
      },
    }),
  );
  assert.deepEqual(faults.map((fault) => fault.split(":")[0]).sort(), [
    "actors.mule.equipped[0]",
    "actors.mule.equipped[2]",
    "actors.mule.items",
    "actors.pile.bag",
    "actors.pile.drops[0]",
    "actors.pile.drops[1].chance",
    "actors.pile.drops[1].count",
    "affixes.odd.roll",
    "items.charm.modifiers",
    "items.relic.use",
    "items.ring.affixes.count",
    "recipes.nothing.makes",
    "tables.both.entries[0]",
    "tables.empty.entries",
  ]);
});
