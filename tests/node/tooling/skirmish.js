// A game whose rules use much of the API at random: for the properties that hold whatever rules do.
import { blow, CELL, kitWith, onEach } from "./kit.js";

export const content = kitWith({
  games: {
    skirmish: {
      heroes: ["ranger"],
      levels: ["flat"],
      teams: 2,
      starts: [
        [-3, 0],
        [3, 0],
      ],
      items: { bone: 30, berry: 3 },
      experience: { first: 5, step: 5, top: 9 },
      respawn: 15,
      day: { ticks: 96 },
    },
  },
  actors: {
    ranger: { extend: "ranger", bag: 6, skills: ["jab", "dart"] },
    biter: { extend: "biter", life: 8, corpse: 5, experience: 3, drops: [{ table: "loot", count: [1, 2] }] },
    gun: { life: 20, skills: ["dart"] },
  },
  skills: {
    dart: { trigger: { auto: { every: 6 } }, aim: { unit: { range: 6 * CELL } }, effects: [{ missile: "dart" }] },
  },
  missiles: { dart: { speed: 400, ticks: 30, radius: 100, homing: 20, onHit: [{ damage: { amount: [2, 5] } }] } },
  items: {
    club: { extend: "club", affixes: { from: ["stout"] } },
    spark: { onPickUp: [{ experience: 2 }], dropTicks: 20 },
  },
  affixes: { stout: { modifiers: [{ stat: "maxLife", flat: 20 }], roll: [100, 1000] } },
  tables: { loot: { entries: [{ item: "bone", count: [1, 4], weight: 3 }, { item: "club" }, { item: "spark" }, {}] } },
  recipes: { club: { takes: { bone: 3 }, makes: { club: 1 }, ticks: 7 } },
  pieces: {
    tower: { extend: "pillar", actor: "gun", tiers: { wood: null, bony: { life: 50, cost: { bone: 2 } } } },
    crate: { extend: "barrel", tiers: { wood: null, bony: { life: 50, cost: { bone: 1 } } } },
  },
});

/** One of the things that a player may ask for. */
export function playersCommand(below, actor) {
  const [item, piece] = [["bone", "berry", "club", 0, 1][below(5)], 1 + below(4)];
  const commands = [
    { type: "move", direction: [below(3) - 1, below(3) - 1] },
    { type: "signal", name: "buy", data: { count: 1 + below(3) } },
    { type: "place", kind: ["tower", "crate"][below(2)], cell: [(actor === 1 ? -4 : 4) + below(2), below(5) - 2, 0] },
    { type: "craft", recipe: "club" },
    { type: ["use", "equip"][below(2)], item },
    { type: "drop", item, count: 1 },
    { type: ["store", "withdraw"][below(2)], piece, item, count: 1 },
    { type: "undo" },
  ];
  return { ...commands[below(commands.length)], actor };
}

function hostsCommand(world) {
  const [actors, at] = [
    world.actorsInRange({ center: [0, 0], radius: 30 }),
    [world.random(9) - 4, world.random(9) - 4],
  ];
  const actor = actors[world.random(actors.length || 1)] ?? 1;
  const commands = [
    { type: "damage", target: actor, amount: 1 + world.random(80) },
    { type: "heal", target: actor, amount: 5 },
    { type: "teleport", actor, at },
    { type: "order", actor, at, notice: 1 },
    { type: "setStat", actor, stat: "missileCount", flat: 1, add: true },
    { type: "teach", actor, skill: "dart" },
    { type: "runEffects", actor, effects: [onEach({ circle: { radius: 2 * CELL } }, blow(3))] },
    { type: "give", item: "club", at },
  ];
  return commands[world.random(commands.length)];
}

export const rules = {
  version: 3,
  start(world) {
    world.vars = { kills: {}, recent: [], hits: 0 };
    for (const seat of [0, 1]) world.join({ actor: "ranger", seat });
    world.send({ type: "checkpoint" });
  },
  tick(world) {
    if (world.tick % 7 === 0) world.spawn({ actor: "biter", at: [world.random(9) - 4, 3], team: 2 });
    if (world.random(3) === 0) world.send(hostsCommand(world));
  },
  allow: (world, { type }) => (type === "place" && world.random(4) === 0 ? "Not now." : undefined),
  on: {
    hit(world) {
      world.vars.hits++;
    },
    died(world, { kind, killer, killerOwner, at }) {
      const { kills, recent } = world.vars;
      const name = `by ${killerOwner ?? killer}`;
      const count = (kills[name] ?? 0) + 1;
      delete kills[name];
      kills[name] = count;
      if (recent.push({ kind, at }) > 3) recent.shift();
      world.vars.first = Object.keys(kills)[0];
    },
    signal(world, { actor, data: { count } }) {
      const take = { type: "take", from: actor, item: "bone", count: 4 * count };
      world.send({ type: "batch", commands: [take, { type: "give", to: actor, item: "berry", count }] });
    },
    hourChanged(world, { hour }) {
      if (hour === 7) world.send({ type: "changeLevel", level: "flat", restore: world.random(2) === 0 });
    },
  },
};
