// What a game fetches before its first frame, and how long the page takes to be playable on a modest connection.
import { basename, extname } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../scripts/lib/shell.js";
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

/** @import { Page } from "@playwright/test" */

const NETWORK = { offline: false, latency: 50, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const LINK = "index.html?play=campaign";
const VISITS = 3;
const OWN_GAME = { version: 1, builtIn: false, levels: { flat: { extent: 16 } } };

await withBrowser(async (openPage) => {
  const kB = await weighFirstFrame(await openPage(), {});
  console.table(kB);
  judge("All before the first frame", sum(Object.values(kB)), { atMost: 1000, unit: "kB" });
  judge("The wasm and JavaScript", kB[".wasm"] + kB[".js"], { atMost: 600, unit: "kB" });
  const bundled = await weighBundle();
  judge("All before the first frame, bundled", sum(Object.values({ ...kB, ".js": bundled })), {
    atMost: 1000,
    unit: "kB",
  });
  judge("The wasm and JavaScript, bundled", kB[".wasm"] + bundled, { atMost: 600, unit: "kB" });
  const own = await weighFirstFrame(await openPage(), { content: OWN_GAME });
  console.log(`All before the first frame, with "builtIn": false: ${sum(Object.values(own))} kB`);

  /** @type {Visit[]} */
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) visits.push(await followLink(await openPage()));
  const typical = (/** @type {keyof Visit} */ figure) => median(visits.map((visit) => visit[figure]));
  console.log(`The page waits for ${typical("kB")} kB in ${typical("files")} files`);
  console.log(
    `The last needed byte comes at ${typical("fetched")} s, and the interface is up at ${typical("shown")} s`,
  );
  judge("From a link to a playable level", typical("playable"), { atMost: 3, unit: "s" });
});

/** @param {number[]} figures */
function sum(figures) {
  return figures.reduce((total, figure) => total + figure, 0);
}

/**
 * The gzipped kilobytes of each kind of file that `createGame` has asked for when it resolves.
 * @param {Page} page
 * @param {object} options
 */
async function weighFirstFrame(page, options) {
  const origin = page.url();
  /** @type {string[]} */
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.evaluate(async (options) => {
    const { createGame } = await import("runemason");
    (await createGame({ ...options, container: document.body })).destroy();
  }, options);
  await page.close();

  /** @type {Record<string, number>} */
  const bytes = {};
  for (const url of urls.filter((url) => url.startsWith(origin))) {
    const kind = extname(new URL(url).pathname);
    bytes[kind] = (bytes[kind] ?? 0) + gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
  }
  return Object.fromEntries(Object.entries(bytes).map(([kind, count]) => [kind, Math.round(count / 1000)]));
}

/** The gzipped kilobytes of the JavaScript that `createGame` imports at once, as a maker's bundler would ship it. */
async function weighBundle() {
  const { metafile, outputFiles } = await build({
    stdin: { contents: 'export { createGame } from "./www/shell/index.js";', resolveDir: ROOT },
    absWorkingDir: ROOT,
    outdir: "bundle",
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    metafile: true,
    write: false,
  });
  const needed = new Set(["bundle/stdin.js"]);
  for (const file of needed) {
    for (const { path, kind } of metafile.outputs[file].imports) if (kind === "import-statement") needed.add(path);
  }
  const files = outputFiles.filter(({ path }) => needed.has(`bundle/${basename(path)}`));
  return Math.round(sum(files.map(({ contents }) => gzipSync(contents, { level: 9 }).length)) / 1000);
}

/**
 * Times are seconds from the click.
 * @typedef {{ files: number, kB: number, fetched: number, shown: number, playable: number }} Visit
 */

/**
 * A first visit, to the server of `runemason serve`. The level is playable once the splash has gone and it has ticked.
 * The files that it needs are those that had come when the splash went. What follows that is mostly the GPU's work.
 * @param {Page} page
 * @returns {Promise<Visit>}
 */
async function followLink(page) {
  const link = new URL(LINK, page.url()).href;
  // A route sends every request through the driver, and turns the browser's cache off.
  await page.unrouteAll();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(reportVisit);
  const reported = page.waitForEvent("console", { predicate: (it) => it.type() === "info", timeout: 120_000 });
  await page.goto(link, { waitUntil: "commit" });
  const visit = JSON.parse((await reported).text());
  await page.close();
  return visit;
}

/** Runs in the page. A call from the driver would count as a gesture, and start the sound as no link does. */
function reportVisit() {
  const seconds = (/** @type {number} */ time) => Math.round(time / 10) / 100;
  let shown = 0;
  const noteShown = () => (shown ||= document.getElementById("splash")?.hidden ? performance.now() : 0);
  new MutationObserver(noteShown).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  const look = () => {
    if (!shown || !Object(globalThis).app.session?.game.world.tick) return void requestAnimationFrame(look);
    const all = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    const files = all.filter(({ responseEnd }) => responseEnd <= shown);
    /** @type {Visit} */
    const visit = {
      files: files.length,
      kB: Math.round(files.reduce((bytes, file) => bytes + file.transferSize, 0) / 1000),
      fetched: seconds(Math.max(...files.map((file) => file.responseEnd))),
      shown: seconds(shown),
      playable: seconds(performance.now()),
    };
    console.info(JSON.stringify(visit));
  };
  look();
}
