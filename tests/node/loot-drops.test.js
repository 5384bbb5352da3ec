// The campaign's loot: how much there is, how strong it is, how often it drops, and whose it is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";
import { section } from "./tooling/built-in.js";
import { attempt, faultsOf, give, only, refusal, run } from "./tooling/kit.js";

const { campaign, sandbox } = section("modes");
const tables = section("tables");
const world = await createWorld();
const kinds = new Map(world.items().map((info) => [info.item, info]));
const bandOf = (level) => campaign.loot.findLast(({ from }) => from <= level);

/** How many of each item one draw gives on average, by "item" and by rarity, worked out from the JSON. */
function expected(entry, inherited, times = 1, found = {}) {
  const [fewest, most] = [entry.count ?? 1].flat();
  const count = (times * (fewest + (most ?? fewest)) * (entry.chance ?? 1000)) / 2000;
  const affixes = entry.affixes ?? inherited;
  if (entry.item) {
    const { slot, rarity } = kinds.get(entry.item);
    const grade = rarity === "unique" ? rarity : ["common", "magic", "magic", "rare"][affixes?.[0]];
    for (const key of [entry.item, ...(slot ? ["gear", grade] : [])]) found[key] = (found[key] ?? 0) + count;
    return found;
  }
  const { all, entries } = tables[entry.table];
  const total = entries.reduce((sum, { weight = 1 }) => sum + weight, 0);
  for (const next of entries) expected(next, affixes, all ? count : (count * (next.weight ?? 1)) / total, found);
  return found;
}

/** A usual level has about 65 monsters of two draws each, three elites and two or three chests. */
function inLevel(level) {
  const [band, found] = [bandOf(level), {}];
  for (const [source, times] of Object.entries({ monster: 130, elite: 3, chest: 2.5 })) {
    expected({ table: band[source] }, undefined, times, found);
  }
  return found;
}

test("there are enough affixes and uniques, and all can be found", () => {
  const affixes = section("affixes");
  const uniques = [...kinds.values()].filter(({ rarity }) => rarity === "unique");
  assert.ok(Object.keys(affixes).length >= 44 && uniques.length >= 18);
  assert.ok(Object.values(affixes).filter(({ skills }) => skills).length >= 15);

  const rolled = new Set(Object.values(section("items")).flatMap((item) => item.affixes?.from ?? []));
  assert.deepEqual([...rolled].sort(), Object.keys(affixes).sort());
  const found = Object.assign({}, ...campaign.loot.map(({ from }) => inLevel(from)));
  assert.deepEqual(
    [...kinds.values()].filter(({ item, slot, usable }) => (slot || usable) && !found[item]),
    [],
  );
  assert.deepEqual(sandbox.loot, campaign.loot);
});

test("a level gives a bag's worth of gear only in several, a rare or more, and a unique in two or three", () => {
  for (const level of [3, 10, 30, 50, 80, 105, 120]) {
    const found = inLevel(level);
    assert.ok(found.gear < 10 && found.rare > 1 && found.unique > 1 / 3.5 && found.unique < 1 / 2, `level ${level}`);
    const weapons = (tag) =>
      [...kinds.values()]
        .filter(({ slot, rarity, modifiers }) => slot === "weapon" && rarity !== "unique" && tag(modifiers[0].tag))
        .reduce((sum, { item }) => sum + (found[item] ?? 0), 0);
    assert.equal(weapons((tag) => tag === "attack").toFixed(6), weapons((tag) => tag !== "attack").toFixed(6));
  }
  assert.ok(inLevel(2).rare > 2);
});

test("an act's reagent drops in no earlier act", () => {
  const first = (item) =>
    campaign.loot.find((band) => inLevel(band.from)[item] || expected({ table: band.boss })[item]);
  assert.deepEqual(
    ["dune_glass", "mire_amber", "cinder_ore", "aurora_ice"].map((item) => first(item).from),
    [40, 75, 103, 109],
  );
});

/** Takes all that lies on the ground. */
function sweep() {
  const drops = world.drops();
  run(world, ...drops.map(({ id }) => ({ type: "removeDrop", drop: id })));
  return drops;
}

function draw(table, count = 1) {
  run(world, { type: "dropLoot", table, count, at: [20, 20] });
  return sweep();
}

test("about one ghoul in four drops something", () => {
  const dropped = Array.from({ length: 300 }, () => draw(bandOf(1).monster, 2).length).filter(Boolean).length;
  assert.ok(dropped > 55 && dropped < 95, `${dropped} of 300`);
});

test("the first elite is sure to give magic armour, and the first chest a magic weapon for either hero", () => {
  const magic = (table) => draw(table).filter(({ item, rarity }) => kinds.get(item).slot && rarity === "magic");
  for (let again = 0; again < 10; again++) {
    assert.match(
      magic(bandOf(1).elite)
        .map(({ item }) => item)
        .join(),
      /^(helm|armour)_1$/,
    );
    assert.match(
      magic(bandOf(1).chest)
        .map(({ item }) => item)
        .join(),
      /^staff_1,(sword|axe)_1$/,
    );
  }
});

