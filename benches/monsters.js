// The cost of a tick among monsters, in the release wasm and through the public API, events included.
import { createWorld } from "../www/shell/index.js";
import { judge } from "./lib/figures.js";
import { MIX, undying } from "./lib/monsters.js";

/** @import { World } from "../www/shell/index.js" */
/** @typedef {[number, number]} Cell */

const WARM_UP_TICKS = 150;
const MEASURED_TICKS = 500;
const TICKS_A_TURN = 25;
const MAZE_SIDE = 24;

/** Numbers from 0 up to 1, the same on every run. */
function seeded() {
  let seed = 1;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/**
 * Two teams mixed at one monster to a cell.
 * @param {World} world
 * @param {number} count
 * @returns {undefined}
 */
function battle(world, count) {
  const [random, side] = [seeded(), Math.sqrt(count)];
  for (let number = 0; number < count; number++) {
    const actor = MIX[Math.floor(number / 2) % MIX.length];
    world.spawn({ actor, at: [random() * side, random() * side], team: number % 2 });
  }
}

/**
 * Builds a maze with one way between any two cells, and gives each cell's open neighbours.
 * @param {World} world
 */
function buildMaze(world) {
  const random = seeded();
  /** @type {Map<string, Cell[]>} */
  const open = new Map([["0,0", []]]);
  /** @type {Cell[]} */
  const trail = [[0, 0]];
  /** @type {(cell: Cell) => Cell[]} */
  const around = ([x, y]) => [
    [x, y - 1],
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
  ];
  const inside = (/** @type {Cell} */ cell) => cell.every((axis) => axis >= 0 && axis < MAZE_SIDE);
  while (trail.length > 0) {
    const here = trail[trail.length - 1];
    const fresh = around(here).filter((cell) => inside(cell) && !open.has(`${cell}`));
    const next = fresh[Math.floor(random() * fresh.length)];
    if (next) {
      open.get(`${here}`)?.push(next);
      open.set(`${next}`, [here]);
      trail.push(next);
    } else {
      trail.pop();
    }
  }
  for (const [name, ways] of open) {
    const [x, y] = name.split(",").map(Number);
    around([x, y]).forEach((neighbour, yaw) => {
      const isOwnSide = yaw === 0 || yaw === 3 || !inside(neighbour);
      if (isOwnSide && !ways.some((way) => `${way}` === `${neighbour}`)) {
        world.send({ type: "place", kind: "fence_foundation", cell: [x, y, 0], yaw, tier: "iron" });
      }
    });
  }
  world.step();
  return (/** @type {Cell} */ cell) => open.get(`${cell}`) ?? [];
}

/**
 * Monsters all over a maze, and a hero who roams it. Gives what steers the hero.
 * @param {World} world
 * @param {number} count
 */
function hunt(world, count) {
  const [waysFrom, random] = [buildMaze(world), seeded()];
  /** @type {(cell: number[]) => Cell} */
  const middleOf = ([x, y]) => [x + 0.5, y + 0.5];
  /** @type {Cell[]} */
  let [last, next] = [[0, 0], waysFrom([0, 0])[0]];
  const hero = world.spawn({ actor: "runner", at: middleOf(last) });
  for (let number = 0; number < count; number++) {
    const cell = [random(), random()].map((share) => 4 + Math.floor(share * (MAZE_SIDE - 4)));
    world.spawn({ actor: MIX[number % MIX.length], at: middleOf(cell), team: 1 });
  }
  return () => {
    const [{ x, y }, [toX, toY]] = [world.actor(hero) ?? { x: 0, y: 0 }, middleOf(next)];
    if (Math.hypot(toX - x, toY - y) < 0.15) {
      const onward = waysFrom(next).filter((cell) => `${cell}` !== `${last}`);
      [last, next] = [next, onward[Math.floor(random() * onward.length)] ?? last];
    }
    world.send({ type: "move", actor: hero, direction: [(toX - x) * 100, (toY - y) * 100] });
  };
}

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
  let hits = 0;
  return {
    /** @param {number} ticks */
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        beforeTick?.();
        const began = performance.now();
        const events = world.step();
        times.push(performance.now() - began);
        if (times.length > WARM_UP_TICKS) hits += events.filter((event) => event.type === "hit").length;
      }
    },
    finish() {
      world.destroy();
      const sorted = times.slice(WARM_UP_TICKS).sort((a, b) => a - b);
      const rounded = (/** @type {number} */ number) => Number(number.toFixed(3));
      return {
        name,
        "median ms": rounded(sorted[MEASURED_TICKS / 2]),
        "mean ms": rounded(sorted.reduce((sum, time) => sum + time) / MEASURED_TICKS),
        "99th percentile": rounded(sorted[MEASURED_TICKS * 0.99]),
        "worst, from cold": rounded(Math.max(...times)),
        "hits a tick": rounded(hits / MEASURED_TICKS),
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
judge("2,000 fighting", many, { atMost: 4, unit: "ms a tick" });
judge("2,000 against 200", many / few, { atMost: 12, unit: "times as long" });
