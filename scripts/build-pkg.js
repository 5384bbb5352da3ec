// `npm run build:pkg`: compiles the crate into pkg/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { main, ROOT, run, ScriptError } from "./lib/shell.js";

const BUILDS = [
  { name: "game", folder: "pkg", outName: "runemason", features: [] },
  { name: "cli", folder: "pkg/cli", outName: "runemason_cli", features: ["--no-default-features", "--features=bake"] },
];

await main(async () => {
  const { values } = parseArgs({ options: { dev: { type: "boolean" }, only: { type: "string" } } });
  const builds = BUILDS.filter(({ name }) => name === (values.only ?? name));
  if (builds.length === 0) throw new ScriptError(`--only takes game or cli, not "${values.only}".`);
  for (const { folder, outName, features } of builds) {
    const profile = values.dev ? ["--dev", "--no-opt"] : ["--release"];
    const quick = ["opt-level=1", "debug=false"].map((setting) => `--config=profile.dev.package.runemason.${setting}`);
    await run([
      ...["wasm-pack", "build", "--target=web", "--mode=no-install", "--no-pack", ...profile],
      ...[`--out-dir=${folder}`, `--out-name=${outName}`, ".", "--", ...features, ...(values.dev ? quick : [])],
    ]);
    rmSync(join(ROOT, folder, ".gitignore"), { force: true });
  }
});
