// What each built-in defence does, and what it cannot do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, GROUND, ON_GROUND, ofType, open, place, refusal, run, tower, wall, yard } from "../support/yard.js";

const { skills } = builtIn("defences");
const CELL = 1280;

/** The defences stand in the middle of cell [0, 0], and places are measured from there. */
const enemy = (world, x, y = 0, actor = "post") => world.spawn({ actor, at: [x + 0.5, y + 0.5], team: 1 });
const hits = (world, ticks) => ofType(world.step(ticks), "hit");
const struck = (world, ticks) => [...new Set(hits(world, ticks).map(({ target }) => target))].sort((a, b) => a - b);

function walkPast(world) {
  const actor = enemy(world, 3, 0, "walker");
  world.send({ type: "move", actor, direction: [-1, 0] });
  return actor;
}

test("each stands on the ground, a foundation or a tower, and not on another", async (t) => {
  const world = await yard(t);
  const kinds = world.pieceKinds().filter(({ group }) => group === "defences");
  assert.ok(kinds.length >= 7);
  for (const [x, { kind, actor }] of kinds.entries()) {
    place(world, "foundation", [x, 2, 0]);
    tower(world, [x, 4], 2);
    for (const z of [0, 1, 2]) {
      const stands = world.actor(place(world, kind, [x, 2 * z, z]).actor);
      assert.deepEqual([stands.actor, stands.x, stands.z - (z || GROUND) <= 0.25], [actor, x + 0.5, true]);
    }
    assert.equal(refusal(world, { type: "place", kind, cell: [x, 0, 0], offset: ON_GROUND }), "voxel");
  }
});

test("none strikes a tree, a friend or a sleeping summon", async (t) => {
  const world = await yard(t);
  const kinds = world.pieceKinds().filter(({ group }) => group === "defences");
  for (const [index, { kind }] of kinds.entries()) {
    const at = [2 * index + 0.5, 0.5];
    place(world, kind, [2 * index, 0, 0]);
    world.spawn({ actor: "tree", at, team: 1, resource: { item: "wood", amount: 5, blows: 3 } });
    world.spawn({ actor: "post", at, team: 0 });
    world.send({ type: "order", actor: world.spawn({ actor: "post", at, team: 1 }), guard: true });
  }
  const started = ofType(world.step(100), "castStarted").map(({ skill }) => skill);
  assert.deepEqual([...new Set(started)], ["mending_totem_pulse"]);
});

test("a bolt strikes three in a line, gathers nothing, and is stopped by a wall", async (t) => {
  const world = await yard(t);
  place(world, "ballista", [0, 0, 0]);
  const line = [3, 4, 5, 6].map((x) => enemy(world, x));
  enemy(world, 4, 3);
  assert.deepEqual(struck(world, 50), line.slice(0, 3));
  world.spawn({ actor: "tree", at: [1.5, 0.5], resource: { item: "wood", amount: 5, blows: 3 } });
  const events = world.step(60);
  assert.deepEqual([ofType(events, "hit").length > 0, ofType(events, "harvested")], [true, []]);
  for (const y of [-1, 0, 1, 2]) wall(world, [2, y], 1);
  world.step(20);
  assert.deepEqual(struck(world, 120), []);
});

for (const storeys of [0, 2, 5]) {
  test(`from ${storeys} storeys up, a ballista reaches as far as its height gives`, async (t) => {
    const world = await yard(t);
    if (storeys) tower(world, [0, 0], storeys);
    const { z } = world.actor(place(world, "ballista", [0, 0, storeys]).actor);
    const { range, highGround } = skills.ballista_shot.aim.unit;
    const reach = (range / CELL) * (1 + (Math.min(z - GROUND, 4) * highGround) / 1000);
    enemy(world, reach + 0.3);
    assert.deepEqual(ofType(world.step(60), "castStarted"), []);
    const near = enemy(world, -reach);
    assert.deepEqual(struck(world, 60), [near]);
  });
}

test("from a tower, it hits a runner, and cannot see the tower's foot", async (t) => {
  const world = await yard(t);
  tower(world, [0, 0], 2);
  place(world, "ballista", [0, 0, 2]);
  enemy(world, 0.5);
  assert.deepEqual(struck(world, 60), []);
  const actor = enemy(world, 7, -3, "walker");
  world.send({ type: "move", actor, direction: [0, 1] });
  assert.deepEqual(struck(world, 45), [actor]);
});

