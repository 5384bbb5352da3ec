// Definitions that extend others, and packs that remove some.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { createWorld } from "runemason";
import { blow, CELL, faultsOf, KIT, kitWith, onEach, only, open, refusal, run, withHero } from "./tooling/kit.js";

const pack = (sections) => ({ version: 1, ...sections });
const sample = (world, actor) => world.actor(world.spawn({ actor, at: [9, 9] }));
const skillsOf = (world, actor) => world.skills(sample(world, actor).id);

const MANUAL = pack({
  actors: {
    swift_ghoul: { extend: "ghoul", life: 8, locomotion: { run: 140 } },
    warden: { extend: "warden", life: 300 },
  },
  modes: { sandbox: null },
});

test("the manual's pack copies a ghoul, patches the warden and removes a mode", async () => {
  const [world, plain] = [await createWorld({ content: MANUAL }), await createWorld()];
  assert.deepEqual(
    ["swift_ghoul", "ghoul", "warden"].map((kind) => sample(world, kind).maxHp),
    [8, 40, 300],
  );
  assert.deepEqual(skillsOf(world, "swift_ghoul"), skillsOf(plain, "ghoul"));
  assert.deepEqual(skillsOf(world, "warden"), skillsOf(plain, "warden"));
  assert.deepEqual(
    world.games().map(({ id }) => id),
    ["campaign"],
  );
  await assert.rejects(createWorld({ content: MANUAL, mode: "sandbox" }), { name: "ArgumentError" });
});

test("the published schema takes packs that extend, remove and start from nothing", () => {
  const schema = JSON.parse(readFileSync(new URL(import.meta.resolve("runemason/pack.schema.json")), "utf8"));
  const validate = new Ajv({ keywords: ["x-reference"], allowUnionTypes: true }).compile(schema);
  for (const content of [MANUAL, KIT, pack({ builtIn: false })])
    assert.ok(validate(content), JSON.stringify(validate.errors));
  for (const sections of [{ builtIn: "no" }, { actors: { a: { extend: 5 } } }]) assert.ok(!validate(pack(sections)));
});

test("objects are merged, null takes a field away, and a list replaces the old one", async () => {
  const skills = {
    base: { name: "Base", tags: ["fire", "spell"], gate: { cost: { mana: 5, stamina: 2 }, cooldown: { ticks: 25 } } },
    copy: { extend: "base", name: null, tags: ["cold"], gate: { cost: { mana: 9 }, cooldown: null } },
    // As in a JSON merge patch, also where there was nothing to take away.
    free: { extend: "jab", gate: { cost: { mana: null, stamina: 1 }, conditions: null } },
  };
  const world = await open({ skills, actors: { post: { extend: "post", skills: Object.keys(skills) } } });
  assert.deepEqual(
    skillsOf(world, "post").map(({ name, tags, mana, stamina, cooldown }) => [name, tags, mana, stamina, cooldown > 0]),
    [
      ["Base", ["fire", "spell"], 5, 2, true],
      ["copy", ["cold"], 9, 2, false],
      ["free", [], 0, 1, false],
    ],
  );
});

test("a game that extends another may say that heroes do not respawn", async () => {
  const games = {
    easy: { heroes: ["ranger"], respawn: 5 },
    hard: { extend: "easy", respawn: null },
    harder: { extend: "hard" },
  };
  for (const game of Object.keys(games)) {
    const [world, actor] = await withHero({ games }, { game });
    run(world, { type: "kill", actor });
    assert.equal(only("respawned", world.step(300)).length, game === "easy" ? 1 : 0, game);
  }
});

