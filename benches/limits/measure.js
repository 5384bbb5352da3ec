// Runs one excess, or one job at a size, and prints its time and how far it raised the process's memory.
import assert from "node:assert/strict";
import { median } from "../lib/figures.js";
import { JOBS } from "./jobs.js";
import { EXCESSES } from "./past.js";
import { loadTools } from "./tools.js";

const [name, size] = process.argv.slice(2);
const tools = await loadTools();

/** @param {() => unknown} work */
async function measure(work) {
  globalThis.gc?.();
  const [before, start] = [process.memoryUsage.rss(), performance.now()];
  await work();
  // The wasm's memory never shrinks, so what is left is also its peak.
  return { ms: performance.now() - start, megabytes: Math.max(0, process.memoryUsage.rss() - before) / 2 ** 20 };
}

const runs = [];
if (size === undefined) {
  const { prepare, refusal } = EXCESSES[name];
  const attempt = await prepare(tools);
  runs.push(await measure(() => assert.rejects(async () => attempt(), refusal)));
} else {
  for (let run = 0; run < 5; run++) runs.push(await measure(await JOBS[name].prepare(tools, Number(size))));
}
const [ms, megabytes] = [median(runs.map((run) => run.ms)), runs[0].megabytes];
console.log(JSON.stringify({ ms: Number(ms.toFixed(1)), megabytes: Math.round(megabytes) }));