test("spikes are walked over, and hurt and slow only enemies who do", async (t) => {
  const world = await yard(t);
  place(world, "spikes", [0, 0, 0]);
  const [actor, beside] = [walkPast(world), enemy(world, 3, 1, "walker")];
  world.send({ type: "move", actor: beside, direction: [-1, 0] });
  assert.deepEqual(struck(world, 90), [actor]);
  const [slowed, free] = [actor, beside].map((id) => world.actor(id));
  assert.deepEqual([slowed.x < -1, slowed.y, slowed.x > free.x + 0.5], [true, 0.5, true]);
});

test("a frost ward halves the pace behind a wall", async (t) => {
  const world = await yard(t);
  place(world, "frost_ward", [0, 0, 0]);
  wall(world, [0, 0], 1);
  const pair = [1.5, 6].map((x) => enemy(world, x, 0, "walker"));
  world.step(12);
  for (const actor of pair) world.send({ type: "move", actor, direction: [0, 1] });
  world.step(20);
  const [chilled, free] = pair.map((id) => world.actor(id).y - 0.5);
  assert.ok(Math.abs(chilled / free - 0.5) < 0.05, `${chilled} and ${free}`);
});

test("a fire trap waits to be stepped on, burns those round it, and is then spent for a while", async (t) => {
  const world = await yard(t);
  place(world, "fire_trap", [0, 0, 0]);
  const beside = enemy(world, 0, 1);
  assert.deepEqual(struck(world, 20), []);
  const first = walkPast(world);
  assert.deepEqual(struck(world, 110), [beside, first]);
  walkPast(world);
  assert.deepEqual(struck(world, 80), []);
});

test("a spring trap throws a walker back the way it came", async (t) => {
  const world = await yard(t);
  place(world, "spring_trap", [0, 0, 0]);
  const actor = walkPast(world);
  assert.deepEqual(struck(world, 55), [actor]);
  assert.ok(world.actor(actor).x > 2, `${world.actor(actor).x}`);
});

test("a catapult lobs over a wall at a crowd, but not with an enemy beside it", async (t) => {
  const world = await yard(t);
  place(world, "catapult", [0, 0, 0]);
  wall(world, [1, 0], 1);
  const crowd = [0, 0.7, -0.7].map((y) => enemy(world, 6, y));
  assert.deepEqual(struck(world, 50), crowd);
  enemy(world, -1);
  assert.deepEqual(struck(world, 200), []);
});

test("a storm spire's arc leaps on past its own reach, to five", async (t) => {
  const world = await yard(t);
  place(world, "storm_spire", [0, 0, 0]);
  const row = [4, 5, 6, 7, 8].map((x) => enemy(world, x));
  assert.deepEqual(struck(world, 30), []);
  const near = enemy(world, 3);
  assert.deepEqual(struck(world, 30), [...row.slice(0, 4), near]);
});

test("a totem heals friends, and neither enemies nor an objective", async (t) => {
  const world = await yard(t);
  const [friend] = [{ team: 0 }, { team: 1 }, { team: 0, tags: ["objective"] }].map((more, y) =>
    world.spawn({ actor: "post", at: [2, y], life: 10, ...more }),
  );
  place(world, "mending_totem", [0, 0, 0]);
  assert.deepEqual([...new Set(ofType(world.step(100), "healed").map(({ target }) => target))], [friend]);
});

test("a decoy draws a marching monster aside, and its piece falls with it", async (t) => {
  const world = await yard(t);
  const decoy = place(world, "decoy", [0, 0, 0]);
  const [actor, target] = [enemy(world, 4, 1.5, "ghoul"), world.spawn({ actor: "post", at: [-9, 2] })];
  run(world, { type: "order", actor, target, notice: 2 });
  assert.deepEqual(struck(world, 150), [decoy.actor, actor]);
  run(world, { type: "setPools", actor: decoy.actor, life: 1 });
  run(world, { type: "setScale", actor, damage: 20 });
  world.step(40);
  assert.deepEqual(world.pieces(), []);
});

test("in a siege, they grow with their tier, and as the monsters' life does", async (t) => {
  const figures = async (level) => {
    const world = await open(t, { mode: "sapping", level });
    world.join({ actor: "warden" });
    const { x, y } = world.actor(world.mode().runestone);
    const ballista = place(world, "ballista", [Math.floor(x) + 3, Math.floor(y), 0]);
    const damage = () => world.skills(ballista.actor)[0].damage[0].min;
    const wood = damage();
    run(world, { type: "upgrade", piece: ballista.id, tier: "iron" });
    return { wood, iron: damage(), life: world.piece(ballista.id).hp / ballista.hp };
  };
  const [first, later] = [await figures(1), await figures(30)];
  assert.ok(Math.abs(first.iron / first.wood - first.life) < 0.01);
  assert.ok(first.life > 2 && later.wood >= 1.5 * first.wood, JSON.stringify([first, later]));
});
