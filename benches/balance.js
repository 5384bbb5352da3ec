// Who wins the campaign's levels: a scripted player, with parts of its play switched off.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { STRATEGIES } from "./balance/strategies.js";
import { judge } from "./lib/figures.js";

/** @import { Row, Strategy } from "./balance/strategies.js" */
/** @import { Result } from "./balance/worker.js" */

const HELP = `Usage: node benches/balance.js [OPTIONS]

  --strategy A,B  Of ${Object.keys(STRATEGIES).join(", ")}.
  --hero NAME     Only that hero.
  --only A,B      Only those spells, defences or items.
  --levels 6,39   In place of each strategy's own.
  --seeds N       Games on each level. Default 1.
  --jobs N        Games at once. By default, one for each core.`;

const { values } = parseArgs({
  options: {
    strategy: { type: "string" },
    hero: { type: "string" },
    only: { type: "string" },
    levels: { type: "string" },
    seeds: { type: "string", default: "1" },
    jobs: { type: "string", default: String(availableParallelism()) },
    help: { type: "boolean", short: "h" },
  },
});
const names = values.strategy?.split(",") ?? Object.keys(STRATEGIES);
const levels = values.levels?.split(",").map(Number);
const [seeds, jobs] = [values.seeds, values.jobs].map(Number);

/** @param {Strategy} strategy */
const narrowed = ({ rows }) =>
  rows
    .filter(({ hero, only = "" }) => hero === (values.hero ?? hero) && (values.only?.split(",").includes(only) ?? true))
    .map((row) => ({
      ...row,
      levels: [...new Set(levels?.filter((level) => level >= (row.first ?? 1)) ?? row.levels)],
    }))
    .filter((row) => row.levels.length > 0);

const isCounts = [seeds, jobs, ...(levels ?? [])].every((count) => Number.isInteger(count) && count > 0);
const isKnown = names.every((name) => Object.hasOwn(STRATEGIES, name));
if (values.help || !isCounts || !isKnown || names.every((name) => narrowed(STRATEGIES[name]).length === 0)) {
  console.log(values.help ? HELP : `Those options leave nothing to play.\n\n${HELP}`);
  process.exit(values.help ? 0 : 2);
}

const workers = Array.from({ length: jobs }, () => new Worker(new URL("balance/worker.js", import.meta.url)));

/**
 * @param {Row[]} rows
 * @returns {Promise<(Result & { row: Row, level: number })[]>}
 */
async function playAll(rows) {
  const games = rows.flatMap((row) =>
    row.levels.flatMap((level) => Array.from({ length: seeds }, (_, index) => ({ row, level, seed: index + 1 }))),
  );
  /** @param {Worker} worker */
  const work = async (worker) => {
    const results = [];
    for (let game = games.shift(); game; game = games.shift()) {
      const { row, level, seed } = game;
      worker.postMessage({ level, seed, hero: row.hero, ...row.habits });
      results.push({ row, level, ...(await once(worker, "message"))[0] });
    }
    return results;
  };
  return (await Promise.all(workers.map(work))).flat();
}

/** @param {number[]} figures */
const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
/** @param {Result[]} results */
const winRate = (results) => 100 * mean(results.map(({ won }) => Number(won)));

/** @param {Result[]} results */
function summary(results) {
  const wins = results.filter(({ won }) => won);
  const how =
    wins.length > 0
      ? `${Math.round(100 * mean(wins.map(({ margin }) => margin)))}%`
      : `n${Math.max(...results.map(({ night }) => night))}`;
  return `${wins.length}/${results.length} ${how}`.padEnd(8);
}

console.log(
  "Each level has its wins, then the least life that the runestone had in them, or else the latest night reached.",
);
let wave = 0;
for (const name of names) {
  const { about, target } = STRATEGIES[name];
  const rows = narrowed(STRATEGIES[name]);
  if (rows.length === 0) continue;
  console.log(`\n${name}: ${about}`);
  const results = await playAll(rows);
  const rates = rows.map((row) => {
    const own = results.filter((result) => result.row === row);
    const cells = row.levels.map(
      (level) => `${String(level).padStart(3)}: ${summary(own.filter((it) => it.level === level))}`,
    );
    console.log(
      `  ${(row.only ?? row.hero).padEnd(17)}${winRate(own).toFixed(0).padStart(3)}%  ${cells.join(" ").trimEnd()}`,
    );
    return winRate(own);
  });
  wave = Math.max(wave, ...results.map((result) => result.wave));
  if (target && "atLeast" in target) judge("  The worst of these wins", Math.min(...rates), { ...target, unit: "%" });
  else if (target) judge("  The best of these wins", Math.max(...rates), { ...target, unit: "%" });
}
console.log();
judge("The largest wave", wave, { atMost: 160, unit: "monsters" });
await Promise.all(workers.map((worker) => worker.terminate()));
