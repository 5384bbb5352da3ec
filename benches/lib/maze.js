// A maze, with monsters that hunt a hero through it.
import { MIX, seeded } from "./monsters.js";

/** @import { World } from "../../www/shell/index.js" */
/** @typedef {[number, number]} Cell */

const MAZE_SIDE = 24;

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
export function hunt(world, count) {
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
