// A game that owes nothing to the built-in content: its own tiers, costs, generators and sites.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { faultsOf, gap, give, KIT, only, place, refusal, run, whereIs } from "./tooling/kit.js";

const block = (tiers) => ({
  title: "Block",
  group: "walls",
  onGround: true,
  occupies: [{ at: [[0, 0, 0]] }],
  solids: [{ min: [-600, -600, 0], max: [600, 600, 1280] }],
  tiers,
});
const TIERS = {
  ivory: { life: 90, cost: { bone: 5, berry: 1 } },
  "wattle & daub": { life: 10, cost: { berry: 2 } },
  骨: { life: 40, cost: { bone: 2 } },
};
const BARE = {
  ...KIT,
  builtIn: false,
  actors: { ...KIT.actors, biter: { ...KIT.actors.biter, drops: [{ item: "bone", count: 2 }] } },
  levels: { yard: { extent: 16, sites: { heart: [0, 0], lairs: [[6, 0]] } } },
  games: { hunt: { heroes: ["ranger"], levels: ["yard"], items: { bone: 10, berry: 10 } } },
  pieces: { block: block(TIERS) },
};
const bare = (sections, options) => createWorld({ content: [BARE, { version: 1, ...sections }], ...options });

test("with builtIn false there is only the pack's own, and the overlays", async () => {
  const world = await bare();
  assert.deepEqual(
    [world.games().map(({ id }) => id), world.heroes().map(({ actor }) => actor), world.levels()],
    [["hunt"], ["ranger"], []],
  );
  assert.deepEqual(
    [world.items().map(({ item }) => item), world.pieceKinds().map(({ kind }) => kind)],
    [["berry", "bone", "club"], ["block"]],
  );
  assert.throws(() => world.spawn({ actor: "ghoul" }), /no actor "ghoul"/);
  assert.equal(
    only("overlayStarted", run(world, { type: "playOverlay", overlay: "fire_cast_1", at: [0, 0] })).length,
    1,
  );
  assert.equal(world.actor(world.spawn({ actor: "post", tags: ["neutral"] })).neutral, true);
  const borrowed = { version: 1, actors: { a: { extend: "ghoul" }, b: { life: 1, skills: ["fire_bolt"] } } };
  assert.deepEqual(
    (await faultsOf([BARE, borrowed])).map((fault) => fault.split(":")[0]),
    ["actors.a.extend", "actors.b.skills[0]"],
  );
  assert.equal((await createWorld()).levels().length, 136);
});

test("a whole game from nothing is played to its end, and ends the same from a save", async () => {
  const rules = {
    start(world) {
      world.vars = { hero: world.join({ actor: "ranger" }), kills: 0 };
      world.send({ type: "place", actor: world.vars.hero, kind: "block", cell: [3, 0, 0], tier: "骨" });
    },
    tick(world) {
      const [hero, [lair]] = [world.actor(world.vars.hero), world.level.sites.lairs];
      if (world.tick % 100 === 1 && world.vars.kills < 3) world.spawn({ actor: "biter", at: lair.at, team: 1 });
      const [target] = world.actorsInRange({ center: [hero.x, hero.y], radius: 0.7, team: 1 });
      if (target) world.send({ type: "cast", actor: hero.id, skill: "jab", target });
    },
    on: { died: (world) => void (++world.vars.kills === 3 && world.send({ type: "end", outcome: "won" })) },
  };
  const world = await bare({}, { rules });
  world.step(130);
  const loaded = await bare({}, { rules, save: world.save() });
  for (const each of [world, loaded]) assert.deepEqual(only("ended", each.step(300)), [{ outcome: "won", team: null }]);
  assert.deepEqual([loaded.hash(), loaded.inventory(1).counts], [world.hash(), { berry: 10, bone: 10 - 2 + 3 * 2 }]);
});

