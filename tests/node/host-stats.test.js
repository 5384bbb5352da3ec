// The stats that upgrades change, and missiles that home.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { blow, CELL, kitWith, onEach, only, refusal, run, withHero } from "./tooling/kit.js";

const PACK = {
  actors: { ranger: { extend: "ranger", skills: ["jab", "nova", "dart", "seek", "split"] } },
  skills: {
    nova: {
      tags: ["fire"],
      gate: { cooldown: { ticks: 20 } },
      effects: [onEach({ circle: { radius: 2 * CELL } }, blow(10))],
    },
    dart: { aim: "direction", effects: [{ missile: "dart" }] },
    seek: { aim: "direction", effects: [{ missile: "seeker" }] },
    split: { aim: "direction", effects: [{ missile: "splitter" }] },
  },
  missiles: {
    dart: { speed: 256, ticks: 60, onHit: [blow(1)] },
    seeker: { extend: "dart", homing: 10, shape: "item_iron" },
    splitter: { speed: 256, ticks: 2, onExpire: [{ missile: "dart" }] },
  },
};

async function upgradable() {
  const [world, actor] = await withHero(PACK);
  const set = (stat, fields) => run(world, { type: "setStat", actor, stat, ...fields });
  const cast = (skill, fields) => run(world, { type: "cast", actor, skill, ...fields });
  const post = (at, fields) => world.spawn({ actor: "post", at, team: 1, ...fields });
  return { world, actor, set, cast, post };
}

const degrees = (dx, dy) => Math.round((Math.atan2(dy, dx) * 180) / Math.PI) + 0;

test("setStat sets a modifier, adds to it, or with zeros removes it", async () => {
  const { world, actor, set } = await upgradable();
  const most = (fields) => set("maxLife", fields) && world.actor(actor).maxHp;
  assert.equal(most({ flat: 20 }), 120);
  assert.equal(most({ flat: 50, perMille: 100 }), 165);
  assert.equal(most({ flat: 50, perMille: 400, add: true }), 300);
  assert.equal(most({ add: true }), 300);
  assert.equal(most({}), 100);
  assert.equal(most({ flat: -10, add: true }), 90);
});

test("life and mana gain what their most gains, and never stay above it", async () => {
  const { world, actor, set } = await upgradable();
  const pools = () => ["hp", "maxHp", "mana", "maxMana"].map((field) => world.actor(actor)[field]);
  run(world, { type: "setPools", actor, life: 40, mana: 10 });
  set("maxLife", { flat: 25 });
  set("maxMana", { perMille: 1000 });
  assert.deepEqual(pools(), [65, 125, 60, 100]);
  set("maxLife", { perMille: -500 });
  set("maxMana", { flat: -999 });
  assert.deepEqual(pools(), [50, 50, 0, 0]);
});

test("a modifier with a tag is one of its own, and counts only for skills with that tag", async () => {
  const { set, cast, post } = await upgradable();
  const target = post([1, 0]);
  set("damage", { perMille: 500 });
  set("damage", { perMille: 1000, tag: "fire" });
  assert.deepEqual(
    ["jab", "nova"].map((skill) => only("hit", cast(skill, { target }))[0].damage),
    [15, 25],
  );
});

test("cooldown changes the ticks until a skill is ready", async () => {
  for (const [fields, ticks] of [
    [{}, 20],
    [{ perMille: -500 }, 10],
    [{ flat: 5 }, 25],
    [{ perMille: -500, tag: "cold" }, 20],
  ]) {
    const { world, actor, set } = await upgradable();
    set("cooldown", fields);
    const starts = [];
    while (starts.length < 2 && world.tick < 50) {
      world.send({ type: "cast", actor, skill: "nova" });
      starts.push(...world.step().filter(({ type }) => type === "castStarted"));
    }
    assert.equal(starts[1].tick - starts[0].tick, ticks, JSON.stringify(fields));
  }
});

test("area changes the size of a selector's shape, up to eight times", async () => {
  for (const [perMille, radius] of [
    [0, 2],
    [500, 3],
    [-500, 1],
    [30_000, 16],
  ]) {
    const { set, cast, post } = await upgradable();
    // A body is 0.16 cells in radius.
    const [inside] = [post([radius + 0.1, 0]), post([0, radius + 0.25])];
    set("area", { perMille });
    assert.deepEqual(
      only("hit", cast("nova")).map(({ target }) => target),
      [inside],
      String(perMille),
    );
  }
});

