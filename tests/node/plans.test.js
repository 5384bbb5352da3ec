// A plan is filled in as materials come, and makes and loses none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ofType, open, place, refusal, run, tower, yard } from "../support/yard.js";

/** Two pillars, a floor and a ballista, and apart from them a foundation under a stone wall. */
async function planned(t, cell = [3, 0, 0]) {
  const world = await yard(t);
  const actor = world.join({ actor: "warden", at: [0, 0] });
  tower(world, [20, 0], 2);
  place(world, "ballista", [20, 0, 2]);
  place(world, "foundation", [22, 0, 0]);
  place(world, "wall", [22, 0, 1], { tier: "stone" });
  const blueprint = world.exportBlueprint({ min: [20, 0, 0], max: [22, 0, 2] });
  for (const { id } of world.pieces().reverse()) run(world, { type: "remove", piece: id });
  assert.equal(ofType(run(world, { type: "plan", actor, blueprint, cell }), "planned").length, 1);
  return { world, actor, blueprint, cost: world.describeBlueprint(blueprint).materials };
}

const give = (world, to, item, count) => run(world, { type: "give", to, item, count });
const kinds = (world) => world.pieces().map(({ kind }) => kind);

/** What is in the bag and in the pieces. */
function wealth(world, actor, item) {
  const costs = world.pieceKinds();
  const cost = ({ kind, tier }) => costs.find((it) => it.kind === kind).tiers.find((it) => it.tier === tier).cost;
  return world.pieces().reduce((sum, it) => sum + (cost(it)[item] ?? 0), world.inventory(actor).counts[item] ?? 0);
}

test("it waits for materials, is built from the ground up as they come, and ends", async (t) => {
  const { world, actor, cost } = await planned(t);
  world.step(40);
  assert.deepEqual([world.pieces(), world.plans()], [[], [{ actor, pieces: 6, materials: cost }]]);
  for (let given = 1; given <= cost.wood; given++) {
    give(world, actor, "wood", 1);
    world.step(8);
    assert.equal(wealth(world, actor, "wood"), given);
  }
  assert.deepEqual(kinds(world).sort(), ["ballista", "ceiling", "foundation", "pillar", "pillar"]);
  const events = [...give(world, actor, "stone", cost.stone), ...world.step(8)];
  assert.equal(ofType(events, "planEnded")[0].built, true);
  assert.deepEqual([world.plans(), world.inventory(actor).counts], [[], {}]);
  const ballista = world.pieces().find(({ kind }) => kind === "ballista");
  assert.deepEqual([ballista.cell, ballista.seat, world.actor(ballista.actor).owner], [[3, 0, 2], 0, actor]);
});

test("cancelling keeps what is built and spends no more", async (t) => {
  const { world, actor } = await planned(t);
  give(world, actor, "wood", 3);
  world.step(8);
  assert.equal(ofType(run(world, { type: "cancelPlan", actor }), "planEnded")[0].built, false);
  give(world, actor, "wood", 100);
  world.step(40);
  assert.deepEqual([kinds(world), world.plans(), world.inventory(actor).counts], [["pillar"], [], { wood: 100 }]);
  assert.equal(refusal(world, { type: "cancelPlan", actor }), "noPlan");
});

test("it is built only within reach, and leaves out what has no room", async (t) => {
  const { world, actor } = await planned(t, [3, 0, 0]);
  place(world, "pillar", [5, 0, 0]);
  run(world, { type: "teleport", actor, at: [-20, 0] });
  give(world, actor, "wood", 100);
  give(world, actor, "stone", 100);
  world.step(40);
  assert.deepEqual(kinds(world), ["pillar"]);
  run(world, { type: "teleport", actor, at: [0, 0] });
  world.step(200);
  assert.deepEqual(kinds(world).sort(), ["ballista", "ceiling", "pillar", "pillar", "pillar"]);
  assert.deepEqual(world.plans(), [], "the wall has lost its foundation, and nothing planned would hold it up");
});

test("it waits for an actor who stands in its way", async (t) => {
  const { world, actor, cost } = await planned(t);
  run(world, { type: "teleport", actor, at: [5.5, 0.5] });
  for (const item of ["wood", "stone"]) give(world, actor, item, cost[item]);
  world.step(200);
  assert.equal(world.plans()[0].pieces, 2);
  run(world, { type: "teleport", actor, at: [0, 0] });
  world.step(20);
  assert.deepEqual([world.pieces().length, world.plans()], [6, []]);
});

test("a save goes on with it as the world does", async (t) => {
  const { world, actor } = await planned(t);
  give(world, actor, "wood", 100);
  world.step(6);
  const copy = await open(t, { save: world.save() });
  assert.deepEqual(copy.plans(), world.plans());
  for (const each of [world, copy]) each.step(40);
  assert.deepEqual([copy.hash(), copy.pieces().length], [world.hash(), 5]);
});

test("it stays with its level, and goes back to a checkpoint with its materials", async (t) => {
  const { world, actor } = await planned(t);
  give(world, actor, "wood", 2);
  run(world, { type: "checkpoint" });
  const laid = world.plans();
  give(world, actor, "wood", 30);
  world.step(40);
  assert.equal(world.pieces().length, 4);
  run(world, { type: "changeLevel", level: "lawn", restore: true });
  assert.deepEqual([world.plans(), world.pieces(), wealth(world, actor, "wood")], [laid, [], 2]);

  run(world, { type: "travel", actor, level: "paddock" });
  give(world, actor, "wood", 98);
  world.step(40);
  assert.deepEqual([world.plans(), world.pieces()], [[], []]);
  run(world, { type: "travel", actor, level: "lawn" });
  world.step(40);
  assert.deepEqual([world.pieces().length, wealth(world, actor, "wood")], [5, 100]);
});
