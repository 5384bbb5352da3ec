// Capture the Flag: each round begins with time to fortify, and a capture wins it. Bots fill both teams.

/** @import { ActorInfo, Rules, RulesWorld } from "runemason" */

/** @typedef {{ actor: number, state: "home" | "carried" | "dropped" }} Flag `actor` is the flag, or else its carrier. */

/**
 * @typedef {object} Vars Its lists are by team.
 * @property {"build" | "fight" | "over"} phase
 * @property {number} seconds Left of the phase.
 * @property {number[]} score Rounds won.
 * @property {number[]} kills In this round. They decide it if time runs out.
 * @property {Flag[]} flags
 */

/** @typedef {RulesWorld<Vars>} World */

const SECOND = 25;
const TEAM_SIZE = 3;
const SECONDS = { build: 15, fight: 75, over: 0 };
/** By team: the side of the enemy's fort that is further from its turret. */
const FLANKS = [6.5, -5.5];
export const TEAMS = ["red", "blue"];
export const ROUNDS = 3;
export const PIECES = ["turret", "fence_foundation"];

/** @type {(team: number, x: number, y?: number) => [number, number]} A place `x` cells into a team's half. */
const side = (team, x, y = 0.5) => [team === 0 ? -x : x, y];
export const BASES = [side(0, 11.5), side(1, 11.5)];

/** @type {Rules<Vars>} */
export default {
  start(world) {
    world.send({ type: "checkpoint" });
    beginMatch(world);
  },

  tick(world) {
    const { vars } = world;
    if (world.tick % 5 !== 0 || vars.phase === "over" || !world.seats().some(({ present }) => present)) return;
    const fighters = world.actors().filter(({ actor, dead }) => !dead && (actor === "raider" || actor === "bot"));
    if (world.tick % SECOND === 0 && --vars.seconds === 0) {
      if (vars.phase === "fight") return endRound(world, [1, -1, 0][Math.sign(vars.kills[0] - vars.kills[1]) + 1]);
      enter(world, "fight", "Go! Bring their flag to yours.");
    }
    for (const team of [0, 1]) {
      const own = fighters.filter((fighter) => fighter.team === team);
      const players = world.seats().filter((seat) => seat.present && seat.team === team).length;
      const bots = own.filter(({ actor }) => actor === "bot");
      const spare = vars.phase === "build" && players + bots.length > TEAM_SIZE && bots[0];
      if (spare) world.send({ type: "despawn", actor: spare.id });
      const isDue = vars.phase === "build" || world.tick % (12 * SECOND) === 0;
      for (let count = players + bots.length; isDue && count < TEAM_SIZE; count++) {
        world.spawn({ actor: "bot", team, at: side(team, 14.5, 2 * count - 1.5) });
      }
      if (vars.phase === "fight") for (const [rank, bot] of bots.entries()) command(world, bot, rank);
      else
        for (const { id, x, y } of own)
          if (side(team, x)[0] < 1) world.send({ type: "teleport", actor: id, at: side(team, 2, y) });
    }
    for (const team of [0, 1]) if (vars.phase === "fight") watchFlag(world, team, fighters);
  },

  allow(world, command) {
    if (command.type === "travel") return "There is nowhere else to go.";
    const team = world.actor(command.actor)?.team ?? 0;
    for (const { kind, cell } of world.placements(command)) {
      if (!PIECES.includes(kind)) return "Build turrets and palisades.";
      const [x, y] = [cell[0] + 0.5, cell[1] + 0.5];
      if (side(team, x)[0] < 1) return "Build in your own half.";
      if (Math.abs(x - BASES[team][0]) <= 1 && Math.abs(y - BASES[team][1]) <= 1) return "Leave room round the flag.";
    }
  },

  on: {
    died({ vars }, { kind, team }) {
      if (kind === "raider" || kind === "bot") vars.kills[1 - team] += 1;
    },
    travelled: (world) => beginMatch(world),
    signal(world, { name }) {
      if (name === "again" && world.vars.phase === "over")
        world.send({ type: "changeLevel", level: "oasis", restore: true });
    },
  },
};