/** A warden's factors of damage and life in a set of one grade, with the best of three in each slot. */
function goodSet(grade) {
  const actor = world.spawn({ actor: "warden", at: [0, 0] });
  const worth = ({ affixes }) =>
    affixes
      .flatMap(({ modifiers }) => modifiers)
      .filter(({ stat, tag }) => stat === "maxLife" || (stat === "damage" && [null, "attack"].includes(tag)))
      .reduce((sum, { percent }) => sum + percent, 0);
  const set = ["sword", "helm", "armour", "amulet", "ring", "charm"].map((kind) => `${kind}_${grade}`);
  run(world, ...set.map((item) => give(actor, item, 3)));
  const { slots } = world.inventory(actor);
  for (const item of set) {
    const [best] = slots.filter((stack) => stack?.item === item).sort((a, b) => worth(b) - worth(a));
    run(world, { type: "equip", actor, item: slots.indexOf(best) });
  }
  const slash = world.skills(actor).find(({ skill }) => skill === "slash");
  const factors = { damage: slash.damage[0].max / 12, life: world.actor(actor).maxHp / 220 };
  run(world, { type: "despawn", actor });
  sweep();
  return factors;
}

test("a good set of gear is worth about 1.3 times damage and life at first, and 2 to 2.5 times in the last act", () => {
  for (const [grade, least, most] of [
    [1, 1.2, 1.45],
    [7, 2, 2.5],
  ]) {
    const sets = Array.from({ length: 8 }, () => goodSet(grade));
    for (const figure of ["damage", "life"]) {
      const mean = sets.reduce((sum, set) => sum + set[figure], 0) / sets.length;
      assert.ok(mean > least && mean < most, `${figure} at grade ${grade}: ${mean}`);
    }
  }
});

test("potions of a kind share a cooldown, and are drunk without breaking off a cast", () => {
  const actor = world.spawn({ actor: "sorceress", at: [0, 0] });
  const use = (item) => ({ type: "use", actor, item });
  run(world, ...["life_potion_1", "life_potion_2", "mana_potion_1"].map((item) => give(actor, item, 2)));
  run(world, { type: "setPools", actor, life: 10, mana: 10 }, { type: "cast", actor, skill: "fire_bolt", at: [5, 0] });
  assert.equal(only("healed", run(world, use("life_potion_1")))[0].life, 70);
  run(world, use("mana_potion_1"));
  assert.deepEqual([world.actor(actor).action.skill, world.actor(actor).mana > 105], ["fire_bolt", true]);
  assert.equal(refusal(world, use("life_potion_2")), "cooldown");
  world.step(250);
  assert.equal(refusal(world, use("life_potion_2")), undefined);
  const { counts } = world.inventory(actor);
  assert.deepEqual([counts.life_potion_1, counts.life_potion_2, counts.mana_potion_1], [1, 1, 1]);
});

test("only a skill without a clip can be cast while busy", async () => {
  assert.deepEqual(await faultsOf({ version: 1, skills: { sip: { clip: "cast", gate: { whileBusy: true } } } }), [
    "skills.sip.gate.whileBusy: is only for a skill without a clip",
  ]);
});

test("one elixir ends another, and a bomb bursts on those near its mark", () => {
  const actor = world.spawn({ actor: "warden", at: [0, 10] });
  const foes = [10, 11, 13].map((y) => world.spawn({ actor: "dummy", at: [3, y], team: 1 }));
  const use = (item) => {
    run(world, give(actor, item, 1));
    return [...run(world, { type: "use", actor, item, at: [3, 10] }), ...world.step(101)];
  };
  use("elixir_might");
  use("elixir_granite");
  assert.deepEqual(
    world.actor(actor).statuses.map(({ status }) => status),
    ["elixir_granite"],
  );
  assert.deepEqual(
    only("hit", use("fire_bomb")).map(({ target }) => target),
    foes.slice(0, 2),
  );
  const frozen = only("statusStarted", use("frost_bomb")).filter(({ status }) => status === "frozen");
  assert.deepEqual(
    frozen.map((it) => it.actor),
    foes.slice(0, 2),
  );
});

test("in a campaign of two, an elite gives each hero drops of their own, which the other cannot pick up", async () => {
  const world = await createWorld({ mode: "campaign", seed: 1 });
  const heroes = ["sorceress", "warden"].map((actor, seat) => world.join({ actor, seat }));
  world.step();
  const [elite] = world.mode().elites;
  const dropped = only("dropped", [
    ...run(world, { type: "damage", target: elite, by: heroes[0], amount: 100000 }),
    ...world.step(15),
  ]);
  const of = (hero) => dropped.filter(({ owner }) => owner === hero);
  for (const hero of heroes) {
    assert.ok(of(hero).some(({ item, rarity }) => kinds.get(item).slot && rarity === "magic"));
  }
  const picked = dropped.flatMap(({ at }) =>
    only("pickedUp", attempt(world, { type: "teleport", actor: heroes[0], at })),
  );
  const ids = (drops) => drops.map(({ drop, id = drop }) => id).sort();
  assert.deepEqual(ids(picked), ids(of(heroes[0])));
  assert.deepEqual(ids(world.drops()), ids(of(heroes[1])));
});

for (const name of ["campaign", "siege"]) {
  test(`${name}.save, from before there was loot, goes on with empty bags`, async () => {
    const save = readFileSync(new URL(`../fixtures/formats/first/${name}.save`, import.meta.url));
    const world = await createWorld({ save });
    const actor = world.join({ actor: "sorceress" });
    world.step(5);
    const { counts, equipped } = world.inventory(actor);
    assert.deepEqual(
      [Object.keys(counts).filter((item) => !["wood", "stone", "iron"].includes(item)), equipped],
      [[], {}],
    );
    assert.ok(world.recipes(actor).length > 0);
    run(world, give(actor, "armour_1", 1), { type: "equip", actor, item: "armour_1" });
  });
}
