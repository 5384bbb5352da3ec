// The cost of a tick among monsters, in the release wasm and through the public API.
import { createWorld } from "../www/shell/index.js";
import { judge } from "./lib/figures.js";
import { hunt } from "./lib/maze.js";
import { battle, undying } from "./lib/monsters.js";

/** @import { World } from "../www/shell/index.js" */

const WARM_UP_TICKS = 150;
const MEASURED_TICKS = 500;
const TICKS_A_TURN = 25;

/**
 * @param {string} name
 * @param {(world: World, count: number) => (() => void) | undefined} setUp
 * @param {number} count
 */
async function start(name, setUp, count) {
  const world = await createWorld({ seed: 1, level: "flat", content: [await undying()] });
  const beforeTick = setUp(world, count);
  /** @type {number[]} */
  const times = [];
  return {
    /** @param {number} ticks */
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        beforeTick?.();
        const began = performance.now();
        world.advance();
        times.push(performance.now() - began);
      }
    },
    finish() {
      const hits = world.step(TICKS_A_TURN).filter(({ type }) => type === "hit").length;
      world.destroy();
      const sorted = times.slice(WARM_UP_TICKS).sort((a, b) => a - b);
      const rounded = (/** @type {number} */ number) => Number(number.toFixed(3));
      return {
        name,
        "median ms": rounded(sorted[MEASURED_TICKS / 2]),
        "mean ms": rounded(sorted.reduce((sum, time) => sum + time) / MEASURED_TICKS),
        "99th percentile": rounded(sorted[MEASURED_TICKS * 0.99]),
        "worst, from cold": rounded(Math.max(...times)),
        "hits a tick": rounded(hits / TICKS_A_TURN),
      };
    },
  };
}

/**
 * The scenes take turns, so that the machine's noise falls on all alike.
 * @param {Awaited<ReturnType<typeof start>>[]} scenes
 */
function measure(...scenes) {
  for (let ticks = 0; ticks < WARM_UP_TICKS + MEASURED_TICKS; ticks += TICKS_A_TURN) {
    for (const scene of scenes) scene.run(TICKS_A_TURN);
  }
  return scenes.map((scene) => scene.finish());
}

// The first run is thrown away: it gives the engine time to optimise the wasm.
measure(await start("", battle, 500));
const rows = measure(
  await start("200 fighting", battle, 200),
  await start("2,000 fighting", battle, 2000),
  await start("200 in a maze", hunt, 200),
);
console.table(Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures])));
const [few, many] = rows.map((row) => row["median ms"]);
judge("200 fighting", few, { atMost: 1, unit: "ms a tick" });
judge("2,000 fighting", many, { atMost: 2, unit: "ms a tick" });
judge("2,000 against 200", many / few, { atMost: 12, unit: "times as long" });
