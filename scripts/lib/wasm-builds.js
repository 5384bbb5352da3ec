// The wasm builds of the crate, and all that decides their output. pkg/ counts this file among its inputs.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFolders } from "./cargo.js";
import { ROOT, ScriptError } from "./shell.js";
import { LATE_PART_DECLARATION, splitWasm, withLatePart } from "./wasm-split.js";

/** @typedef {keyof typeof WASM_BUILDS} WasmPart */

const WASM_BUILDS = {
  // Every player downloads the game. docs/performance.md weighs the levels of optimisation.
  game: { folder: "pkg", outName: "runemason", features: [], level: '"s"', codegen: ["-Ctarget-feature=+simd128"] },
  cli: {
    folder: "pkg/cli",
    outName: "runemason_cli",
    features: ["--no-default-features", "--features=bake"],
    level: 3,
    codegen: [],
  },
  // A player downloads this too, if the game has sprites.
  sheets: {
    folder: "pkg/sheets",
    outName: "runemason_sheets",
    features: ["--no-default-features", "--features=sheets"],
    level: '"s"',
    codegen: ["-Ctarget-feature=+simd128"],
  },
};

// Laid over the dev profile, since wasm-pack knows no other.
const DEV_SETTINGS = ["opt-level=1", "debug=false"].map(
  (setting) => `--config=profile.dev.package.runemason.${setting}`,
);

/**
 * @param {WasmPart} part
 * @param {boolean} dev
 * @returns {{ command: string[], env: Record<string, string> }}
 */
export function wasmPackCall(part, dev) {
  const { folder, outName, features, level, codegen } = WASM_BUILDS[part];
  const build = ["wasm-pack", "build", "--target=web", "--mode=no-install", "--no-pack"];
  const output = [`--out-dir=${folder}`, `--out-name=${outName}`];
  if (dev)
    return { command: [...build, ...output, "--dev", "--no-opt", ".", "--", ...features, ...DEV_SETTINGS], env: {} };

  const flags = [...sourceFolders().map(([path, name]) => `--remap-path-prefix=${path}=${name}`), ...codegen];
  // The game is optimised as it is split.
  if (part === "game") build.push("--no-opt");
  return {
    command: [...build, ...output, "--release", ".", "--", ...features, `--config=profile.release.opt-level=${level}`],
    env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  };
}

/**
 * Makes what wasm-pack wrote fit to ship, and lists it.
 * @param {WasmPart} part
 * @param {boolean} dev
 */
export async function finishOutputs(part, dev) {
  const { folder, outName } = WASM_BUILDS[part];
  const output = (/** @type {string} */ suffix) => join(ROOT, folder, outName + suffix);
  // It would hide pkg/ from git and from `npm pack`.
  rmSync(join(ROOT, folder, ".gitignore"), { force: true });
  // The shell never uses these, and they fail to compile for a user whose TypeScript target is below ESNext.
  const declarations = readFileSync(output(".d.ts"), "utf8").replace(/^ *\[Symbol\.dispose\].*\n/gm, "");
  const [glue, outputs] = [
    withoutInlining(readFileSync(output(".js"), "utf8")),
    [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"],
  ];
  const isSplit = part === "game";
  writeFileSync(output(".d.ts"), isSplit ? declarations + LATE_PART_DECLARATION : declarations);
  writeFileSync(output(".js"), isSplit ? withLatePart(glue) : glue);
  if (isSplit) await splitWasm(output("_bg.wasm"), output("_late.wasm"), dev);
  return [...outputs, ...(isSplit ? ["_late.wasm"] : [])].map(output);
}

/**
 * Before V8 13 (Node 24), the process aborts if a caller is deoptimised during an inlined wasm call that returns an
 * object. V8 inlines only a call whose target it knows to be wasm, so the glue calls each export through a proxy.
 * @param {string} glue
 */
function withoutInlining(glue) {
  const patched = glue.replace(/\bwasm = (\w+\.exports);/g, "wasm = withoutInlining($1);");
  if (patched === glue) throw new ScriptError("wasm-bindgen's glue no longer takes its exports as expected.");
  return `${patched}
function withoutInlining(exports) {
    const hidden = ([name, value]) => [name, typeof value === "function" ? new Proxy(value, {}) : value];
    return Object.fromEntries(Object.entries(exports).map(hidden));
}
`;
}