test("tiers of any name go up by life, start at the lowest, and cost any items", async () => {
  const world = await bare();
  const actor = world.join({ actor: "ranger" });
  const piece = place(world, "block", [3, 0, 0], { actor });
  const state = () => [world.piece(piece).tier, world.piece(piece).hp, world.builder(actor).materials];
  const after = (type) => run(world, { type, actor, ...(type === "upgrade" && { piece }) }) && state();
  assert.deepEqual(
    world.pieceKinds()[0].tiers.map(({ tier }) => tier),
    ["wattle & daub", "骨", "ivory"],
  );
  assert.deepEqual(state(), ["wattle & daub", 10, { berry: 8, bone: 10 }]);
  assert.deepEqual(after("upgrade"), ["骨", 40, { berry: 10, bone: 8 }]);
  assert.deepEqual(after("upgrade"), ["ivory", 90, { berry: 9, bone: 5 }]);
  assert.equal(refusal(world, { type: "upgrade", actor, piece }), "noUpgrade");
  assert.deepEqual(after("undo"), ["骨", 40, { berry: 10, bone: 8 }]);
  assert.equal(refusal(world, { type: "upgrade", actor, piece, tier: "wattle & daub" }), "noUpgrade");
  run(world, { type: "take", from: actor, item: "berry", count: 10 });
  assert.equal(refusal(world, { type: "upgrade", actor, piece }), "cost");
  run(world, { type: "remove", actor, piece });
  assert.deepEqual(world.builder(actor).materials, { berry: 0, bone: 10 });
});

test("the section `tiers` gives them names and colours, and ranks to go up by", async () => {
  const tiers = {
    ivory: { rank: 1, name: "Old ivory", color: [9, 8, 7] },
    骨: { rank: 3 },
    "wattle & daub": { rank: 2 },
  };
  const [{ tiers: listed }] = (await bare({ tiers })).pieceKinds();
  assert.deepEqual(
    listed.map(({ tier }) => tier),
    ["ivory", "wattle & daub", "骨"],
  );
  assert.deepEqual(listed[0], {
    tier: "ivory",
    name: "Old ivory",
    color: [9, 8, 7],
    life: 90,
    cost: { berry: 1, bone: 5 },
  });
});

test("a new tier fits among a built-in kind's, and a kind that lacks it is built in its lowest", async () => {
  const pillar = { extend: "pillar", tiers: { brick: { life: 500, cost: { clay: 2 } } } };
  const world = await createWorld({ content: { version: 1, items: { clay: {} }, pieces: { pillar } } });
  const actor = world.spawn({ actor: "warden" });
  const tiers = world.pieceKinds().find(({ kind }) => kind === "pillar").tiers;
  assert.deepEqual(
    tiers.map(({ tier }) => tier),
    ["wood", "brick", "stone", "iron"],
  );
  assert.deepEqual(world.builder(actor).materials, { wood: 500, stone: 150, iron: 40, clay: 0 });
  run(world, give(actor, "clay", 2));
  for (const [x, kind] of ["pillar", "foundation"].entries())
    place(world, kind, [2 + x, 0, 0], { actor, tier: "brick" });
  assert.deepEqual(
    [world.pieces().map(({ tier }) => tier), world.builder(actor).materials.clay],
    [["brick", "wood"], 0],
  );
});

test("blueprints, saves, steps to undo, checkpoints and other levels' forts keep such tiers", async () => {
  const sections = { levels: { away: { extent: 8 } } };
  const world = await bare(sections);
  const names = Object.keys(TIERS);
  const tiersOf = (it) =>
    it
      .pieces()
      .toSorted((a, b) => a.cell[0] - b.cell[0])
      .map(({ tier }) => tier);
  const reload = (it) => bare(sections, { save: it.save() });
  for (const [x, tier] of names.entries()) place(world, "block", [x + 3, 0, 0], { tier });
  const blueprint = world.exportBlueprint({ min: [3, 0, 0], max: [5, 0, 0] });
  assert.deepEqual(world.describeBlueprint(blueprint).materials, { berry: 3, bone: 7 });
  const other = await bare({ pieces: { block: { extend: "block", tiers: { aaa: { life: 1, cost: {} } } } } });
  run(other, { type: "paste", blueprint, cell: [3, 3, 0] });
  assert.deepEqual(tiersOf(other), names);

  run(world, { type: "checkpoint" }, { type: "upgrade", piece: 2 }, { type: "remove", piece: 1 });
  const [undone, restored] = [await reload(world), await reload(world)];
  run(undone, { type: "undo" }, { type: "undo" });
  run(restored, { type: "changeLevel", level: "away", restore: true });
  const returned = await reload(restored);
  run(returned, { type: "changeLevel", level: "yard" });
  assert.deepEqual([tiersOf(undone), tiersOf(returned)], [names, names]);
});

