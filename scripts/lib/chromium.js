// Finds the machine's Chromium, and says how tests and benchmarks start it.
import { join } from "node:path";
import { ROOT, readJson, ScriptError, which } from "./shell.js";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

// The flags choose software WebGL2, which gives the same pixels with or without a GPU. They stand in webdriver.json
// so that `wasm-pack test` finds them when it is run by hand.
/** @type {string[]} */
export const CHROMIUM_FLAGS = readJson(join(ROOT, "webdriver.json"))["goog:chromeOptions"].args;

/** The browser that RUNEMASON_CHROMIUM names, or else the first one installed. */
export function findChromium() {
  const setting = process.env.RUNEMASON_CHROMIUM;
  if (!setting) return NAMES.map(which).find(Boolean);
  const path = which(setting);
  if (!path) throw new ScriptError(`RUNEMASON_CHROMIUM is "${setting}", and there is no such program.`);
  return path;
}

/** Chromium without its windows and toolbars, which cost about a second for each test. */
export function findHeadlessShell() {
  return ["chromium-headless-shell", "chrome-headless-shell"].map(which).find(Boolean);
}

/** Options for Playwright's `chromium.launch`. */
export function chromiumLaunchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new ScriptError("Chromium is not on PATH. Install it, or name it in RUNEMASON_CHROMIUM.");
  return { executablePath, args: CHROMIUM_FLAGS };
}

/** The same for the browser suite, which wants to be quick where a benchmark wants to be like a player's browser. */
export function testLaunchOptions() {
  const shell = process.env.RUNEMASON_CHROMIUM ? undefined : findHeadlessShell();
  return {
    executablePath: shell ?? chromiumLaunchOptions().executablePath,
    // Otherwise the page itself is painted by the emulated GPU, which is far slower than Chromium's own software.
    args: [...CHROMIUM_FLAGS, "--disable-gpu-compositing"],
  };
}
