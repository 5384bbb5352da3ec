// `npm test`: sets up what is missing, runs the suites, and adds up their results.
import { parseArgs } from "node:util";
import { formatCounts, judge, sumCounts } from "./lib/counts.js";
import { announce, attempt, main, pick } from "./lib/shell.js";
import { SUITES } from "./lib/suites.js";

const HELP = `Sets up what is missing and runs the suites that are named. Without a name, it runs all but wasm, which --full adds.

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

  const isUsual = positionals.length === 0 && !values.full;
  const suites = pick(SUITES, positionals, "suite").filter(({ isSlow }) => !(isSlow && isUsual));
  for (const need of new Set(suites.flatMap(({ needs }) => needs))) await need();
  // The browser suite takes as long as all the others, so it runs beside them, and is shown at the end.
  const aside = suites.length > 1 ? suites.find(({ name }) => name === "browser") : undefined;
  const asideResult = aside && runSuite(aside, { isShown: false });
  const results = [];
  for (const suite of suites.filter((suite) => suite !== aside)) results.push(await runSuite(suite, { isShown: true }));
  if (asideResult) {
    announce(`The ${aside.name} suite, which ran meanwhile`);
    const result = await asideResult;
    process.stdout.write(result.output);
    results.push(result);
  }

  announce("Results");
  for (const { name, counts, remark, seconds } of results) {
    console.log(`${name} suite, ${seconds} s: ${formatCounts(counts)}${remark ? ` (${remark})` : ""}`);
  }
  const total = sumCounts(results.map(({ counts }) => counts));
  console.log(formatCounts(total));
  if (total.failed > 0) process.exitCode = 1;
});

/**
 * @param {import("./lib/suites.js").Suite} suite
 * @param {{ isShown: boolean }} options
 */
async function runSuite({ name, call, count }, { isShown }) {
  if (isShown) announce(`The ${name} suite`);
  const { command, env } = call();
  const startedAt = performance.now();
  let output = "";
  const onOutput = (/** @type {string} */ text) => {
    output += text;
    if (isShown) process.stdout.write(text);
  };
  const exitedWell = await attempt(command, { env, onOutput });
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  return { name, output, seconds, ...judge(count(output), exitedWell) };
}
