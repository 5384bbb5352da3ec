// The campaign's stations, salvage, beds and unlearning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { faultsOf, gap, give, only, place, refusal, run, whereIs } from "./tooling/kit.js";

const skip = !process.env.RUNEMASON_FULL;

/** On bare land, where no camp's guards come. */
async function campaign({ mode = "campaign", pieces } = {}) {
  const content = { version: 1, sieges: { keep: { extend: "keep", outings: null } }, pieces };
  const world = await createWorld({ mode, level: "flat", content });
  const actor = world.join({ actor: "sorceress", at: [10.5, 12] });
  world.step();
  return { world, actor, counts: () => world.inventory(actor).counts };
}

/** A station in a cell, under a ceiling that a post holds up. */
function roofed(world, kind, [x, y]) {
  place(world, "corner_post", [x, y, 0]);
  place(world, "ceiling", [x, y, 1]);
  return place(world, kind, [x, y, 0]);
}

const craft = (actor, item) => ({ type: "craft", actor, recipe: `keep_${item}` });

test("a hero's first wood builds a roofed workbench, and makes a magic weapon and armour there", async () => {
  const { world, actor } = await campaign();
  assert.equal(refusal(world, craft(actor, "staff_1")), "noStation");
  place(world, "workbench", [10, 10, 0], { actor });
  assert.equal(refusal(world, craft(actor, "staff_1")), "noRoof");
  place(world, "corner_post", [10, 10, 0], { actor });
  place(world, "ceiling", [10, 10, 1], { actor });
  run(world, craft(actor, "staff_1"), craft(actor, "armour_1"));
  const made = world.inventory(actor).slots.filter((stack) => stack?.affixes.length);
  assert.deepEqual(
    made.map(({ item, rarity }) => `${rarity} ${item}`),
    ["magic staff_1", "magic armour_1"],
  );
});

const { world, actor, counts } = await campaign();
const recipes = world.recipes();
const empty = () =>
  run(world, ...Object.keys(counts()).map((item) => ({ type: "take", from: actor, item, count: counts()[item] })));
const supply = (takes) => run(world, ...Object.entries(takes).map(([item, count]) => give(actor, item, count)));

test("every tier of every station unlocks recipes, which the tier below refuses", () => {
  const stations = world.pieceKinds().filter(({ group }) => group === "workbenches");
  assert.equal(stations.length, 4);
  for (const [index, { kind, tiers }] of stations.entries()) {
    const piece = roofed(world, kind, [7 + 2 * index, 10]);
    const own = recipes.filter(({ station }) => station === kind);
    assert.ok(tiers.length > 1 && own.length <= 12);
    for (const [rank, { tier }] of tiers.entries()) {
      const unlocked = own.filter((it) => (it.tier ?? tiers[0].tier) === tier);
      assert.ok(unlocked.length >= 3, `${tier} ${kind}`);
      if (rank > 0) {
        assert.equal(refusal(world, { type: "craft", actor, recipe: unlocked[0].recipe }), "stationTier");
        run(world, { type: "upgrade", piece });
      }
      for (const { recipe, takes, makes } of unlocked) {
        empty();
        supply(takes);
        run(world, { type: "craft", actor, recipe });
        assert.deepEqual(counts(), makes);
      }
    }
  }
});

test("a station takes what the bag lacks from a chest within 6 cells, and from no other", () => {
  const [near, far] = [12, 14].map((x) => place(world, "chest", [x, 11, 0]));
  empty();
  supply({ wood: 5 });
  run(world, { type: "give", piece: far, item: "wood", count: 50 });
  assert.equal(refusal(world, craft(actor, "sword_1")), "cost");
  run(world, { type: "give", piece: near, item: "wood", count: 50 }, craft(actor, "sword_1"));
  assert.deepEqual(
    [counts(), world.chest(near).counts, world.chest(far).counts],
    [{ sword_1: 1 }, { wood: 40 }, { wood: 50 }],
  );
});