test("a piece whose tier is gone comes out of a save or a blueprint in its kind's lowest", async () => {
  const world = await bare();
  const cell = [3, 0, 0];
  place(world, "block", cell, { tier: "ivory" });
  const loaded = await bare({ pieces: { block: { extend: "block", tiers: { ivory: null } } } }, { save: world.save() });
  run(loaded, { type: "paste", blueprint: world.exportBlueprint({ min: cell, max: cell }), cell: [3, 3, 0] });
  assert.deepEqual(
    loaded.pieces().map(({ tier, hp }) => `${tier} ${hp}`),
    Array(2).fill("wattle & daub 10"),
  );
});

test("a level's sites are groups of any name, of cells or of cells with any item", async () => {
  const sites = {
    heart: [2, 3],
    flags: [
      [-5, 0],
      [5, 0],
    ],
    ossuaries: [{ cell: [0, 7], material: "bone" }],
  };
  const { level } = await bare({ levels: { yard: { extent: 16, sites } } });
  assert.deepEqual([level.heart, level.gates, level.deposits], [[2.5, 3.5, 0], [], []]);
  assert.deepEqual(level.sites, {
    flags: [-4.5, 5.5].map((x) => ({ material: null, at: [x, 0.5, 0] })),
    ossuaries: [{ material: "bone", at: [0.5, 7.5, 0] }],
  });
  const faults = await faultsOf([BARE, { version: 1, levels: { yard: { extent: 4, sites } } }]);
  assert.deepEqual(
    faults.map((fault) => fault.split(":")[0]),
    ["flags[0]", "flags[1]", "ossuaries[0].cell"].map((it) => `levels.yard.sites.${it}`),
  );
});

test("a generator gives generated land its sites, which can be walked to and are in a save", async () => {
  const clusters = [
    { sites: "bushes", material: "berry", count: 3, distance: 9 },
    { sites: "shrines", count: 1, distance: 18 },
    { sites: "bushes", material: "bone", count: 2, distance: 14 },
  ];
  const sections = {
    generators: { wild: { roadEnds: "lairs", clusters } },
    levels: { yard: { layout: "downs", seed: 3, generator: "wild" } },
  };
  const world = await bare(sections);
  const { heart, sites, gates, deposits } = world.level;
  assert.deepEqual([Object.keys(sites).sort(), gates, deposits], [["bushes", "lairs", "shrines"], [], []]);
  assert.deepEqual(sites.bushes.map(({ material }) => material).sort(), ["berry", "berry", "berry", "bone", "bone"]);
  assert.ok(sites.lairs.length >= 2 && sites.lairs.length <= 4);
  assert.ok(sites.lairs.every(({ at }) => gap(at, heart) >= 27.5 && gap(at, heart) <= 30.5));
  assert.ok(Math.abs(gap(sites.shrines[0].at, heart) - 18) < 5);
  assert.deepEqual((await bare(sections, { save: world.save() })).level, world.level);

  const goals = [sites.shrines[0].at, sites.bushes[0].at];
  const walkers = goals.map(() => world.spawn({ actor: "biter", at: heart }));
  run(world, ...walkers.map((actor, index) => ({ type: "order", actor, at: goals[index] })));
  assert.equal(only("arrived", world.step(600)).length, 2);
  for (const [index, actor] of walkers.entries()) assert.ok(gap(whereIs(world, actor), goals[index]) <= 0.5);
});

test("with no generator at all, generated land has only its heart", async () => {
  const { level } = await bare({ levels: { yard: { layout: "caves", seed: 1 } } });
  assert.deepEqual([level.heart.slice(0, 2), level.sites], [[0.5, 0.5], {}]);
});

test("a pack from nothing with no level is told what to add, and that works", async () => {
  const content = { ...KIT, builtIn: false };
  const { message } = await createWorld({ content }).catch((error) => error);
  const advice = JSON.parse(`{${message.split("add to a pack: ")[1]}}`);
  assert.equal((await createWorld({ content: { ...content, ...advice } })).level.id, "flat");
});
