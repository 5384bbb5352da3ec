// Builds the parts of pkg/ and records each in the stamp.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { UI_STYLES, writeBundles } from "./bundles.js";
import { filesCompiled, sourceFolders } from "./cargo.js";

import { needNodeModules, packageProgram } from "./node-modules.js";
import { checkOfflineList, writeOfflineList } from "./offline.js";
import { writePageBundle } from "./page-bundle.js";
import { announce, ask, ROOT, run, ScriptError } from "./shell.js";
import { findChanges, PARTS, readStamp, recordBuild } from "./stamp.js";
import { needWasmOpt, needWasmPack } from "./toolchain.js";
import { finishOutputs, wasmPackCall } from "./wasm-builds.js";

const TYPES_FOLDER = join(ROOT, "pkg", "types");

/**
 * @param {import("./stamp.js").Part} part
 * @param {boolean} dev
 */
export function buildPart(part, dev) {
  if (part === "lib") return buildBundles();
  if (part === "page") return buildPage();
  if (part === "content") return buildContent();
  return part === "types" ? buildTypes() : buildWasm(part, dev);
}

/**
 * Rebuilds the parts of pkg/ that no longer match their sources.
 * @param {{ allowDev: boolean }} options Whether a part that was built with --dev may stay so.
 */
export async function refreshPkg({ allowDev }) {
  for (const part of PARTS) {
    const isDev = readStamp(ROOT)[part]?.dev ?? false;
    const reason = isDev && !allowDev ? "it was built with --dev" : findChanges(ROOT, part)[0];
    if (reason) {
      announce(`Rebuilding ${part} in pkg/, because ${reason}`);
      await buildPart(part, isDev && allowDev);
    }
    if (isDev && allowDev) console.log(`Note: ${part} in pkg/ is a --dev build.`);
  }
  if (checkOfflineList(ROOT).length > 0) writeOfflineList(ROOT);
}

/**
 * @param {import("./wasm-builds.js").WasmPart} part
 * @param {boolean} dev
 */
async function buildWasm(part, dev) {
  await needWasmPack();
  if (!dev) await needWasmOpt();
  const { command, env } = wasmPackCall(part, dev);
  const startedAt = Date.now();
  await run(command, { env });

  const outputs = await finishOutputs(part, dev);
  if (!dev) {
    const folders = sourceFolders().map(([path]) => path);
    refuseMachinePaths(outputs, folders);
  }
  const inputs = [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/lib/wasm-builds.js",
    ...(part === "game" ? ["scripts/lib/wasm-split.js", "scripts/lib/wasm-functions.js"] : []),
    ...filesCompiled(dev ? "debug" : "release"),
  ];
  recordBuild(ROOT, part, { dev, inputs, outputs, startedAt });
}

async function buildContent() {
  // It loads the game, which may only just have been built.
  const { compileContent } = await import("./content.js");
  const startedAt = Date.now();
  recordBuild(ROOT, "content", { dev: false, ...(await compileContent()), startedAt });
}

async function buildBundles() {
  await needNodeModules();
  const startedAt = Date.now();
  const outputs = await writeBundles();
  refuseMachinePaths(outputs, [join(ROOT, "node_modules")]);
  recordBuild(ROOT, "lib", {
    dev: false,
    inputs: ["package-lock.json", "scripts/lib/bundles.js", ...UI_STYLES],
    outputs,
    startedAt,
  });
}

async function buildPage() {
  await needNodeModules();
  const startedAt = Date.now();
  const { inputs, outputs } = await writePageBundle();
  refuseMachinePaths(outputs, [join(ROOT, "www")]);
  inputs.push("package-lock.json", "scripts/lib/page-bundle.js");
  recordBuild(ROOT, "page", { dev: false, inputs, outputs, startedAt });
}

/** Declarations for www/shell and www/ui. pkg/types is as deep as those folders, so their paths to pkg/ stay right. */
async function buildTypes() {
  await needNodeModules();
  const tsc = [...packageProgram("typescript", "tsc"), "--project", "tsconfig.types.json"];
  rmSync(TYPES_FOLDER, { recursive: true, force: true });
  const startedAt = Date.now();
  await run(tsc);
  flattenTypes();

  const filesRead = (ask([...tsc, "--listFilesOnly"]) ?? "").split(/\r?\n/).map((file) => resolve(ROOT, file));
  const sources = filesRead.filter((file) => !file.split(sep).includes("node_modules"));
  const outputs = readdirSync(TYPES_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".d.ts"))
    .map((name) => join(TYPES_FOLDER, name));
  refuseMachinePaths(outputs, [join(ROOT, "node_modules"), join(ROOT, "www")]);
  const inputs = ["tsconfig.json", "tsconfig.types.json", ...sources];
  recordBuild(ROOT, "types", { dev: false, inputs, outputs, startedAt });
}

/** Moves the shell's declarations up to pkg/types. All that is public of www/ui is in its index, which joins them. */
function flattenTypes() {
  const [shell, ui] = ["shell", "ui"].map((name) => join(TYPES_FOLDER, name));
  const text = readFileSync(join(ui, "index.d.ts"), "utf8");
  writeFileSync(join(TYPES_FOLDER, "ui.d.ts"), text.replaceAll('"../shell/', '"./'));
  for (const name of readdirSync(shell)) renameSync(join(shell, name), join(TYPES_FOLDER, name));
  for (const folder of [shell, ui]) rmSync(folder, { recursive: true });
}

/**
 * @param {string[]} files
 * @param {string[]} folders
 */
export function refuseMachinePaths(files, folders) {
  for (const file of files) {
    const bytes = readFileSync(file);
    const found = folders.find((folder) => bytes.includes(folder + sep));
    if (found) throw new ScriptError(`${relative(ROOT, file)} holds a path of this machine: ${found}`);
  }
}