test("all gear salvages, and no round of crafting and salvage makes anything from nothing", () => {
  // With prices at which every step loses value, no loop of steps can gain any.
  const PRICES = { wood: 1, stone: 1, iron: 2, scrap: 3, essence: 10, rune: 100 };
  const price = (amounts) =>
    Object.entries(amounts).reduce((sum, [item, count]) => sum + count * (PRICES[item] ?? 0), 0);
  const best = {};
  for (const { item, affixes: [, most] = [0, 0] } of world.items().filter(({ slot }) => slot)) {
    empty();
    supply({ [item]: 1 });
    const { salvage, affixes } = world.inventory(actor).slots.find(Boolean);
    assert.deepEqual(only("salvaged", run(world, { type: "salvage", actor, item })), [{ actor, item }]);
    assert.deepEqual(counts(), salvage);
    assert.ok(Object.keys(salvage).every((it) => PRICES[it]));
    best[item] = (price(salvage) / (1 + affixes.length)) * (1 + most);
    assert.ok(best[item] > 0, item);
  }
  for (const { recipe, takes, makes } of recipes) {
    const [[item, count]] = Object.entries(makes);
    assert.ok(count * (best[item] ?? PRICES[item] ?? 0) < price(takes), recipe);
    if (best[item]) continue;
    supply({ [item]: 1 });
    assert.equal(refusal(world, { type: "salvage", actor, item }), "noSalvage");
  }
});

test("a later act's gear takes that act's reagent", () => {
  const REAGENTS = { 4: "dune_glass", 5: "mire_amber", 6: "cinder_ore", 7: "aurora_ice" };
  const gear = recipes.filter(({ recipe }) => /(?<!potion)_[4-7]$/.test(recipe));
  assert.ok(gear.length >= 12);
  for (const { recipe, takes } of gear) assert.ok(takes[REAGENTS[recipe.at(-1)]] > 0, recipe);
});

test("a hero wakes at the latest bed built, or at the one claimed", () => {
  supply({ wood: 20 });
  const [first] = [8, 13].map((x) => place(world, "bed", [x, 13, 0], { actor }));
  const wake = () => {
    run(world, { type: "kill", actor });
    assert.equal(only("respawned", world.step(252)).length, 1);
    return whereIs(world, actor);
  };
  assert.ok(gap(wake(), [13.5, 13.5]) < 1);
  run(world, { type: "teleport", actor, at: [10, 13] }, { type: "claimBed", actor, piece: first });
  assert.ok(gap(wake(), [8.5, 13.5]) < 1);
});

test("unlearning costs essence, gives the point back, spares what others need, and ends a mastery's bonus", () => {
  const [learn, unlearn] = ["learn", "unlearn"].map((type) => (skill) => ({ type, actor, skill }));
  const damage = () => world.skills(actor).find(({ skill }) => skill === "fire_bolt").damage[0].max;
  empty();
  run(world, { type: "giveExperience", to: actor, amount: 30000 });
  const [plain, { points }] = [damage(), world.hero(actor)];
  run(world, ...["inferno", "blaze", "fire_mastery"].map(learn));
  world.step(2);
  assert.ok(damage() > 1.2 * plain);

  assert.equal(refusal(world, unlearn("blaze")), "cost");
  supply({ essence: 7 });
  assert.equal(refusal(world, unlearn("inferno")), "prerequisite");
  assert.equal(refusal(world, unlearn("fire_bolt")), "noRank");
  run(world, ...["blaze", "inferno", "fire_mastery"].map(unlearn));
  world.step(2);
  assert.deepEqual([counts(), world.hero(actor).points, damage()], [{ essence: 1 }, points, plain]);
});

test("the sandbox has the recipes and unlearns for nothing, and a maker's world has neither", { skip }, async () => {
  const sandbox = await campaign({ mode: "sandbox" });
  assert.deepEqual(
    [sandbox.world.recipes().length, sandbox.world.hero(sandbox.actor).unlearnCost],
    [recipes.length, {}],
  );
  const own = await createWorld();
  const maker = own.join({ actor: "warden", at: [0, 3] });
  roofed(own, "workbench", [1, 1]);
  assert.deepEqual([own.recipes(), refusal(own, craft(maker, "sword_1"))], [[], "noMode"]);
});

test("a pack that takes away a station or a tier takes its built-in recipes along, but not its own", {
  skip,
}, async () => {
  const pieces = { anvil: null, forge: { extend: "forge", tiers: { steel: null } } };
  const { world } = await campaign({ pieces });
  const isLeft = ({ station, tier }) => station !== "anvil" && tier !== "steel";
  assert.deepEqual(world.recipes(), recipes.filter(isLeft));
  const [fault] = await faultsOf({ version: 1, pieces, recipes: { nail: { makes: { iron: 1 }, station: "anvil" } } });
  assert.match(fault, /^recipes\.nail\.station/);
});
