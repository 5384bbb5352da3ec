// Last Light: hordes grow for four minutes, and then their king rises. Each level offers a choice of three upgrades.

/** @import { Command, Rules, RulesWorld } from "runemason" */

/**
 * @typedef {object} Vars
 * @property {number} kills
 * @property {number | null} king His id, once he has risen.
 * @property {Record<string, number>} ranks By upgrade.
 * @property {number} picks Upgrades that are still to be chosen.
 * @property {string[]} offer What the next may be.
 * @property {"won" | "lost" | null} outcome
 */

/** @typedef {RulesWorld<Vars>} World */
/** @typedef {Omit<Extract<Command, { type: "setStat" }>, "type" | "actor">} Bonus */

const SECOND = 25;
export const KING_TICK = 240 * SECOND;
const MAX_MONSTERS = 180;
const MONSTERS = 1;

/** @type {(tag: string) => Bonus} */
const damage = (tag) => ({ stat: "damage", tag, perMille: 600 });

/**
 * One with a `skill` teaches it at rank 1. Every other rank adds the `bonus`.
 * @type {Record<string, { top: number, skill?: string, bonus: Bonus }>}
 */
export const UPGRADES = {
  wisp: { top: 5, skill: "wisp", bonus: damage("wisp") },
  blades: { top: 5, skill: "blades", bonus: damage("blade") },
  frost: { top: 5, skill: "frost", bonus: damage("cold") },
  storm: { top: 5, skill: "storm", bonus: damage("lightning") },
  comet: { top: 5, skill: "comet", bonus: damage("fire") },
  echo: { top: 2, bonus: { stat: "missileCount", flat: 1 } },
  haste: { top: 4, bonus: { stat: "cooldown", perMille: -120 } },
  vigour: { top: 4, bonus: { stat: "maxLife", flat: 30 } },
  boots: { top: 3, bonus: { stat: "moveSpeed", perMille: 120 } },
  magnet: { top: 3, bonus: { stat: "pickUpRadius", perMille: 600 } },
};

/** From the second `from`, `count` of a kind come once in `every` seconds. */
const HORDES = [
  { actor: "slime", from: 0, every: 2, count: 3 },
  { actor: "bat", from: 20, every: 5, count: 4 },
  { actor: "wight", from: 55, every: 4, count: 2 },
  { actor: "ogre", from: 90, every: 30, count: 1 },
  { actor: "bowman", from: 130, every: 12, count: 1 },
];

/** Cells from the hero, which is just out of sight. */
const RING = 9;
/** Whole numbers, since `Math.sin` may differ from one browser to the next. */
const COMPASS = [-3, -2, -1, 0, 1, 2, 3].flatMap((x, _, all) => all.map((y) => [x, y])).filter(([x, y]) => x || y);

/** @type {Rules<Vars>} */
export default {
  start(world) {
    world.vars = { kills: 0, king: null, ranks: { wisp: 1 }, picks: 0, offer: [], outcome: null };
  },

  tick(world) {
    if (world.tick % SECOND !== 0 || world.vars.outcome) return;
    const hero = world.actor(world.seats()[0]?.actor ?? 0);
    if (!hero) return;
    if (world.tick >= KING_TICK && !world.vars.king) world.vars.king = spawnNear(world, hero, "king");
    if (world.actors().length > MAX_MONSTERS) return;
    const seconds = world.tick / SECOND;
    for (const { actor, from, every, count } of HORDES) {
      if (seconds < from || (seconds - from) % every !== 0) continue;
      for (let left = Math.floor(count * (1 + (seconds - from) / 45)); left > 0; left--) {
        world.send({ type: "setScale", actor: spawnNear(world, hero, actor), life: 1 + seconds / 100 });
      }
    }
  },

  on: {
    died(world, { kind, team }) {
      if (team === MONSTERS) world.vars.kills += 1;
      if (team !== MONSTERS) end(world, "lost");
      else if (kind === "king") end(world, "won");
    },

    levelledUp(world) {
      world.vars.picks += 1;
      if (world.vars.offer.length === 0) deal(world);
    },

    signal(world, { name, actor, data }) {
      const { vars } = world;
      const choice = vars.offer.find((id) => id === data);
      if (name !== "choose" || !actor || !choice) return;
      const { skill, bonus } = UPGRADES[choice];
      vars.ranks[choice] = (vars.ranks[choice] ?? 0) + 1;
      if (skill && vars.ranks[choice] === 1) world.send({ type: "teach", actor, skill });
      else world.send({ type: "setStat", actor, ...bonus, add: true });
      vars.picks -= 1;
      deal(world);
    },
  },
};

/**
 * @param {World} world
 * @param {{ x: number, y: number }} hero
 * @param {string} actor
 */
function spawnNear(world, { x, y }, actor) {
  const [dx, dy] = COMPASS[world.random(COMPASS.length)];
  const stretch = RING / Math.sqrt(dx * dx + dy * dy);
  return world.spawn({ actor, team: MONSTERS, at: [x + dx * stretch, y + dy * stretch] });
}

/** @param {World} world */
function deal(world) {
  const { ranks, picks } = world.vars;
  const deck = picks > 0 ? Object.keys(UPGRADES).filter((id) => (ranks[id] ?? 0) < UPGRADES[id].top) : [];
  world.vars.offer = Array.from(
    { length: Math.min(3, deck.length) },
    () => deck.splice(world.random(deck.length), 1)[0],
  );
}

/**
 * @param {World} world
 * @param {"won" | "lost"} outcome
 */
function end(world, outcome) {
  if (world.vars.outcome) return;
  world.vars.outcome = outcome;
  world.send({ type: "end", outcome });
}
