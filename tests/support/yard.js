// Level ground to build on, and the little that tests of defences, plans and routes do there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createWorld } from "runemason";

export const builtIn = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/assets/content/${name}.json`, import.meta.url), "utf8"));

const DEFENCES = builtIn("defences").pieces;
const { modes, sieges } = builtIn("modes");
const { crush, experience } = modes.campaign;
const { mend, gap, patience, twilight, notice, toPieces, perHeroLevel, defences, monsters } = sieges.keep;

/** Two bare levels, a game on them, and a siege of two sappers. */
export const YARD = {
  version: 1,
  levels: { lawn: { extent: 64, ground: 7 }, paddock: { extent: 64, ground: 7 } },
  actors: {
    post: { life: 5000, tags: ["armour"] },
    walker: { life: 5000, locomotion: { run: 90 } },
    lasting_stone: { extend: "runestone", life: 50_000 },
  },
  games: { yard: { heroes: ["warden"], levels: ["lawn", "paddock"], items: {}, crush } },
  modes: {
    sapping: { kind: "siege", siege: "sapping", heroes: ["warden"], crush, experience, respawn: 60_000 },
  },
  sieges: {
    sapping: {
      ...{ mend, gap, patience, twilight, notice, toPieces, perHeroLevel, defences },
      experience: sieges.keep.experience,
      runestone: "lasting_stone",
      nights: [{ day: 3000, threat: 10, gates: 1, packs: 1 }],
      monsters: monsters.filter(({ saps }) => saps).map((raider) => ({ ...raider, threat: 5, from: [1, 1] })),
    },
  },
};

export async function open(t, options = {}) {
  const world = await createWorld({ content: YARD, ...options });
  t.after(() => world.destroy());
  return world;
}

export const yard = (t) => open(t, { game: "yard" });

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Runs a command that must be taken, and gives the tick's events. */
export function run(world, command) {
  world.send(command);
  const events = world.step();
  assert.deepEqual(ofType(events, "rejected"), []);
  return events;
}

export function refusal(world, command) {
  world.send(command);
  return ofType(world.step(), "rejected")[0]?.reason;
}

/** The ground lies seven voxels up in the lowest cells, so their foundations, floors and pillars barely show. */
export const GROUND = 7 / 8;
export const ON_GROUND = [4, 4, 7];

/** Builds for team 0, and gives the piece. In a siege, heights are from the runestone's terrace. */
export function place(world, kind, [x, y, z], more = {}) {
  const runestone = world.mode()?.runestone;
  const cell = [x, y, z + (runestone ? Math.floor(world.actor(runestone).z) : 0)];
  const isOnGround = z === 0 && kind in DEFENCES;
  const command = { type: "place", kind, cell, offset: isOnGround ? ON_GROUND : undefined, team: 0, ...more };
  const [{ piece }] = ofType(run(world, command), "placed");
  return world.piece(piece);
}

/** A stack of pillars under a floor. Gives the one that a monster would strike. */
export function tower(world, [x, y], storeys, more) {
  const [, leg] = Array.from({ length: storeys }, (_, z) => place(world, "pillar", [x, y, z], more));
  place(world, "ceiling", [x, y, storeys], more);
  return leg;
}

export function wall(world, [x, y], yaw, tier) {
  place(world, "fence_foundation", [x, y, 0], { yaw, tier });
  return place(world, "wall", [x, y, 1], { yaw, tier });
}

/** The cells on a square's rim, each with the yaw that faces out. */
export const rim = (radius) =>
  Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius).flatMap((along) => [
    [along, -radius, 0],
    [radius, along, 1],
    [along, radius, 2],
    [-radius, along, 3],
  ]);

/** Steps until an event passes the test, and gives all the events up to then. */
export function until(world, test, most) {
  const events = [];
  for (let ticks = 0; ticks < most; ticks += 5) {
    const latest = world.step(5);
    events.push(...latest);
    if (latest.some(test)) return events;
  }
  assert.fail(`not within ${most} ticks: ${test}`);
}
