// The two wasm builds of the crate, and how wasm-pack is called for each. pkg/ counts this file among its inputs.
import { sourceFolders } from "./cargo.js";

export const WASM_BUILDS = {
  game: { folder: "pkg", outName: "runemason", features: [] },
  cli: { folder: "pkg/cli", outName: "runemason_cli", features: ["--no-default-features", "--features=bake"] },
};

// Laid over the dev profile, and not a profile of its own, so that the tests' compiled dependencies serve here too.
const DEV_SETTINGS = ["opt-level=1", "debug=false"].map(
  (setting) => `--config=profile.dev.package.runemason.${setting}`,
);

/**
 * @param {keyof typeof WASM_BUILDS} part
 * @param {boolean} dev
 * @returns {{ command: string[], env: Record<string, string> }}
 */
export function wasmPackCall(part, dev) {
  const { folder, outName, features } = WASM_BUILDS[part];
  const build = ["wasm-pack", "build", "--target=web", "--mode=no-install", "--no-pack"];
  const output = [`--out-dir=${folder}`, `--out-name=${outName}`];
  if (dev)
    return { command: [...build, ...output, "--dev", "--no-opt", ".", "--", ...features, ...DEV_SETTINGS], env: {} };

  const flags = sourceFolders().map(([path, name]) => `--remap-path-prefix=${path}=${name}`);
  return {
    command: [...build, ...output, "--release", ".", "--", ...features],
    env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  };
}
