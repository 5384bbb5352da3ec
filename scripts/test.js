// `npm test`: sets up what is missing, runs the suites, and adds up their results.
import { parseArgs } from "node:util";
import { formatCounts, judge, sumCounts } from "./lib/counts.js";
import { announce, attempt, main, pick } from "./lib/shell.js";
import { SUITES } from "./lib/suites.js";

const HELP = `Sets up what is missing and runs the suites that are named, or all of them.

Usage: npm test -- [SUITE...] [--full]

  SUITE   One of: ${SUITES.map(({ name }) => name).join(", ")}.
  --full  Run the long sweeps whole, as \`npm run test:full\` does.
  --help  Show this text.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { full: { type: "boolean" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  if (values.full) process.env.RUNEMASON_FULL = "1";

  const suites = pick(SUITES, positionals, "suite");
  for (const need of new Set(suites.flatMap(({ needs }) => needs))) await need();
  const results = [];
  for (const suite of suites) results.push(await runSuite(suite));

  announce("Results");
  for (const { name, counts, remark, seconds } of results) {
    console.log(`${name} suite, ${seconds} s: ${formatCounts(counts)}${remark ? ` (${remark})` : ""}`);
  }
  const total = sumCounts(results.map(({ counts }) => counts));
  console.log(formatCounts(total));
  if (total.failed > 0) process.exitCode = 1;
});

/** @param {import("./lib/suites.js").Suite} suite */
async function runSuite({ name, call, count }) {
  announce(`The ${name} suite`);
  const { command, env } = call();
  const startedAt = performance.now();
  let output = "";
  const exitedWell = await attempt(command, { env, onOutput: (text) => (output += text) });
  return { name, ...judge(count(output), exitedWell), seconds: Math.round((performance.now() - startedAt) / 1000) };
}
