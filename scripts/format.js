// `npm run format`: lays out the Rust, JavaScript, JSON and CSS, and sorts imports.
import { needNodeModules, packageProgram } from "./lib/node-modules.js";
import { main, runAll } from "./lib/shell.js";
import { needRust } from "./lib/toolchain.js";

await main(async () => {
  await needNodeModules();
  await needRust();
  const biome = packageProgram("@biomejs/biome", "biome");
  await runAll([
    { name: "rustfmt", command: ["cargo", "fmt"] },
    { name: "biome", command: [...biome, "check", "--write", "--linter-enabled=false"] },
  ]);
});
