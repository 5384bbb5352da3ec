// No monster stands idle outside, on or in a fort while the runestone lives. Dawn would hide it, so these nights have none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";

const FORTS = process.env.RUNEMASON_FULL ? 300 : 12;
const TICKS = 1000;
/** Longer than any cooldown, and than a wait for a route. */
const PATIENCE = 300;
const KINDS = ["ghoul", "archer", "caster", "brute", "crawler", "scarab", "spitter", "imp", "rimehulk", "sapper"];

const { actors } = JSON.parse(
  readFileSync(new URL("../../www/assets/content/landmarks.json", import.meta.url), "utf8"),
);
const CONTENT = {
  version: 1,
  actors: { runestone: { ...actors.runestone, life: 1_000_000 } },
  levels: { lawn: { extent: 64, ground: 7 } },
};

function seeded(seed) {
  let state = seed * 7919 + 13;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

/** The cells on a ring's rim, each with the yaw that faces out. */
const rim = (radius) =>
  Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius).flatMap((along) => [
    [along, -radius, 0],
    [radius, along, 1],
    [along, radius, 2],
    [-radius, along, 3],
  ]);
const AHEAD = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Four foundations round the runestone, four walls round its cell, and a ladder up the outside. */
function well(place) {
  for (const [yaw, [x, y]] of AHEAD.entries()) {
    place("foundation", [x, y, 0]);
    place("wall", [x, y, 1], (yaw + 2) % 4);
  }
  place("ladder", [1, 0, 1], 3);
}

/** Rings of walls, with whatever players add to them. What breaks a rule of building is left out. */
function generated(place, roll) {
  const pick = (...choices) => choices[roll(choices.length)];
  const [radius, storeys] = [1 + roll(3), 1 + roll(3)];
  const cells = Array.from({ length: radius + 1 }, (_, ring) => rim(ring)).flat();
  for (const [x, y] of cells) if (x || y) place("foundation", [x, y, 0]);
  if (roll(2)) well(place);
  for (let z = 1; z <= storeys; z++) {
    for (const [x, y, yaw] of rim(radius)) {
      const kind = pick("wall", "wall", "wall", "wall", "wall", "window_wall", "railing", "door_frame");
      place(kind, [x, y, z], yaw);
      if (kind === "door_frame" && roll(4)) place("door", [x, y, z], yaw);
    }
    const cover = pick(0, 2, 4);
    for (const [x, y] of cells) {
      if (roll(4) < cover) place(pick("ceiling", "ceiling", "ceiling", "hatch_frame", "roof"), [x, y, z + 1], roll(4));
    }
  }
  for (let ladders = roll(3); ladders > 0; ladders--) {
    const [x, y, yaw] = pick(...rim(radius));
    const outside = [x + AHEAD[yaw][0], y + AHEAD[yaw][1]];
    for (let z = 0; z <= storeys; z++) place("ladder", [...outside, z], (yaw + 2) % 4);
  }
  for (let extras = roll(12); extras > 0; extras--) {
    const [x, y] = pick(...rim(roll(radius + 2)));
    place(
      pick("stairs", "ramp", "ladder", "pillar", "wall", "hatch", "table", "barrel"),
      [x, y, 1 + roll(storeys)],
      roll(4),
    );
  }
}

/** Any kinds of piece, furniture too, strewn round the runestone. */
function clutter(place, roll, kinds) {
  const furniture = kinds.filter((it) => it.furniture);
  for (let count = 0; count < 200; count++) {
    const { kind, furniture: isFurniture } = count % 2 ? kinds[roll(kinds.length)] : furniture[roll(furniture.length)];
    const offset = isFurniture ? [roll(8), roll(8), 7] : undefined;
    place(kind, [roll(5) - 2, roll(5) - 2, isFurniture ? 0 : roll(2)], roll(4), offset);
  }
}

/** Those who for a long while have not struck anything, been staggered or left the spot. */
async function idlers(t, build, kinds) {
  const world = await createWorld({ level: "lawn", content: CONTENT });
  t.after(() => world.destroy());
  const runestone = world.spawn({ actor: "runestone", at: [0.5, 0.5] });
  build((kind, cell, yaw = 0, offset) => world.send({ type: "place", kind, cell, yaw, offset }), world.pieceKinds());
  world.step();
  assert.ok(world.pieces().length >= 9);
  const busy = new Map();
  for (const [index, actor] of kinds.entries()) {
    const at = [Math.cos(index * 2.4), Math.sin(index * 2.4)].map((share) => 0.5 + 7 * share);
    busy.set(world.spawn({ actor, at, team: 1 }), { tick: 0, x: at[0], y: at[1] });
  }
  const idle = [];
  while (world.tick < TICKS && busy.size > 0) {
    for (const { type, actor, target, tick } of world.step(10)) {
      // The clutter has defences, which are fought, and which hold back and kill.
      if (["pieceHit", "hit", "staggered"].includes(type) && busy.has(actor)) busy.get(actor).tick = tick;
      if (type === "died") busy.delete(actor);
      // Whoever has got there makes room for the rest.
      if (type === "hit" && target === runestone && busy.delete(actor)) world.send({ type: "despawn", actor });
    }
    for (const [id, last] of busy) {
      const { actor, x, y, z } = world.actor(id);
      if (Math.hypot(x - last.x, y - last.y) > 1.5) busy.set(id, { tick: world.tick, x, y });
      else if (world.tick - last.tick > PATIENCE && busy.delete(id))
        idle.push(`${actor} at ${[x, y, z]} since ${last.tick}`);
    }
  }
  return idle;
}

test("ghouls on the rim of a well round the runestone get at it", async (t) => {
  assert.deepEqual(await idlers(t, well, Array(4).fill("ghoul")), []);
});

for (let seed = 1; seed <= FORTS; seed++) {
  test(`no monster idles at generated fort ${seed}`, async (t) => {
    assert.deepEqual(await idlers(t, (place) => generated(place, seeded(seed)), KINDS), []);
  });

  test(`no monster idles at clutter ${seed}`, async (t) => {
    const pair = [KINDS[seed % KINDS.length], seed % 2 ? "archer" : "boss"];
    assert.deepEqual(await idlers(t, (place, kinds) => clutter(place, seeded(seed), kinds), pair), []);
  });
}
