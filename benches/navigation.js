// The worst tick while monsters look for ways through a great fort and a maze: from cold, after a load, and as walls change.
import { createWorld } from "../www/shell/index.js";
import { judge, median } from "./lib/figures.js";
import { hunt } from "./lib/maze.js";
import { undying } from "./lib/monsters.js";

/** @import { World } from "../www/shell/index.js" */
/** @typedef {(world: World) => (() => void) | undefined} Scene Sets a world up, and gives what to do before each tick. */

const RUNS = 5;
const TICKS_A_STAGE = 400;
const TICKS_A_CHANGE = 20;
const [FORT_SIDE, STOREYS] = [15, 5];
const WAVE = ["ghoul", "ghoul", "crawler", "archer", "caster", "brute", "scarab", "spitter", "imp", "rimehulk"];

/**
 * 3,600 pieces, and a wave from four sides that is after a hero in the middle of the top storey.
 * @param {string} inner What divides the cells: walls must be broken, and door frames make every place reachable.
 * @returns {Scene}
 */
const siege = (inner) => (world) => {
  for (let z = 0; z <= STOREYS; z++) {
    for (let index = 0; index < FORT_SIDE ** 2; index++) {
      const [x, y] = [index % FORT_SIDE, Math.floor(index / FORT_SIDE)];
      const place = (/** @type {string} */ kind, storey = z, yaw = 0) =>
        world.send({ type: "place", kind, cell: [x, y, storey], yaw, tier: "iron" });
      if (z === 0) {
        place("foundation");
        continue;
      }
      for (const yaw of [0, 3]) place(inner, z, yaw);
      const isLadderShaft = x === y && x === (z % 2 ? 2 : FORT_SIDE - 3);
      place(isLadderShaft ? "hatch_frame" : "ceiling", z + 1);
      if (isLadderShaft) place("ladder", z, 1);
    }
  }
  world.step();
  if (world.pieces().length < 3600) throw new Error(`The fort has only ${world.pieces().length} pieces.`);
  world.spawn({ actor: "runner", at: [FORT_SIDE / 2, FORT_SIDE / 2, STOREYS] });
  for (let number = 0; number < 120; number++) {
    const [angle, distance] = [((number % 4) * Math.PI) / 2 + number / 400, 18 + (number % 7)];
    const at = [Math.cos(angle), Math.sin(angle)].map((share) => FORT_SIDE / 2 + share * distance);
    world.spawn({ actor: WAVE[number % WAVE.length], at: [at[0], at[1]], team: 1 });
  }
  return undefined;
};

/** @type {Record<string, Scene>} */
const SCENES = {
  "a fort of walls": siege("wall"),
  "a fort of door frames": siege("door_frame"),
  "a maze": (world) => hunt(world, 200),
};

/**
 * Each stage's times, tick by tick.
 * @param {Scene} scene
 */
async function run(scene) {
  const content = [await undying()];
  let world = await createWorld({ seed: 1, level: "flat", content });
  const steer = scene(world);
  const stage = (/** @type {(() => void) | undefined} */ beforeTick) =>
    Array.from({ length: TICKS_A_STAGE }, () => {
      beforeTick?.();
      const began = performance.now();
      world.step();
      return performance.now() - began;
    });

  const cold = stage(steer);
  const changing = stage(() => {
    steer?.();
    if (world.tick % TICKS_A_CHANGE > 0) return;
    const walls = world.pieces().filter(({ kind }) => /wall|door_frame|fence/.test(kind));
    const { id, kind, cell, yaw } = walls[(world.tick * 7919) % walls.length];
    world.send({ type: "remove", piece: id });
    if (world.tick % (2 * TICKS_A_CHANGE) === 0) world.send({ type: "place", kind, cell, yaw });
  });
  const save = world.save();
  world.destroy();
  world = await createWorld({ save, content });
  const loaded = stage(undefined);
  world.destroy();
  return { "from cold": cold, "as walls change": changing, "after a load": loaded };
}

for (const [name, scene] of Object.entries(SCENES)) {
  /** @type {[stage: string, times: number[]][][]} */
  const runs = [];
  for (let count = 0; count < RUNS; count++) runs.push(Object.entries(await run(scene)));
  for (const [index, [stage, times]] of runs[0].entries()) {
    // Every run has the same ticks, so each tick's median leaves out the machine's noise and nothing else.
    const ticks = times.map((_, tick) => median(runs.map((stages) => stages[index][1][tick])));
    judge(`${name}, ${stage}`, Math.max(...ticks), {
      atMost: 10,
      unit: `ms at worst, ${median(ticks).toFixed(2)} usually`,
    });
  }
}
