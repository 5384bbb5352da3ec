// `npm run bench`: runs the benchmarks that are named, or all of them, against a release build.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cargoBenchmarks } from "./lib/cargo.js";
import { needNodeModules } from "./lib/node-modules.js";
import { refreshPkg } from "./lib/pkg.js";
import { main, pick, ROOT, runAll } from "./lib/shell.js";
import { needChromium, needRust } from "./lib/toolchain.js";

const HELP = `Runs the benchmarks that are named, or all of them, and fails if one misses its target.

Usage: npm run bench -- [NAME...]

  NAME    That of a file in benches/, such as peers.
  --help  Show this text.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  await needRust();
  // What several benchmarks share, and the pages that they open, are in folders below.
  const scripts = readdirSync(join(ROOT, "benches"))
    .filter((file) => file.endsWith(".js"))
    .map((file) => ({ name: file.split(".")[0], command: [process.execPath, join("benches", file)] }));
  const crates = cargoBenchmarks().map((name) => ({
    name,
    command: ["cargo", "bench", "--all-features", `--bench=${name}`],
  }));

  const benchmarks = pick([...scripts, ...crates], positionals, "benchmark");
  if (benchmarks.some((benchmark) => scripts.includes(benchmark))) {
    await needNodeModules();
    await needChromium();
    await refreshPkg({ allowDev: false });
  }
  await runAll(benchmarks);
});
