// A small pack whose figures are round, and the calls that the tests of rules, items and packs share.
import assert from "node:assert/strict";
import { createWorld } from "runemason";

/** Units in a cell. */
export const CELL = 1280;

export const blow = (amount, fields) => ({ damage: { amount: [amount, amount], ...fields } });
export const onEach = (shape, ...effects) => ({ select: { selector: { shape }, effects } });

export const KIT = {
  version: 1,
  actors: {
    ranger: { name: "Ranger", life: 100, mana: 50, stamina: 20, bag: 4, locomotion: { run: 128 }, skills: ["jab"] },
    post: { life: 100, bag: 4 },
    biter: { life: 30, locomotion: { run: 128 }, skills: ["bite"], brain: "biter" },
  },
  heroes: { ranger: { actor: "ranger" } },
  skills: {
    jab: { aim: { unit: { range: 2 * CELL } }, effects: [onEach("aimed", blow(10))] },
    bite: { aim: { unit: { range: CELL } }, gate: { cooldown: { ticks: 10 } }, effects: [onEach("aimed", blow(1))] },
  },
  brains: {
    biter: {
      tree: {
        while: {
          test: { acquire: { range: 20 * CELL } },
          do: { select: [{ cast: { skill: "bite", within: 600 } }, { chase: { within: 500 } }] },
        },
      },
    },
  },
  items: {
    bone: { name: "Bone", stack: 50 },
    berry: { name: "Berry", stack: 20, use: [{ heal: { life: 10 } }] },
    club: { name: "Bone club", slot: "hand", modifiers: [{ stat: "damage", perMille: 500 }] },
  },
};

/** The `content` option for the kit with more sections over it. */
export const kitWith = (sections) => [KIT, { version: 1, ...sections }];

export const open = (sections, options) => createWorld({ content: kitWith(sections), ...options });

/** A world with a ranger in seat 0, at the origin. */
export async function withHero(sections, options) {
  const world = await open(sections, options);
  return [world, world.join({ actor: "ranger", at: [0, 0] })];
}

/** Runs one tick with these commands, and gives its events. */
export function attempt(world, ...commands) {
  for (const command of commands) world.send(command);
  return world.step();
}

/** The same, where none may be refused. */
export function run(world, ...commands) {
  const events = attempt(world, ...commands);
  assert.deepEqual(only("rejected", events), []);
  return events;
}

/** The other fields of the events of one type. */
export function only(wanted, events) {
  return events.filter(({ type }) => type === wanted).map(({ type, tick, ...fields }) => fields);
}

/** Why a command is refused. A press may wait five ticks for that. */
export function refusal(world, command) {
  const events = [...attempt(world, command), ...world.step(5)];
  const reasons = only("rejected", events).map(({ reason }) => reason);
  return reasons.join(" ") || undefined;
}

export const give = (to, item, count) => ({ type: "give", to, item, count });

/** Has the host or an actor build a piece, and gives its id. */
export function place(world, kind, cell, fields) {
  return only("placed", run(world, { type: "place", kind, cell, ...fields }))[0].piece;
}

export function whereIs(world, id) {
  const { x, y, z } = world.actor(id);
  return [x, y, z];
}

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A bag's or a chest's slots, as text such as "3 bone". */
export const slotsOf = ({ slots }) => slots.map((stack) => stack && `${stack.count} ${stack.item}`);

/** Counts by item of all that lies on the ground. */
export function lying(world) {
  const counts = {};
  for (const { item, count } of world.drops()) counts[item] = (counts[item] ?? 0) + count;
  return counts;
}

/** The faults of packs, each as "path: message". */
export async function faultsOf(content) {
  const error = await createWorld({ content }).catch((error) => error);
  assert.equal(error.name, "ContentError");
  return error.faults.map(({ path, message }) => `${path}: ${message}`);
}

/** Gives whole numbers below a count, the same for the same seed. */
export function dice(seed) {
  let state = Math.imul(seed, 2654435761);
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** The seeds of a sweep, of which there are more under RUNEMASON_FULL. */
export function seeds(quick, full) {
  return Array.from({ length: process.env.RUNEMASON_FULL ? full : quick }, (_, index) => index + 1);
}