test("a choice replaces another, and merges with the same one", async () => {
  const cast = async (...patches) => {
    const layers = patches.map((patch) => pack({ skills: { jab: { extend: "jab", ...patch } } }));
    const world = await createWorld({ content: [KIT, ...layers] });
    const actor = world.spawn({ actor: "ranger", at: [0, 0] });
    return [1, 3, 6].map((x) => refusal(world, { type: "cast", actor, skill: "jab", at: [x, 0] }) ?? "ok").join(" ");
  };
  const point = { aim: { point: { range: 4 * CELL } } };
  assert.equal(await cast({}), "noTarget noTarget noTarget");
  assert.equal(await cast(point), "ok ok outOfRange");
  assert.equal(await cast(point, { name: "Poke" }, { aim: { point: { sight: false } } }), "ok ok outOfRange");
  assert.equal(await cast(point, { aim: "direction" }), "ok ok ok");
  assert.equal(await cast({ aim: "self" }, point), "ok ok outOfRange");
  assert.equal(await cast(point, { aim: { unit: { range: CELL } } }), "noTarget noTarget noTarget");
});

test("a copy takes no number, learnedBy or start, and a patch keeps them", async () => {
  const skills = {
    zap: { number: 900, learnedBy: ["post"], effects: [onEach("caster", blow(1))] },
    zap2: { extend: "zap" },
    fire_bolt: { extend: "fire_bolt", name: "Ember" },
  };
  const levels = { moor2: { extend: "hearthmoor" }, hearthmoor: { extend: "hearthmoor", name: "Home" } };
  const items = { oak: { extend: "wood" }, iron: { extend: "iron", name: "Steel" } };
  const world = await open({ skills, levels, items });
  assert.deepEqual(
    skillsOf(world, "post").map(({ skill }) => skill),
    ["zap"],
  );
  assert.equal(skillsOf(world, "sorceress").find(({ number }) => number === 36).name, "Ember");
  assert.deepEqual([world.levels().length, world.levels()[0].name], [136, "Home"]);
  assert.deepEqual(world.inventory(sample(world, "warden").id).counts, { wood: 500, stone: 150, iron: 40 });
});

test("a copy starts from the same pack's definition, in any order, and a later pack's patch does not reach it", async () => {
  const first = pack({
    actors: { a: { extend: "z", mana: 2 }, z: { extend: "post", stamina: 3 }, post: { extend: "post", life: 7 } },
  });
  const world = await createWorld({ content: [KIT, first, pack({ actors: { z: { extend: "z", life: 70 } } })] });
  const pools = ({ hp, mana, stamina }) => [hp, mana, stamina];
  assert.deepEqual(
    ["a", "z"].map((kind) => pools(sample(world, kind))),
    [
      [7, 2, 3],
      [70, 0, 3],
    ],
  );
});

test("circles, chains of more than 16, and unknown originals are faults", async () => {
  const chain = (length) =>
    Object.fromEntries(
      Array.from({ length }, (_, index) => [`a${index}`, { extend: index ? `a${index - 1}` : "post" }]),
    );
  assert.equal(sample(await open({ actors: chain(16) }), "a15").hp, 100);
  for (const [actors, fault] of [
    [chain(17), /^actors\.a16\.extend: .*more than 16/],
    [{ a: { extend: "b" }, b: { extend: "a" } }, /^actors\.a\.extend: leads in a circle/],
    [{ fresh: { extend: "fresh", life: 1 } }, /^actors\.fresh\.extend: no earlier actor "fresh"/],
    [{ a: { extend: "gohul" } }, /^actors\.a\.extend: .*did you mean "ghoul"/],
    [{ a: { extend: ["post"] } }, /^actors\.a\.extend: should be a name/],
    [{ a: { extend: "post", life: null } }, /^actors\.a: needs "life"/],
    [{ a: { extend: "post", lfie: 5 } }, /^actors\.a\.lfie: .*did you mean "life"/],
  ]) {
    assert.match((await faultsOf(kitWith({ actors })))[0], fault);
  }
});

