// `npm run fuzz`: runs libFuzzer on the readers that are named, or on all of them.
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { announce, ask, attempt, main, pick, ROOT, run, ScriptError } from "./lib/shell.js";
import { needRust } from "./lib/toolchain.js";

const HELP = `Fuzzes the readers, guided by coverage. It needs a C++ compiler.

Usage: npm run fuzz -- [TARGET...] [--seconds N]

  TARGET       One of those in tests/fuzz/targets. Default: all.
  --seconds N  How long to run each. Default 600.
  --help       Show this text.

An input that panics, takes 20 seconds or needs 1 GB is written to target/fuzz/findings. Mend the fault, and add a
small test of it.`;

const FOLDER = join(ROOT, "target", "fuzz");
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const RUSTFLAGS = [
  "--cfg=fuzzing -Cpasses=sancov-module -Copt-level=2 -Cdebug-assertions",
  ...COVERAGE.map((setting) => `-Cllvm-args=-sanitizer-coverage-${setting}`),
].join(" ");

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seconds: { type: "string", default: "600" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  if (!/^[1-9]\d*$/.test(values.seconds)) throw new ScriptError("--seconds takes a whole number above 0.");
  await needRust();
  const [corpus, findings] = [join(FOLDER, "corpus"), join(FOLDER, "findings")];
  const example = ["--example=fuzz", "--all-features"];
  await run(["cargo", "run", ...example, "--", corpus]);
  // Naming the target keeps the flags away from build scripts.
  const host = ask(["rustc", "--print=host-tuple"]) ?? "";
  await run(["cargo", "build", ...example, `--target=${host}`, `--target-dir=${FOLDER}`], { env: { RUSTFLAGS } });
  mkdirSync(findings, { recursive: true });

  const failed = [];
  const targets = readdirSync(corpus).map((name) => ({ name }));
  for (const { name } of pick(targets, positionals, "target")) {
    announce(name);
    const limits = [`-max_total_time=${values.seconds}`, "-timeout=20", "-rss_limit_mb=1024"];
    const output = ["-verbosity=0", "-print_final_stats=1", `-artifact_prefix=${join(findings, name)}-`];
    const command = [join(FOLDER, host, "debug", "examples", "fuzz"), ...limits, ...output, join(corpus, name)];
    if (!(await attempt(command, { env: { RUNEMASON_TARGET: name } }))) failed.push(name);
  }
  if (failed.length > 0) throw new ScriptError(`Faults were found in: ${failed.join(", ")}. See ${findings}.`);
});
