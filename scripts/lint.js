// `npm run lint`: runs the formatters' checks, the linters and the type checker, or those that are named.
import { parseArgs } from "node:util";
import { needNodeModules, needServerModules, packageProgram } from "./lib/node-modules.js";
import { main, pick, runAll } from "./lib/shell.js";
import { needRust, WASM_TARGET } from "./lib/toolchain.js";

/** @param {string[]} targets */
const clippy = (...targets) => ["cargo", "clippy", "--all-features", ...targets, "--", "-D", "warnings"];

const HELP = `Runs the checks that are named, or all of them.

Usage: npm run lint -- [CHECK...]

  CHECK   One of: rustfmt, clippy, clippy-wasm, biome, tsc, tsc-server.
  --help  Show this text.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);
  await needNodeModules();
  const allChecks = [
    { name: "rustfmt", command: ["cargo", "fmt", "--check"] },
    { name: "clippy", command: clippy("--all-targets") },
    { name: "clippy-wasm", command: clippy(`--target=${WASM_TARGET}`, "--lib", "--test=wasm") },
    { name: "biome", command: [...packageProgram("@biomejs/biome", "biome"), "check", "--error-on-warnings"] },
    { name: "tsc", command: packageProgram("typescript", "tsc") },
    { name: "tsc-server", command: [...packageProgram("typescript", "tsc"), "--project", "server"] },
  ];
  const checks = pick(allChecks, positionals, "check");
  if (checks.some(({ command }) => command[0] === "cargo")) await needRust();
  if (checks.some(({ name }) => name === "tsc-server")) await needServerModules({ dev: true });
  await runAll(checks);
  console.log("\nNothing to mend.");
});
