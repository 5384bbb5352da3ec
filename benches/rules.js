// What a maker's rules add to a tick, when they hear every hit of 2,000 fighting monsters.
// `node benches/rules.js --beside CHECKOUT` also compares a world without rules with another release's.
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createWorld } from "../www/shell/index.js";
import { judge, median } from "./lib/figures.js";
import { battle, undying } from "./lib/monsters.js";

/** @import { Rules } from "../www/shell/index.js" */

const { values } = parseArgs({ options: { beside: { type: "string" }, ticks: { type: "string", default: "500" } } });
const MEASURED_TICKS = Number(values.ticks);
const WARM_UP_TICKS = Math.min(150, MEASURED_TICKS);

/** @type {Rules<{ hits: number, damage: number }>} */
const TOTALS = {
  start(world) {
    world.vars = { hits: 0, damage: 0 };
  },
  on: {
    hit({ vars }, { damage }) {
      vars.hits += 1;
      vars.damage += damage;
    },
  },
};

/** @type {Rules<{ hits: number, by: Record<number, number> }>} */
const BY_ATTACKER = {
  start(world) {
    world.vars = { hits: 0, by: {} };
  },
  on: {
    hit({ vars }, { actor }) {
      vars.hits += 1;
      vars.by[actor] = (vars.by[actor] ?? 0) + 1;
    },
  },
};

/**
 * @param {string} name
 * @param {{ rules?: typeof TOTALS | typeof BY_ATTACKER }} options
 */
async function start(name, options, create = createWorld) {
  const world = await create({ seed: 1, level: "flat", content: [await undying()], ...options });
  battle(world, 2000);
  return { name, world, hits: 0, times: /** @type {number[]} */ ([]) };
}

const scenes = [
  await start("no rules", {}),
  await start("totals in vars", { rules: TOTALS }),
  await start("a count for each attacker", { rules: BY_ATTACKER }),
];
if (values.beside) {
  const other = await import(pathToFileURL(`${values.beside}/www/shell/index.js`).href);
  scenes.push(await start("no rules, in the other release", {}, other.createWorld));
}

// The scenes play the same fight tick by tick, each going first in turn, so that the machine's noise falls on all alike.
for (let tick = 0; tick < WARM_UP_TICKS + MEASURED_TICKS; tick++) {
  for (const place of scenes.keys()) {
    const scene = scenes[(place + tick) % scenes.length];
    const began = performance.now();
    const events = scene.world.step();
    if (tick >= WARM_UP_TICKS) scene.times.push(performance.now() - began);
    scene.hits += events.filter((event) => event.type === "hit").length;
  }
}

const [plain, totals, byAttacker, other] = scenes;
for (const { name, world, hits } of [totals, byAttacker]) {
  if (hits === 0 || hits !== plain.hits || world.vars.hits !== hits)
    throw new Error(`"${name}" did not hear every hit.`);
}
const rounded = (/** @type {number} */ number) => Number(number.toFixed(3));
const rowOf = (/** @type {typeof plain} */ { times, hits }) => ({
  "median ms": rounded(median(times)),
  "mean ms": rounded(times.reduce((sum, time) => sum + time) / times.length),
  "hits a tick": rounded(hits / (WARM_UP_TICKS + MEASURED_TICKS)),
});
console.table(Object.fromEntries(scenes.map((scene) => [scene.name, rowOf(scene)])));

/** @type {(scene: typeof plain, base: typeof plain) => number} The median over the ticks, in percent. */
const added = (scene, base) => 100 * (median(scene.times.map((time, tick) => time / base.times[tick])) - 1);
judge(totals.name, added(totals, plain), { atMost: 30, unit: "% more a tick" });
// A tick that changes `vars` costs in proportion to their size, which here grows to 2,000 keys.
console.log(`${byAttacker.name}: ${added(byAttacker, plain).toFixed(1)} % more a tick`);
if (other) console.log(`no rules, against the other release: ${added(plain, other).toFixed(1)} % more a tick`);
