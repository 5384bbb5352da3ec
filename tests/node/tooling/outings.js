// What the tests of camps, goals and the home share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createWorld } from "runemason";
import { gap, run, whereIs } from "./kit.js";

/** A test's options that leave it to RUNEMASON_FULL. */
export const FULL = { skip: !process.env.RUNEMASON_FULL };

export const pack = (name) =>
  JSON.parse(readFileSync(new URL(`../../../www/assets/content/${name}.json`, import.meta.url), "utf8"));
export const SIEGE = pack("modes").sieges.keep;

/** A pack that changes some of the campaign's siege. */
export const siegeWith = (fields) => ({ version: 1, sieges: { keep: { extend: "keep", ...fields } } });
/** One in which the night comes only when it is called. */
export const LONG_DAYS = siegeWith({ nights: SIEGE.nights.map((night) => ({ ...night, day: 1_000_000 })) });

export async function campaign(t, level, { hero = "warden", ...options } = {}) {
  const world = await createWorld({ mode: "campaign", level, ...options });
  t.after(() => world.destroy());
  return [world, world.join({ actor: hero })];
}

export const travel = (world, actor, level) => run(world, { type: "travel", actor, level });
export const statusesOf = (world, actor) => world.actor(actor).statuses.map(({ status }) => status);
export const shelter = (world, actor) => run(world, { type: "setStat", actor, stat: "damageTaken", perMille: -1000 });

/** Runs a tick with these commands, and then enough for the mode to have looked at its camps. */
export const settle = (world, ...commands) => [...run(world, ...commands), ...world.step(10)];
export const kill = (world, actors) => settle(world, ...actors.map((actor) => ({ type: "kill", actor })));
export const visit = (world, actor, at) => settle(world, { type: "teleport", actor, at });

/** Kills all that can fight and is no camp's or goal's. */
export function killRoamers(world) {
  const { camps, goal, deposits } = world.mode();
  const spared = [...camps.flatMap(({ guards }) => guards), goal?.actor, ...deposits.map(({ actor }) => actor)];
  const roams = ({ id, team, dead, piece }) => team === 1 && !dead && !piece && !spared.includes(id);
  return kill(
    world,
    world
      .actors()
      .filter(roams)
      .map(({ id }) => id),
  );
}

/** Calls the night, and kills its monsters as they come. */
export function holdNight(world, actor) {
  const events = run(world, { type: "ready", actor });
  while (world.mode().phase === "night") events.push(...killRoamers(world));
  return events;
}

/** Steers a hero along its route, with no jump, until it is there or `isDone`. */
export function walk(world, actor, to, isDone = () => false, tries = 4) {
  const route = world.route({ actor: world.actor(actor).actor, from: whereIs(world, actor), to, team: 0 });
  assert.ok(route.length > 0, `no route to ${to}`);
  // A route knows of no actors, and may lead through the runestone.
  const stone = world.mode().runestone === null ? [Infinity, Infinity] : whereIs(world, world.mode().runestone);
  const events = [];
  for (const { at } of route.filter(({ at }) => gap(at, stone) > 0.7)) {
    for (let tick = 0; gap(whereIs(world, actor), at) > 0.12 && !isDone(); tick++) {
      // It may have slipped off a broken wall that the route ran along.
      if (tick === 80) return tries > 1 ? [...events, ...walk(world, actor, to, isDone, tries - 1)] : events;
      const from = whereIs(world, actor);
      const [x, y] = [0, 1].map((it) => (at[it] - from[it]) / gap(from, at));
      const direction = tick > 25 && gap(from, stone) < 0.6 ? [x - y, y + x] : [x, y];
      events.push(...run(world, { type: "move", actor, direction }));
    }
  }
  return [...events, ...settle(world, { type: "move", actor, direction: [0, 0] })];
}
