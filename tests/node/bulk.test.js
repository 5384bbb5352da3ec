// The calls for those who start overlays by the hundred, or step without reading the events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";

const OVERLAY = "fire_cast_1";
const PLACES = [
  [1.5, -2.25, 0],
  [0, 3, 2],
];

async function open(t, options) {
  const world = await createWorld(options);
  t.after(() => world.destroy());
  return world;
}

for (const loop of [false, true]) {
  test(`playOverlays does what a playOverlay for each place does, with loop ${loop}`, async (t) => {
    const [bulk, single] = [await open(t), await open(t)];
    const at = Float32Array.from(PLACES.flat());
    bulk.playOverlays({ overlay: OVERLAY, at, loop });
    at.fill(9);
    for (const at of PLACES) single.send({ type: "playOverlay", overlay: OVERLAY, at, loop });
    const restored = await open(t, { save: bulk.save() });
    const events = single.step(60);
    assert.equal(events.length, loop ? 2 : 4);
    for (const world of [bulk, restored]) assert.deepEqual([world.step(60), world.hash()], [events, single.hash()]);
  });
}

test("playOverlays refuses what is malformed, and queues nothing", async (t) => {
  const world = await open(t);
  const refuses = (fields, message) =>
    assert.throws(() => world.playOverlays({ overlay: OVERLAY, at: new Float32Array(3), ...fields }), message);
  refuses({ overlay: "fire_cast1" }, /fire_cast_1/);
  refuses({ at: [0, 0, 0] }, /Float32Array/);
  refuses({ at: new Float32Array(4) }, /x, y and z/);
  refuses({ at: new Float32Array(3 * (2 ** 17 + 1)) }, /at most 131072/);
  for (const wild of [Number.NaN, Number.POSITIVE_INFINITY, 1e9])
    refuses({ at: Float32Array.of(0, 0, 0, wild, 0, 0) }, /within/);
  assert.deepEqual(world.step(), []);
});

test("a handler that throws loses its overlays with its other commands", async (t) => {
  const tick = (world) => {
    world.playOverlays({ overlay: OVERLAY, at: new Float32Array(3), loop: true });
    if (world.tick === 2) throw new Error("Not this one.");
  };
  const world = await open(t, { rules: { tick } });
  world.advance();
  assert.throws(() => world.advance(), /Not this one/);
  world.advance(2);
  assert.deepEqual(world.overlays().length, 2);
});

test("advance runs as step does, and rules hear the same, from every part of the engine", async (t) => {
  const types = ["overlayStarted", "pieceHit", "placed", "levelledUp", "given", "phaseChanged"];
  const play = async (call) => {
    const heard = [];
    const on = Object.fromEntries(types.map((type) => [type, (_, event) => void heard.push(event)]));
    const world = await open(t, { mode: "sandbox", level: "flat", rules: { on } });
    const actor = world.join({ actor: "sorceress" });
    const { x, y } = world.actor(actor);
    world.send({ type: "place", kind: "pillar", cell: [Math.floor(x) + 2, Math.floor(y), 0], team: 1 });
    world.send({ type: "cast", actor, skill: "fire_bolt", at: [Math.floor(x) + 2.5, Math.floor(y) + 0.5, 0] });
    world.send({ type: "giveExperience", to: actor, amount: 50 });
    world.send({ type: "give", to: actor, item: "wood" });
    world.send({ type: "ready", actor });
    return { returned: world[call](40), heard, hash: world.hash() };
  };
  const [stepped, advanced] = [await play("step"), await play("advance")];
  assert.deepEqual(new Set(stepped.heard.map(({ type }) => type)), new Set(types));
  assert.deepEqual(advanced, { ...stepped, returned: undefined });
});