test("missileCount fans out up to 16 for each that the actor launches itself", async () => {
  for (const [flat, count] of [
    [0, 1],
    [-5, 1],
    [2, 3],
    [99, 16],
  ]) {
    const { world, set, cast } = await upgradable();
    set("missileCount", { flat });
    cast("dart", { at: [9, 0] });
    world.step(5);
    const angles = world.missiles().map(({ x, y }) => degrees(x, y));
    assert.deepEqual([angles.length, new Set(angles).size, angles.includes(0)], [count, count, true]);
    if (count === 3) assert.equal(angles[0] + angles[1] + angles[2], 0);
    world.step(70);
    cast("split", { at: [9, 0] });
    world.step(5);
    assert.deepEqual(
      world.missiles().map(({ missile }) => missile),
      Array(count).fill("dart"),
    );
  }
});

test("pickUpRadius changes how near a drop must lie", async () => {
  const { world, actor, set } = await upgradable();
  run(world, ...[1.5, 2.5, 3.5].map((x) => ({ type: "give", item: "bone", at: [x, 0] })));
  const held = (fields) => set("pickUpRadius", fields) && (world.inventory(actor).counts.bone ?? 0);
  assert.deepEqual([{}, { perMille: 1000 }, { flat: 2 * CELL }].map(held), [0, 1, 2]);
});

test("an actor has at most 64 stats of its own, and the largest values do no harm", async () => {
  const tags = Object.fromEntries(Array.from({ length: 65 }, (_, index) => [`t${index}`, "A tag"]));
  const [crowded, hero] = await withHero({ tags });
  const tagged = Object.keys(tags).map((tag) => ({ type: "setStat", actor: hero, stat: "damage", flat: 1, tag }));
  run(crowded, ...tagged.slice(0, 64), tagged[0]);
  assert.equal(refusal(crowded, tagged[64]), "tooMany");

  const stats =
    "maxLife maxMana cooldown area missileCount pickUpRadius moveSpeed actionSpeed damage damageTaken resistance";
  for (const [flat, perMille] of [
    [4e9, 32_767],
    [-4e9, 32_767],
    [4e9, -32_768],
  ]) {
    const { world, actor, set, cast, post } = await upgradable();
    for (const stat of `${stats} pierce manaShield manaShieldCost lifeRegeneration manaRegeneration`.split(" ")) {
      for (const add of [false, true]) set(stat, { flat, perMille, add });
    }
    post([1, 0]);
    run(world, { type: "move", actor, direction: [1, 1] }, { type: "give", item: "bone", at: [99, 99] });
    run(world, { type: "give", to: actor, item: "berry" }, { type: "drop", actor, item: "berry" });
    for (const skill of ["nova", "seek"]) cast(skill);
    run(world, { type: "damage", target: actor, amount: 4e9 });
    world.step(10);
    assert.equal((await createWorld({ content: kitWith(PACK), save: world.save() })).hash(), world.hash());
  }
});

for (const [name, at, way] of [
  ["+y", [3, 4], 1],
  ["-y", [3, -4], -1],
  ["+y, from behind,", [-4, 1], 1],
]) {
  test(`a homing missile turns toward ${name} by its degrees a tick, and hits`, async () => {
    const { world, cast, post } = await upgradable();
    const target = post(at);
    cast("seek", { at: [9, 0] });
    const path = Array.from({ length: 8 }, () => world.step() && world.missiles()[0]);
    const headings = path.slice(1).map(({ x, y }, index) => degrees(x - path[index].x, y - path[index].y));
    const turns = headings.slice(1).map((heading, index) => (heading - headings[index]) * way);
    assert.ok(turns.every((turn) => turn >= 0 && turn <= 10) && turns.includes(10), String(headings));
    assert.deepEqual(
      only("hit", world.step(60)).map((hit) => hit.target),
      [target],
    );
  });
}

test("it homes on the aimed unit before a nearer one, and on nobody beyond 8 cells or on its own team", async () => {
  const { world, cast, post } = await upgradable();
  const [, target] = [post([1, -2]), post([6, 0])];
  cast("seek", { target });
  run(world, { type: "teleport", actor: target, at: [6, 4] });
  assert.deepEqual(
    only("hit", world.step(60)).map((hit) => hit.target),
    [target],
  );

  const lonely = await upgradable();
  lonely.post([5, 8.5]);
  lonely.post([5, 2], { team: 0 });
  lonely.cast("seek", { at: [9, 0] });
  lonely.world.step(50);
  assert.equal(lonely.world.missiles()[0].y, 0);
});