test("null removes a definition, which a later pack may define again, and a copy outlives it", async () => {
  const removal = pack({ actors: { post: null, pole: { extend: "post" } }, items: { berry: null } });
  const world = await createWorld({ content: [KIT, removal] });
  assert.throws(() => sample(world, "post"), /no actor "post"/);
  assert.deepEqual([sample(world, "pole").hp, world.items().some(({ item }) => item === "berry")], [100, false]);
  const again = await createWorld({ content: [KIT, removal, pack({ actors: { post: { life: 3 } } })] });
  assert.equal(sample(again, "post").hp, 3);
  assert.match((await faultsOf(kitWith({ actors: { psot: null } })))[0], /cannot be removed.*did you mean "post"/);
});

test("whatever still names a removed definition is a fault, in whichever pack it stands", async () => {
  const paths = async (sections) => (await faultsOf(kitWith(sections))).map((fault) => fault.split(":")[0]);
  assert.deepEqual(await paths({ skills: { jab: null } }), ["actors.ranger.skills[0]"]);
  assert.deepEqual(await paths({ actors: { ranger: null } }), ["heroes.ranger.actor"]);
  assert.deepEqual(await paths({ items: { bone: null }, recipes: { r: { makes: { bone: 1 } } } }), [
    "recipes.r.makes.bone",
  ]);
  assert.ok((await paths({ items: { iron: null } })).includes("pieces.chest.tiers.wood.cost.iron"));
  await open({ skills: { jab: null }, actors: { ranger: { extend: "ranger", skills: [] } } });
});

test("removing any one built-in definition loads, or gives faults, and never fails otherwise", async () => {
  const names = {
    actors: ["dummy", "runestone", "sorceress"],
    generators: ["default"],
    heroes: ["sorceress"],
    keys: ["cast"],
    levels: ["hearthmoor", "training"],
    modes: ["campaign"],
    pieces: ["wall"],
    sieges: ["keep"],
    tags: ["neutral", "stunned"],
    tiers: ["wood"],
  };
  const outcomes = new Set();
  for (const [section, name] of Object.entries(names).flatMap(([section, list]) =>
    list.map((name) => [section, name]),
  )) {
    const world = await createWorld({ content: pack({ [section]: { [name]: null } }), level: 2 }).catch(
      (error) => error,
    );
    outcomes.add(world.name ?? "loaded");
    if (world instanceof Error) continue;
    world.join({ actor: "warden" });
    world.spawn({ actor: "ghoul", team: 1 });
    world.step(20);
    assert.ok(world.pieceKinds().length > 0 && world.games().length > 0 && world.save().length > 0);
  }
  assert.deepEqual([...outcomes].sort(), ["ContentError", "loaded"]);
});

test("a save that uses a removed definition says which", async () => {
  const [world, to] = await withHero();
  run(
    world,
    { type: "give", to, item: "berry" },
    { type: "give", at: [9, 9], item: "bone" },
    { type: "changeLevel", level: "none" },
  );
  for (const item of ["berry", "bone"]) {
    const content = kitWith({ items: { [item]: null } });
    await assert.rejects(createWorld({ content, save: world.save() }), {
      code: "missingContent",
      message: new RegExp(`item "${item}"`),
    });
  }
});

test("an actor with new skills is told to leave out the transitions that it inherits", async () => {
  const pack = (fields) => ({ version: 1, actors: { squire: { extend: "warden", skills: ["jump"], ...fields } } });
  assert.match((await faultsOf(pack()))[0], /^actors\.squire\.transitions\[0\].*"transitions": \[\] leaves out/);
  const world = await createWorld({ content: pack({ transitions: [] }) });
  assert.equal(world.skills(world.spawn({ actor: "squire" })).length, 1);
});

test("the campaign and its home go on without pieces and tiers that a pack removes", async () => {
  const content = { version: 1, pieces: { bed: null, workbench: null, wall: null }, tiers: { stone: null } };
  const world = await createWorld({ content, mode: "campaign" });
  const actor = world.join({ actor: "sorceress" });
  world.send({ type: "travel", actor, level: "home" });
  world.step(2);
  assert.deepEqual([world.level.id, world.pieces()], ["home", []]);
});
