// Starts each engine when a test first needs it: Firefox and WebKit through WebDriver, and Chromium through Playwright.
import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { after } from "node:test";
import { testLaunchOptions } from "../../../scripts/lib/chromium.js";
import { findFirefox, findGeckodriver, findWebKitDriver } from "../../../scripts/lib/engines.js";
import { GAME_PATHS, serve } from "../../../scripts/serve.js";
import { makeFolder } from "../../node/tooling/folders.js";

/** A first frame compiles its shaders in software. */
export const PATIENCE = 180_000;
export const OTHER_ENGINES = ["Firefox", "WebKit"];

const DRIVERS = {
  Firefox: {
    find: () => findFirefox() && findGeckodriver(),
    capabilities: () => ({
      "moz:firefoxOptions": { binary: findFirefox(), prefs: { "webgl.force-enabled": true } },
    }),
  },
  WebKit: { find: findWebKitDriver, capabilities: () => ({}) },
};

/** The options of a test in these engines. It runs only in the full run, unless it `isQuick`. */
export function needing(engines, { isQuick = false } = {}) {
  if (!isQuick && !process.env.RUNEMASON_FULL) return { skip: "only in the full run" };
  const driven = engines.filter((engine) => engine in DRIVERS);
  const missing = driven.find((engine) => !DRIVERS[engine].find());
  if (missing) return { skip: `${missing} or its driver is not installed` };
  return { skip: driven.length > 0 && process.platform === "linux" && !process.env.DISPLAY && "there is no display" };
}

const closers = [];
after(async () => {
  for (const close of closers.reverse()) await Promise.resolve().then(close).catch(console.error);
});

let server;
async function siteUrl() {
  server ??= serve({ paths: [...GAME_PATHS, "tests"], packs: [] }).then((it) => closers.push(it.close) && it);
  return (await server).url;
}

async function startDriven(engine) {
  const [{ Capabilities, WebDriver }, { Executor, HttpClient }, { DriverService }, { findFreePort }] =
    await Promise.all(
      ["index", "http/index", "remote/index", "net/portprober"].map(
        async (file) => (await import(`selenium-webdriver/${file}.js`)).default,
      ),
    );
  // Whatever the browser stores is gone after the test.
  const home = makeFolder();
  closers.push(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
  const homes = Object.fromEntries(["CACHE", "CONFIG", "DATA"].map((kind) => [`XDG_${kind}_HOME`, home]));
  const env = { ...process.env, ...homes, HOME: home, LANG: "en_US.UTF-8", LIBGL_ALWAYS_SOFTWARE: "1" };
  const port = await findFreePort("127.0.0.1");
  const args = [`--port=${port}`, "--host=127.0.0.1"];
  const service = new DriverService(DRIVERS[engine].find(), { hostname: "127.0.0.1", port, args, env });
  closers.push(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start(PATIENCE)));
  const driver = WebDriver.createSession(executor, new Capabilities(DRIVERS[engine].capabilities()));
  await driver.manage().setTimeouts({ script: PATIENCE });
  closers.push(() => driver.quit());
  return { driver, goto: (url) => driver.get(url), evaluate: (code) => driver.executeScript(`return ${code}`) };
}

async function startChromium() {
  const browser = await (await import("@playwright/test")).chromium.launch(testLaunchOptions());
  closers.push(() => browser.close());
  const page = await browser.newPage();
  return { goto: (url) => page.goto(url), evaluate: (code) => page.evaluate(code) };
}

function withBytes(key, value) {
  return this[key] instanceof Uint8Array ? { base64: Buffer.from(this[key]).toString("base64") } : value;
}

/** Asks until the answer is truthy, and gives that. */
export async function until(ask, what = ask) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.fail(`It never came to ${what}.`);
}

const started = {};

/** The engine's one window, on a fresh page: by default, the one that does jobs. */
export async function open(engine, path = "tests/engines/page/index.html") {
  started[engine] ??= engine === "Chromium" ? startChromium() : startDriven(engine);
  const { driver, goto, evaluate } = await started[engine];
  await goto(`${await siteUrl()}${path}`);
  return {
    driver,
    evaluate,
    until: (code) => until(() => evaluate(code), code),
    /** Runs one of `JOBS` in page/jobs.js, during which nothing may be thrown. */
    async job(name, input = null) {
      // WebKit's driver may say that a page has loaded before its modules have run.
      await evaluate(`import("/tests/engines/page/jobs.js").then(() => null)`);
      const call = `runJob("${name}", ${JSON.stringify(JSON.stringify(input, withBytes))})`;
      const { value, errors } = JSON.parse(await evaluate(call));
      assert.deepEqual(errors, [], `${engine}: ${errors}`);
      return value;
    },
  };
}
