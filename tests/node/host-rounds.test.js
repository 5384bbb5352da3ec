// What the host needs to set up a round: forts for teams, heroes as new, and changes of level that are whole or nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt, give, kitWith, only, open, place, refusal, run, whereIs, withHero } from "./tooling/kit.js";

const TRIAL = {
  games: {
    trial: { heroes: ["ranger"], teams: 2, items: { wood: 20 }, experience: { first: 10, step: 5, top: 9 } },
  },
  pieces: { tower: { extend: "pillar", actor: "post" } },
};

test("the host builds for a team, which owns the pieces, their land and their turrets", async () => {
  const [world, red] = await withHero(TRIAL);
  const blue = world.join({ actor: "ranger", seat: 1, at: [0, 1] });
  const tower = place(world, "tower", [3, 0, 0], { team: 1 });
  const blueprint = world.exportBlueprint({ min: [3, 0, 0], max: [3, 0, 0] });
  // Both are within the first one's claim, which does not bind the host.
  world.send({ type: "placeAll", team: 0, pieces: [{ kind: "tower", cell: [5, 0, 0] }] });
  world.send({ type: "paste", team: 65535, blueprint, cell: [7, 0, 0] });
  const loaded = await open(TRIAL, { save: world.save() });
  for (const each of [world, loaded]) {
    run(each);
    assert.deepEqual(
      each.actors().flatMap(({ actor, team }) => (actor === "post" ? [team] : [])),
      [1, 0, 65535],
    );
  }
  assert.equal(refusal(world, { type: "place", actor: red, kind: "pillar", cell: [0, -3, 0] }), "permission");
  assert.equal(refusal(world, { type: "remove", actor: red, piece: tower }), "permission");
  assert.equal(refusal(world, { type: "remove", actor: blue, piece: tower }), undefined);
});

test("no actor can name a team to build for", async () => {
  const [world, actor] = await withHero(TRIAL);
  const pillar = { kind: "pillar", cell: [3, 0, 0] };
  for (const [command, message] of [
    [{ type: "place", ...pillar, team: 1 }, /only one of "actor" and "team"/],
    [{ type: "placeAll", pieces: [pillar], team: 1 }, /only one of "actor" and "team"/],
    [{ type: "paste", blueprint: "", cell: [0, 0, 0], team: 1 }, /only one of "actor" and "team"/],
    [{ type: "placeAll", pieces: [{ ...pillar, team: 1 }] }, /"team" belongs beside "pieces"/],
    [{ type: "replace", piece: 1, with: { ...pillar, team: 1 } }, /takes no "team"/],
  ]) {
    assert.throws(() => world.send({ actor, ...command }), { name: "CommandError", message });
  }
});

for (const state of ["alive", "dead", "away"]) {
  test(`resetHero makes a hero who is ${state} as one who has just joined`, async () => {
    const [world, actor] = await withHero(TRIAL);
    const sheet = () => {
      const [{ level, experience }, { life, maxLife, dead }] = [world.hero(actor), world.actor(actor)];
      return [level, experience, life, maxLife, dead, world.inventory(actor), world.skills(actor).length];
    };
    const fresh = sheet();
    run(
      world,
      ...[give(actor, "club", 2), { type: "equip", actor, item: "club" }, { type: "take", from: actor, item: "wood" }],
      { type: "setStat", actor, stat: "maxLife", flat: 50 },
      { type: "teach", actor, skill: "bite" },
      { type: "giveExperience", to: actor, amount: 12 },
    );
    assert.deepEqual(sheet().slice(0, 2), [2, 12 - 10]);
    if (state !== "alive") run(world, state === "dead" ? { type: "kill", actor } : { type: "leave", seat: 0 });
    const events = run(world, { type: "resetHero", actor, at: [4, 5] });
    assert.deepEqual(only("respawned", events), state === "away" ? [] : [{ actor }]);
    assert.equal(world.join({ actor: "ranger" }), actor);
    assert.deepEqual([sheet(), whereIs(world, actor), world.drops()], [fresh, [4, 5, 0], []]);
    assert.deepEqual(world.inventory(actor).counts, { wood: 20 });
    assert.equal(refusal(world, { type: "resetHero", actor: world.spawn({ actor: "ranger" }) }), "notHero");
  });
}

test("going back to a checkpoint gives a later hero what it came with", async () => {
  const world = await open(TRIAL);
  run(world, { type: "checkpoint" });
  const actor = world.join({ actor: "ranger" });
  run(world, give(actor, "bone", 3), { type: "changeLevel", level: "flat", restore: true });
  assert.deepEqual(world.inventory(actor).counts, { wood: 20 });
});

test("a change of level that is refused spills no bag", async () => {
  // A world keeps the forts of 1,024 levels.
  const names = Array.from({ length: 1026 }, (_, index) => `yard${index}`);
  const levels = Object.fromEntries(names.map((name) => [name, { extent: 2 }]));
  const world = await open({}, { content: kitWith({ levels }), level: names[0] });
  for (const level of names.slice(1, -1)) {
    run(world, { type: "give", at: [0, 0], item: "berry" }, { type: "changeLevel", level });
  }
  const mule = world.spawn({ actor: "post" });
  run(world, give(mule, "bone", 3));
  const events = attempt(world, { type: "changeLevel", level: names.at(-1) });
  assert.deepEqual(
    [events.map(({ type }) => type), world.inventory(mule).counts, world.drops(), world.level.id],
    [["rejected"], { bone: 3 }, [], names.at(-2)],
  );
});

test("the host gives at most a million of an item at once", async () => {
  const [world, to] = await withHero();
  run(world, give(to, "bone", 1_000_000));
  for (const command of [
    give(to, "bone", 1_000_001),
    { type: "give", at: [0, 0], item: "bone", count: 2 ** 32 - 1 },
    { type: "batch", commands: [give(to, "bone", 1_000_001)] },
    { type: "giveMaterials", to, materials: { stone: 1, wood: 1_000_001 } },
  ]) {
    assert.throws(() => world.send(command), { name: "CommandError", message: /at most 1,000,000/ });
  }
});
