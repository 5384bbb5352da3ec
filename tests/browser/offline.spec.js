// The game as an installed app: offline, and from one release to the next.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/lib/chromium.js";
import { skipDraws } from "./fixtures.js";
import { Player } from "./player.js";
import { FOLDER, StaticHost } from "./static-host.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  async host({}, use) {
    const host = await new StaticHost().start();
    await use(host);
    host.close();
  },
  /** The host under a name that is not this machine's. */
  site: ({ host }, use) => use(`http://game.test:${host.port}${FOLDER}`),
  /** Only the whole browser installs apps, and not in a private window. */
  async context({ site }, use) {
    const { executablePath, args } = chromiumLaunchOptions();
    const context = await chromium.launchPersistentContext("", {
      executablePath,
      viewport: { width: 800, height: 500 },
      args: [
        ...args,
        "--disable-gpu-compositing",
        "--no-proxy-server",
        "--host-resolver-rules=MAP game.test 127.0.0.1",
        `--unsafely-treat-insecure-origin-as-secure=${new URL(site).origin}`,
      ],
    });
    await skipDraws(context);
    await use(context);
    await context.close();
  },
  player: async ({ page }, use) => use(await Player.of(page)),
});

async function install(player, address) {
  await player.open(address);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The releases of a module that the page began with, and of one that it imports now. */
const releases = (page) => page.evaluate(async () => [release, (await import("./pkg/page/late.js")).default]);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Shows the page again, and gives the state that the release it then finds comes to. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    document.dispatchEvent(new Event("visibilitychange"));
    const worker = await found;
    return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
  });
}

test.describe("the app", { tag: "@full" }, () => {
  test("can be installed from a sub-folder, and plays and saves with its host gone", async ({ player, host, site }) => {
    const { page } = player;
    host.write({ "www/play/boot.js": host.read("www/play/boot.js").replaceAll("\n", "\r\n") });
    await install(player, site);
    const devtools = await page.context().newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

    host.isUp = false;
    await devtools.send("Network.clearBrowserCache");
    expect(await releases(page)).toEqual(["first", "first"]);
    await player.open(`${site}?app`);
    await player.enter(() => player.button(/Sorceress/).click());
    await player.step(30);
    const left = await player.state();
    await player.quit();
    await player.reload();
    await page.evaluate(() => {
      const play = app.play.bind(app);
      app.play = (options, features) => play({ ...options, paused: true }, features);
    });
    await player.enter(() => player.button(/Continue/).click());
    expect(await player.state()).toEqual(left);

    await page.goto(`${site}www/studio/`);
    await expect(page.locator("#splash")).toBeHidden();
  });

  test("takes a release whole, and never under a page that is open", async ({ context, player, host, site }) => {
    const { page } = player;
    await install(player, `${site}?play=sandbox`);
    await page.evaluate(async () => void (await caches.open("another app")));
    const before = await cacheNames(page);

    host.release("second");
    host.write({ "pkg/page/late.js": 'export default "first";\n' });
    expect(await lookForRelease(page), "a deploy that is half done").toBe("redundant");
    expect(await cacheNames(page)).toEqual(before);

    host.write({ "pkg/page/late.js": 'export default "second";\n' });
    await page.evaluate(() => Object.assign(globalThis, { played: game }) && null);
    host.asked = [];
    expect(await lookForRelease(page)).toBe("installed");
    const fetched = new Set(host.asked.filter((path) => !/(worker|offline)\.js$/.test(path)));
    expect([...fetched].sort()).toEqual(["pkg/page/late.js", "pkg/page/main.js"]);

    const other = await Player.of(await context.newPage());
    await other.open(site);
    await expect(other.page.getByRole("note")).toContainText("A new version is ready.");
    expect(await releases(other.page)).toEqual(["first", "first"]);
    await other.page.close();
    expect(await releases(page)).toEqual(["first", "first"]);
    expect(await page.evaluate(() => game === played)).toBe(true);
    await expect(page.getByRole("note")).toHaveCount(0);

    host.isUp = false;
    await player.quit();
    await player.button(/^Update/).click();
    await page.waitForFunction(() => globalThis.release === "second");
    await player.arrive();
    expect(await releases(page)).toEqual(["second", "second"]);
    const after = await cacheNames(page);
    expect([after.length, after.filter((name) => before.includes(name))]).toEqual([2, ["another app"]]);
  });

  test("leaves to the server all that is not the release's", async ({ context, player, host, site }) => {
    const { page } = player;
    await install(player, site);
    const paths = ["packs", "baked/overlays.json", "pack-files/a.glb", "mine/rules.js"];
    for (const text of ["one", "two"]) {
      host.write(Object.fromEntries(paths.map((path) => [path, text])));
      const read = (paths) => Promise.all(paths.map(async (path) => (await fetch(path, { cache: "reload" })).text()));
      expect(await page.evaluate(read, paths)).toEqual(paths.map(() => text));
    }

    host.write({ "mine/index.html": "A maker's page", "pkg/page/late.js": "newer" });
    const makers = await context.newPage();
    await makers.goto(`${site}mine/`);
    const read = async () => (await fetch("../pkg/page/late.js", { cache: "reload" })).text();
    expect(await makers.evaluate(read)).toBe("newer");

    host.redirect = (url) => url === FOLDER && "?moved=1";
    await player.open(site);
    expect(page.url()).toBe(`${site}?moved=1`);
  });

  test("recovers from a cleared cache, and gives way to another site", async ({ player, host, site }) => {
    const { page } = player;
    await install(player, site);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await install(player, site);
    expect(await cacheNames(page)).toHaveLength(1);

    rmSync(join(host.root, "service-worker.js"));
    host.write({ "index.html": "Another site" });
    await page.reload();
    await expect(page.locator("body")).toHaveText("Another site");
    expect(await registrations(page)).toBe(0);
  });

  test("on this machine is kept only as the installed app, and an edit shows at once", async ({ player, host }) => {
    const { page } = player;
    const local = `http://127.0.0.1:${host.port}${FOLDER}`;
    await player.open(local);
    expect([await registrations(page), host.asked.includes("service-worker.js")]).toEqual([0, false]);
    await install(player, `${local}?app`);

    host.write({ "pkg/page/late.js": 'export default "edited";\n' });
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await player.open(local);
    expect(await releases(page)).toEqual(["first", "edited"]);
    host.isUp = false;
    await player.open(`${local}?app`);
    expect(await releases(page)).toEqual(["first", "first"]);
  });
});
