// The worst tick of the campaign's last nights, at a fort with every kind of defence. `--runs N` shortens the run.
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createWorld } from "../www/shell/index.js";
import { judge, median } from "./lib/figures.js";

/** @import { World } from "../www/shell/index.js" */

/** The bosses' levels of the last three acts. */
const LEVELS = [102, 108, 136];
const [HEROES, TICKS, FEWEST_DEFENCES] = [4, 1500, 20];
const TOWERS = ["ballista", "catapult", "storm_spire", "frost_ward", "ballista", "mending_totem"];
const TRAPS = ["spikes", "fire_trap", "spring_trap", "decoy"];
const FACES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const { values } = parseArgs({ options: { runs: { type: "string", default: "5" } } });

/** The campaign with only its last night, and a runestone that outlasts it. */
async function lastNight() {
  const read = async (/** @type {string} */ name) =>
    JSON.parse(await readFile(new URL(`../www/assets/content/${name}.json`, import.meta.url), "utf8"));
  const [{ sieges }, { actors }] = [await read("modes"), await read("landmarks")];
  return {
    version: 1,
    actors: { runestone: { ...actors.runestone, life: 50_000 } },
    sieges: { keep: { ...sieges.keep, nights: sieges.keep.nights.slice(-1) } },
  };
}

/**
 * Walls round 5 x 5 cells, with towers on the roof and traps outside.
 * @param {World} world
 */
function fortify(world) {
  const [x, y, z] = (world.level.heart ?? []).map(Math.floor);
  /** @type {(kind: string, dx: number, dy: number, dz: number, yaw?: number) => void} */
  const place = (kind, dx, dy, dz, yaw = 0) => {
    const offset = [...TOWERS, ...TRAPS].includes(kind)
      ? { offset: /** @type {[number, number, number]} */ ([4, 4, 0]) }
      : {};
    world.send({ type: "place", kind, cell: [x + dx, y + dy, z + dz], yaw, tier: "iron", team: 0, ...offset });
  };
  const sides = FACES.flatMap(([dx, dy], yaw) =>
    [-2, -1, 0, 1, 2].map((along) => ({ yaw, along, dx: 2 * dx + along * dy, dy: 2 * dy - along * dx })),
  );
  for (const { dx, dy, yaw } of sides) {
    place("fence_foundation", dx, dy, 0, yaw);
    for (const dz of [1, 2]) place("wall", dx, dy, dz, yaw);
  }
  const roof = sides.filter(({ along }) => along < 2);
  for (const { dx, dy } of roof) place("ceiling", dx, dy, 3);
  for (const [index, { dx, dy, yaw }] of roof.entries()) {
    place(TOWERS[index % TOWERS.length], dx, dy, 3, yaw);
    const [out, over] = [dx + FACES[yaw][0], dy + FACES[yaw][1]];
    if (index % 2) continue;
    place("foundation", out, over, 0);
    place(TRAPS[(index / 2) % TRAPS.length], out, over, 1);
  }
  const built = world.step().filter((event) => event.type === "placed" && [...TOWERS, ...TRAPS].includes(event.kind));
  if (built.length < FEWEST_DEFENCES) throw new Error(`The fort has only ${built.length} defences.`);
  return built.length;
}

/**
 * The times of a night's ticks, from the one that calls it.
 * @param {number} level
 */
async function run(level) {
  const world = await createWorld({ mode: "campaign", level, seed: level, content: await lastNight() });
  const heroes = Array.from({ length: HEROES }, (_, seat) => world.join({ actor: "warden", seat }));
  world.step();
  const defences = fortify(world);
  for (const actor of heroes) world.send({ type: "ready", actor });
  const times = [];
  let [monsters, hits] = [0, 0];
  do {
    const began = performance.now();
    const events = world.step();
    times.push(performance.now() - began);
    monsters = Math.max(monsters, world.mode()?.monsters ?? 0);
    hits += events.filter(({ type }) => type === "hit").length;
  } while (times.length < TICKS && world.mode()?.phase === "night");
  world.destroy();
  if (hits === 0) throw new Error(`Nothing fought in level ${level}.`);
  return { times, about: `${defences} defences, ${monsters} monsters and ${hits} hits in ${times.length} ticks` };
}

for (const level of LEVELS) {
  /** @type {Awaited<ReturnType<typeof run>>[]} */
  const runs = [];
  for (let count = 0; count < Number(values.runs); count++) runs.push(await run(level));
  // Every run has the same ticks, so each tick's median leaves out the machine's noise and nothing else.
  const ticks = runs[0].times.map((_, tick) => median(runs.map(({ times }) => times[tick])));
  const worst = Math.max(...ticks);
  const unit = `ms at worst, on tick ${ticks.indexOf(worst)}; ${median(ticks).toFixed(2)} usually`;
  judge(`Level ${level}, with ${runs[0].about}`, worst, { atMost: 10, unit });
}
