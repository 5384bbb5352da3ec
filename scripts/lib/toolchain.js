// Sets up the programs that building and testing need. What is on PATH is used if it serves; the rest goes in .toolchain/.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findChromium, findHeadlessShell } from "./chromium.js";
import { announce, ask, attempt, ROOT, ScriptError, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

const RUST_VERSION = "1.96.0";
const OLDEST_WASM_PACK = "0.13";
const OLDEST_BINARYEN = "117";

export const TOOLCHAIN = join(ROOT, ".toolchain");
const CONDA_ENV = join(TOOLCHAIN, "env");
const RUSTUP_HOME = join(TOOLCHAIN, "rustup");
const SYSTEM_PATH = process.env.PATH;

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {() => boolean} serves
 * @property {(() => Promise<boolean>)[]} installers Tried in order, until the tool serves.
 * @property {string} advice What a person can do when none of them works.
 */

/** Rust with the wasm target, clippy and rustfmt. */
export function needRust() {
  const oldest = find(/^rust-version = "(.+)"/m, "Cargo.toml");
  return provide({
    name: `Rust ${oldest} or later with the ${WASM_TARGET} target, clippy and rustfmt`,
    serves: () =>
      isAtLeast(versionOf("rustc"), oldest) &&
      existsSync(ask(["rustc", "--print=target-libdir", `--target=${WASM_TARGET}`]) ?? "") &&
      ["clippy", "fmt"].every((command) => ask(["cargo", command, "--version"])),
    installers: [fromRustup, () => fromConda(`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`)],
    advice: `Install rustup from https://rustup.rs, or micromamba, and run this again.`,
  });
}

/** Rust, wasm-pack, and the wasm-bindgen programs. */
export async function needWasmPack() {
  await needRust();
  await provide({
    name: `wasm-pack ${OLDEST_WASM_PACK} or later`,
    serves: () => isAtLeast(versionOf("wasm-pack"), OLDEST_WASM_PACK),
    installers: [() => fromConda("wasm-pack"), () => fromCargo("wasm-pack")],
    advice: "Install it with `cargo install wasm-pack`.",
  });
  // The programs read a format that only the same version of the crate writes.
  const version = find(/^name = "wasm-bindgen"\r?\nversion = "(.+)"/m, "Cargo.lock");
  await provide({
    name: `wasm-bindgen-cli ${version}`,
    serves: () => ["wasm-bindgen", "wasm-bindgen-test-runner"].every((program) => versionOf(program) === version),
    installers: [() => fromCargo(`wasm-bindgen-cli@${version}`)],
    advice: `Install it with \`cargo install wasm-bindgen-cli@${version}\`.`,
  });
}

export function needWasmOpt() {
  return provide({
    name: `wasm-opt ${OLDEST_BINARYEN} or later`,
    serves: () => isAtLeast(versionOf("wasm-opt"), OLDEST_BINARYEN),
    installers: [() => fromConda("binaryen")],
    advice: "Install Binaryen (`brew install binaryen`, `npm install --global binaryen`), or micromamba.",
  });
}

export function needChromium() {
  return provide({
    name: "Chromium",
    serves: () => Boolean(findChromium()),
    installers: [() => fromApt("chromium", "chromium-driver")],
    advice: "Install it (on Debian, `sudo apt-get install chromium`), or name it or Chrome in RUNEMASON_CHROMIUM.",
  });
}

/** The browser suite is quicker with it, and runs without it. */
export async function tryHeadlessShell() {
  if (!process.env.RUNEMASON_CHROMIUM && !findHeadlessShell()) await fromApt("chromium-headless-shell");
}

/** Without one, the tests of the Chinese text's fit would measure empty boxes. */
export async function tryChineseFont() {
  if (!ask(["fc-list", ":lang=zh"])) await fromApt("fonts-wqy-microhei");
}

export function needChromedriver() {
  return provide({
    name: "chromedriver",
    serves: () => Boolean(which("chromedriver")),
    installers: [() => fromApt("chromium-driver")],
    advice: "Put the one of your browser's version on PATH (on Debian, `sudo apt-get install chromium-driver`).",
  });
}

/** @param {Tool} tool */
export async function provide({ name, serves, installers, advice }) {
  addToolchainToPath();
  if (serves()) return;
  announce(`Setting up ${name}`);
  for (const install of installers) {
    if (!(await install())) continue;
    addToolchainToPath();
    if (serves()) return;
  }
  throw new ScriptError(`This needs ${name}, which could not be set up. ${advice}`);
}

/** .toolchain/ goes first, since it holds only what PATH lacked or had in the wrong version. */
function addToolchainToPath() {
  const rustups = join(RUSTUP_HOME, "toolchains");
  const rusts = existsSync(rustups) ? readdirSync(rustups).filter((name) => name.startsWith(RUST_VERSION)) : [];
  const prefixes = [TOOLCHAIN, ...rusts.map((name) => join(rustups, name)), CONDA_ENV];
  process.env.PATH = [...prefixes.map((prefix) => join(prefix, "bin")), SYSTEM_PATH].join(delimiter);
}

/** Into a home of its own, which leaves the user's toolchains as they are. */
async function fromRustup() {
  if (!which("rustup")) return false;
  const parts = ["--profile=minimal", `--target=${WASM_TARGET}`, "--component=clippy,rustfmt"];
  return attempt(["rustup", "toolchain", "install", RUST_VERSION, ...parts, "--no-self-update"], {
    env: { RUSTUP_HOME },
  });
}

/** @param {string[]} packages */
function fromConda(...packages) {
  return fromCondaInto(CONDA_ENV, packages);
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
export async function fromCondaInto(prefix, packages) {
  if (!which("micromamba")) return false;
  const verb = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  const channel = ["--override-channels", "--channel=conda-forge"];
  return attempt(["micromamba", verb, "--yes", "--quiet", `--prefix=${prefix}`, ...channel, ...packages]);
}

/** @param {string} crate */
export function fromCargo(crate) {
  // Unoptimised, these tools are quick enough and install in a fifth of the time.
  return attempt(["cargo", "install", crate, `--root=${TOOLCHAIN}`], { env: { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" } });
}

/** @param {string[]} packages */
export async function fromApt(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  // One unreachable source fails the update, and the others may still have the packages.
  await attempt(["apt-get", "update", "--quiet"]);
  return attempt(["apt-get", "install", "--yes", "--quiet", ...packages], {
    env: { DEBIAN_FRONTEND: "noninteractive" },
  });
}

/** @param {string} program */
function versionOf(program) {
  return ask([program, "--version"])?.match(/ (\d[\d.]*)/)?.[1];
}

/**
 * @param {string | undefined} version
 * @param {string} oldest
 */
export function isAtLeast(version, oldest) {
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/**
 * The first group of a pattern in one of the checkout's files.
 * @param {RegExp} pattern
 * @param {string} file
 */
function find(pattern, file) {
  const match = readFileSync(join(ROOT, file), "utf8").match(pattern);
  if (!match) throw new ScriptError(`${file} has no line like ${pattern.source}.`);
  return match[1];
}
