// Homestead: gather, eat and build together. Raise a beacon and keep it burning before the third dawn brings winter.

/** @import { Rules, RulesWorld } from "runemason" */

/**
 * @typedef {object} Vars
 * @property {Record<string, number>} food By hero, from 0 to `FULL`.
 * @property {string[]} made The kinds of piece and the recipes that anyone has made.
 * @property {{ piece: number, burnt: number } | null} beacon `burnt` is in seconds.
 * @property {number} day
 * @property {number} lives Shared by all.
 * @property {"won" | "lost" | null} outcome
 */

/** @typedef {RulesWorld<Vars>} World */

const SECOND = 25;
const WILD = 1;
const LEVEL = "vale";
export const FULL = 100;
export const DAYS = 3;
export const BURN_SECONDS = 45;

/** @type {Record<string, number>} */
export const MEALS = { roast: 60, berry: 10 };

/** @type {Rules<Vars>} */
export default {
  start(world) {
    world.send({ type: "checkpoint" });
    settle(world);
  },

  tick(world) {
    const { vars } = world;
    const heroes = world.tick % SECOND === 0 && !vars.outcome ? world.seats().filter(({ present }) => present) : [];
    if (heroes.length === 0) return;
    for (const { actor } of heroes) {
      vars.food[actor] = Math.max(0, (vars.food[actor] ?? FULL) - 1);
      if (vars.food[actor] === 0 && !world.actor(actor)?.dead) world.send({ type: "damage", target: actor, amount: 3 });
    }
    const beacon = world.pieces().find(({ kind }) => kind === "beacon");
    if (beacon?.id !== vars.beacon?.piece) vars.beacon = beacon ? { piece: beacon.id, burnt: 0 } : null;
    if (vars.beacon && ++vars.beacon.burnt >= BURN_SECONDS) return end(world, "won");

    // The beacon draws the pack at any hour. Without it, wolves hunt only in the dark.
    const seconds = world.tick / SECOND;
    if (beacon && seconds % 3 === 0) {
      for (let count = 0; count <= heroes.length; count++) {
        const wolf = loose(world, count === 0 && seconds % 12 === 0 ? "dire_wolf" : "wolf");
        world.send({ type: "order", actor: wolf, at: [beacon.cell[0] + 0.5, beacon.cell[1] + 0.5], notice: 3 });
      }
    } else if (!beacon && world.time().daylight < 0.3 && seconds % 12 === 0) {
      for (let count = 0; count < heroes.length + vars.day - 1; count++) loose(world, "wolf");
    }
  },

  allow(world, command) {
    if (world.vars.outcome) return "The game is over.";
    if (command.type === "travel") return "There is nowhere else to go.";
    if (command.type === "use" && world.vars.food[command.actor] > FULL - 5) return "You are full.";
  },

  on: {
    used({ vars }, { actor, item }) {
      vars.food[actor] = Math.min(FULL, (vars.food[actor] ?? FULL) + (MEALS[item] ?? 0));
    },

    placed: (world, { kind }) => note(world, kind),
    crafted: (world, { recipe }) => note(world, recipe),

    hourChanged(world, { hour }) {
      if (hour !== 6 || world.vars.outcome) return;
      if (world.vars.day === DAYS) return end(world, "lost");
      world.vars.day += 1;
      regrow(world);
    },

    died(world, { actor, kind }) {
      if (kind !== "settler" || world.vars.outcome) return;
      world.vars.food[actor] = FULL / 2;
      if (--world.vars.lives === 0) end(world, "lost");
    },

    signal(world, { name }) {
      if (name !== "again" || !world.vars.outcome) return;
      world.send({ type: "setHour", hour: 7 });
      world.send({ type: "changeLevel", level: LEVEL, restore: true });
      for (const { actor } of world.seats()) world.send({ type: "resetHero", actor });
    },

    travelled: (world) => settle(world),
  },
};

/** @param {World} world */
function settle(world) {
  world.vars = { food: {}, made: [], beacon: null, day: 1, lives: 3, outcome: null };
  world.send({ type: "place", kind: "chest", cell: [2, -2, 0], offset: [4, 4, 7] });
  regrow(world);
  for (const { at } of world.level.sites.sun_crystal) {
    world.send({ type: "order", actor: world.spawn({ actor: "wolf", at, team: WILD }), guard: true, notice: 4 });
  }
}

/**
 * Each of the level's groups of sites, but for the dens, is named after what is found there.
 * @param {World} world
 */
function regrow(world) {
  for (const [actor, sites] of Object.entries(world.level.sites)) {
    for (const { at } of actor === "dens" ? [] : sites) {
      const radius = actor === "boar" ? 3 : 0.5;
      if (world.actorsInRange({ center: at, radius, actor }).length === 0) world.spawn({ actor, at });
    }
  }
}

/**
 * Sends a beast in from the side of one of the dens.
 * @param {World} world
 * @param {string} actor
 */
function loose(world, actor) {
  const { dens } = world.level.sites;
  const [x, y] = dens[world.random(dens.length)].at;
  return world.spawn({ actor, team: WILD, at: [x / 2, y / 2] });
}

/**
 * @param {World} world
 * @param {string} what
 */
function note({ vars }, what) {
  if (!vars.made.includes(what)) vars.made.push(what);
}

/**
 * @param {World} world
 * @param {"won" | "lost"} outcome
 */
function end(world, outcome) {
  world.vars.outcome = outcome;
  world.send({ type: "end", outcome });
  for (const actor of world.actorsInRange({ center: [0, 0], radius: 64, team: WILD }))
    world.send({ type: "kill", actor });
}
