// Input past each limit must be refused quickly, and ten times a job must cost about ten times as much. Each runs in a
// process of its own, under caps on time and memory.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { judge } from "./lib/figures.js";
import { JOBS } from "./limits/jobs.js";
import { EXCESSES } from "./limits/past.js";

const [CAP_SECONDS, CAP_MEGABYTES] = [30, 512];
const WASM_PAGES_IN_MEGABYTE = 16;

/**
 * @param {string[]} args
 * @returns {{ ms: number, megabytes: number }}
 */
function measure(...args) {
  const caps = [
    `--max-old-space-size=${CAP_MEGABYTES}`,
    `--wasm-max-mem-pages=${CAP_MEGABYTES * WASM_PAGES_IN_MEGABYTE}`,
  ];
  const program = fileURLToPath(new URL("limits/measure.js", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...caps, "--expose-gc", program, ...args], {
    encoding: "utf8",
    timeout: CAP_SECONDS * 1000,
  });
  if (status !== 0) throw new Error(`${args.join(", ")}: failed, or passed a cap.\n${stderr.slice(0, 2000)}`);
  return JSON.parse(stdout);
}

const refusals = Object.fromEntries(Object.keys(EXCESSES).map((name) => [name, measure(name)]));
console.table(refusals);
judge("The slowest refusal", Math.max(...Object.values(refusals).map(({ ms }) => ms)), { atMost: 1000, unit: "ms" });

const growth = Object.entries(JOBS).map(([job, { usual }]) => {
  const [small, large] = [usual, 10 * usual].map((size) => measure(job, String(size)));
  const times = Number((large.ms / small.ms).toFixed(1));
  return { job, usual, ms: small.ms, "10x ms": large.ms, times, MB: small.megabytes, "10x MB": large.megabytes };
});
console.table(growth);
// Sorting adds a logarithm, and the larger job fits the caches less well.
judge("Ten times the job takes at worst", Math.max(...growth.map(({ times }) => times)), { atMost: 15, unit: "times" });
// The process's own memory moves by a few megabytes whatever it does.
const memory = growth.map((row) => row["10x MB"] / Math.max(row.MB, 4));
judge("and at worst", Math.max(...memory), { atMost: 15, unit: "times the memory" });
