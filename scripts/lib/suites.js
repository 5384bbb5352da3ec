// The test suites: what each needs, how it is run, and how its results are read.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM_FLAGS, findChromium } from "./chromium.js";
import { countCargo, countNode, countPlaywright } from "./counts.js";
import { needFirefox, needGlslang, needWebKit, withDisplay } from "./engines.js";
import { needNodeModules, needServerModules, packageProgram } from "./node-modules.js";
import { refreshPkg } from "./pkg.js";
import { needPostgres, needRedis, needServerNode } from "./services.js";
import { ROOT, ScriptError } from "./shell.js";
import {
  needChromedriver,
  needChromium,
  needRust,
  needWasmPack,
  tryChineseFont,
  tryHeadlessShell,
} from "./toolchain.js";

/**
 * @typedef {object} Suite
 * @property {string} name
 * @property {boolean} [isSlow] It runs only in the full run, or when it is named.
 * @property {(() => Promise<void>)[]} needs
 * @property {() => { command: string[], env?: Record<string, string> }} call
 * @property {(output: string) => import("./counts.js").Counts} count
 */

const needPkg = () => refreshPkg({ allowDev: true });
const inFullRun = (/** @type {() => Promise<void>} */ need) => async () => {
  if (process.env.RUNEMASON_FULL) await need();
};
/** Outside the full run, the tests of what cannot be set up count as skipped. */
const wherePossible = (/** @type {() => Promise<void>} */ need) => () =>
  need().catch((error) => {
    if (process.env.RUNEMASON_FULL || !(error instanceof ScriptError)) throw error;
    console.log(`Some tests will be skipped. ${error.message}`);
  });

/** @type {Suite[]} */
export const SUITES = [
  { name: "native", needs: [needRust], call: nativeCall, count: countCargo },
  // Its tools and its build take minutes, and the browser suite draws through the same renderer.
  {
    name: "wasm",
    isSlow: true,
    needs: [needWasmPack, needChromium, needChromedriver],
    call: wasmCall,
    count: countCargo,
  },
  { name: "node", needs: [needNodeModules, needPkg], call: () => nodeCall("node"), count: countNode },
  {
    name: "server",
    needs: [needNodeModules, needPkg, needServerNode, needServerModules, needPostgres, needRedis],
    // Its tests mostly wait, so several files run at once however few the cores.
    call: () => nodeCall("server", "--test-concurrency=3"),
    count: countNode,
  },
  {
    name: "browser",
    needs: [
      ...[needNodeModules, needPkg, needChromium, tryHeadlessShell, inFullRun(tryChineseFont)],
      ...[needServerNode, needServerModules],
    ],
    call: () => ({ command: [...packageProgram("@playwright/test", "playwright"), "test"] }),
    count: countPlaywright,
  },
  {
    name: "engines",
    needs: [
      ...[needNodeModules, needPkg, needChromium],
      ...[needFirefox, needWebKit].map(wherePossible),
      ...[needGlslang, needServerNode, needServerModules].map(inFullRun),
    ],
    call: () => ({ command: withDisplay(nodeCall("engines", "--test-concurrency=1").command) }),
    count: countNode,
  },
];

function nativeCall() {
  // Only the tests of real game files are ignored, so that they count as skipped where there are none.
  const flags = process.env.RUNEMASON_D2_FILES ? ["--", "--include-ignored"] : [];
  // The few unit tests in src cost a second build of the whole crate.
  const targets = process.env.RUNEMASON_FULL ? [] : ["--test=native"];
  return { command: ["cargo", "test", "--all-features", "--no-fail-fast", ...targets, ...flags] };
}

function wasmCall() {
  // webdriver.json again, with the browser that was found on this machine.
  const settings = join(ROOT, "target", "webdriver.json");
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": { binary: findChromium(), args: CHROMIUM_FLAGS } }));
  // These few tests run in seconds, and optimising their build would take minutes.
  const unoptimised = ["--config=profile.dev.opt-level=0", '--config=profile.dev.package."*".opt-level=0'];
  return {
    command: ["wasm-pack", "test", "--headless", "--chrome", "--mode", "no-install", "--test", "wasm", ...unoptimised],
    env: {
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
      // The defaults of 20 and 5 seconds are too short for software rendering on a busy machine.
      WASM_BINDGEN_TEST_TIMEOUT: "300",
      WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    },
  };
}

/**
 * @param {string} suite
 * @param {string[]} flags
 */
function nodeCall(suite, ...flags) {
  const folder = join("tests", suite);
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  // Given no files, Node would search the whole checkout.
  if (files.length === 0) throw new ScriptError(`${folder} holds no *.test.js file.`);
  return {
    command: [process.execPath, "--test", "--test-reporter=spec", ...flags, ...files.map((name) => join(folder, name))],
  };
}