/** @param {World} world */
function beginMatch(world) {
  world.vars = { phase: "build", seconds: 0, score: [0, 0], kills: [], flags: [] };
  for (const [actor, sites] of Object.entries(world.level.sites))
    for (const { at } of sites) world.spawn({ actor, at });
  for (const team of [0, 1]) {
    world.spawn({ actor: `${TEAMS[team]}_base`, team, at: BASES[team] });
    /** @type {(kind: string, x: number, y: number, yaw: number) => { kind: string, cell: [number, number, number], yaw: number }} */
    const piece = (kind, x, y, yaw) => ({ kind, cell: [Math.floor(side(team, x)[0]), y, 0], yaw });
    const front = [-2, -1, 1, 2].map((y) => piece("fence_foundation", 9.5, y, team === 0 ? 1 : 3));
    const flanks = [9.5, 10.5, 12.5].flatMap((x) => [
      piece("fence_foundation", x, -2, 0),
      piece("fence_foundation", x, 2, 2),
    ]);
    const turret = piece("turret", 8.5, team === 0 ? 2 : -2, 0);
    world.send({ type: "placeAll", team, pieces: [...front, ...flanks, turret] });
  }
  beginRound(world, `The first team to win ${ROUNDS} rounds takes the match.`);
}

/** @type {(world: World, news: string) => void} */
function beginRound(world, news) {
  for (const { id, actor } of world.actors())
    if (/^bot$|_flag$/.test(actor)) world.send({ type: "despawn", actor: id });
  for (const team of [0, 1]) world.vars.flags[team] = plant(world, team, BASES[team], "home");
  for (const { actor } of world.seats()) world.send({ type: "resetHero", actor });
  world.vars.kills = [0, 0];
  enter(world, "build", news);
}

/** @type {(world: World, team: number, fighters: ActorInfo[]) => void} */
function watchFlag(world, team, fighters) {
  const { flags } = world.vars;
  const { actor, state } = flags[team];
  const [holder, foe] = [world.actor(actor), 1 - team];
  /** @type {(at: { x: number, y: number }, x: number, y: number) => boolean} */
  const isNear = (at, x, y) => (at.x - x) ** 2 + (at.y - y) ** 2 < 1;
  if (!holder || holder.dead) {
    flags[team] = holder
      ? plant(world, team, [holder.x, holder.y], "dropped")
      : plant(world, team, BASES[team], "home");
  } else if (state !== "carried") {
    const taker = fighters.find((it) => isNear(it, holder.x, holder.y) && (it.team === foe || state === "dropped"));
    if (!taker) return;
    world.send({ type: "despawn", actor });
    flags[team] = taker.team === foe ? { actor: taker.id, state: "carried" } : plant(world, team, BASES[team], "home");
    if (taker.team === foe)
      world.send({ type: "runEffects", actor: taker.id, effects: [{ status: { status: `${TEAMS[team]}_flag` } }] });
    announce(world, `The ${TEAMS[team]} flag is ${taker.team === foe ? "taken" : "back"}!`);
  } else if (isNear(holder, ...BASES[foe]) && flags[foe].state === "home") {
    endRound(world, foe);
  }
}

/** @type {(world: World, team: number) => void} In a draw, `team` is -1. */
function endRound(world, team) {
  if (team < 0) return beginRound(world, "A draw.");
  if (++world.vars.score[team] < ROUNDS) return beginRound(world, `The round goes to ${TEAMS[team]}!`);
  enter(world, "over", "");
  world.send({ type: "end", outcome: "won", team });
}

/** @type {(world: World, bot: ActorInfo, rank: number) => void} A team's second bot keeps to its own flag. */
function command(world, { id, team, x }, rank) {
  const [own, theirs] = [world.vars.flags[team], world.vars.flags[1 - team]];
  /** @type {(at: [number, number], notice?: number) => void} */
  const go = (at, notice = 0) => world.send({ type: "order", actor: id, at, notice });
  const isDefending = rank === 1 || (own.state !== "home" && theirs.state === "carried");
  const goal = world.actor(isDefending ? own.actor : theirs.actor);
  if (theirs.actor === id) go(BASES[team]);
  // Each team raids along its own flank. Head on, they would fight in the middle until time ran out.
  else if (!isDefending && theirs.state === "home" && side(1 - team, x)[0] < 9) go(side(1 - team, 11.5, FLANKS[team]));
  else if (goal) go([Math.round(2 * goal.x) / 2, Math.round(2 * goal.y) / 2], isDefending ? 4 : 1);
}

/** @type {(world: World, team: number, at: [number, number], state: Flag["state"]) => Flag} */
const plant = (world, team, at, state) => ({ actor: world.spawn({ actor: `${TEAMS[team]}_flag`, team, at }), state });

/** @type {(world: World, phase: Vars["phase"], news: string) => void} */
function enter(world, phase, news) {
  Object.assign(world.vars, { phase, seconds: SECONDS[phase] });
  announce(world, news);
}

/** @type {(world: World, data: string) => void} */
const announce = (world, data) => world.send({ type: "signal", name: "news", data });
