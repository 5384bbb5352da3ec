// The packed package inside someone else's page, under each bundler: loading, aborting, sizing, lost contexts and
// leaving cleanly.
import { expect } from "@playwright/test";
import { makeConsumer, packTarball } from "../node/tooling/consumer.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { place, play, serveBlocks } from "./picture/art.js";
import { startGame, test } from "./picture/driver.js";
import { HOSTS } from "./picture/hosts.js";

let scratch;
let project;
test.beforeAll(() => {
  scratch = makeFolder();
  project = makeConsumer(scratch, packTarball);
});
test.afterAll(() => removeFolder(scratch));

for (const [name, host] of Object.entries(HOSTS)) {
  test.describe(`under ${name}`, () => {
    let site;
    test.beforeAll(async () => {
      site = await host(project);
    });
    test.afterAll(() => site?.close());
    test.use({ pageUrl: ({ baseURL }, use) => use(new URL(site.url, baseURL).href) });
    testFiles();
    // These hardly depend on how the files came, so the usual run tries them under one host.
    const tag = name === "a plain module script" ? [] : "@full";
    test.describe("once it is found", { tag }, () => {
      testLoading();
      testRunning();
    });
  });
}

function testFiles() {
  test("two games made at once share each download, and both work", async ({ page }) => {
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    const games = await Promise.all([0, 1].map(() => startGame(page, { player: "sorceress" })));
    const [first, second] = await Promise.all(games.map((game) => game.picture()));
    expect(first.data.equals(second.data)).toBe(true);
    expect(first.at(128, 108)).not.toEqual(first.at(20, 20));
    expect(requested.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect(requested).toEqual([...new Set(requested)]);
  });

  test("a running game starts without the full atlas pages", { tag: "@full" }, async ({ page }) => {
    await page.route(/\.png$/, () => {});
    const game = await startGame(page, { level: "none", paused: false });
    await game.call("pause");
    await game.run(play("fire_cast_1", [0, 0]));
    await game.call("step", 9);
    expect((await game.picture()).where(([red, , blue]) => red > blue + 32).length).toBeGreaterThan(200);
  });

  test("it runs under a strict content security policy", async ({ page, pageUrl }) => {
    const policy = "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
    await page.route(pageUrl, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
    });
    const complaints = [];
    // Vite's own script opens a socket, for hot reloading.
    const isOurs = (text) => text.includes("Content Security Policy") && !text.includes("'ws://");
    page.on("console", (message) => isOurs(message.text()) && complaints.push(message.text()));
    await page.reload();
    const game = await startGame(page, { player: "sorceress" });
    await game.run(play("fire_cast_1", [0, 0]));
    expect((await game.picture()).at(0, 0)[3]).toBe(255);
    expect(complaints).toEqual([]);
  });
}

function testLoading() {
  test("mounted, aborted while loading and mounted again, there is one canvas and one loop", async ({ page }) => {
    const found = await page.evaluate(async () => {
      const container = box(64, 64);
      const refusals = [];
      // Before the wasm has come, and then with only the pages still to come.
      for (const abortWhen of [queueMicrotask, () => {}]) {
        const mount = new AbortController();
        const onProgress = () => refusals.length > 0 && mount.abort();
        abortWhen(() => mount.abort());
        refusals.push(await refusal(() => runemason.createGame({ container, signal: mount.signal, onProgress })));
        await runemason.createWorld();
      }
      await runemason.createGame({ container, level: "none" });
      const request = requestAnimationFrame;
      await new Promise(request);
      let requests = 0;
      globalThis.requestAnimationFrame = (callback) => ++requests && request(callback);
      for (let frame = 0; frame < 5; frame++) await new Promise(request);
      return { refusals: refusals.map((text) => text.split(":")[0]), canvases: container.children.length, requests };
    });
    expect(found).toEqual({ refusals: ["AbortError", "AbortError"], canvases: 1, requests: 5 });
  });

  test("an HTML page in place of the wasm gives its URL and the cause, and a later try works", async ({ page }) => {
    const isWasm = ({ pathname }) => pathname.endsWith(".wasm");
    let asked;
    for (const [contentType, cause] of [
      ["text/html", "HTML page"],
      ["application/wasm", "WebAssembly"],
    ]) {
      await page.route(isWasm, (route) => {
        asked = route.request().url();
        return route.fulfill({ contentType, body: "<!doctype html>" });
      });
      const message = await page.evaluate(() => refusal(() => runemason.createGame({ container: box() })));
      for (const words of ["LoadError: ", asked, cause]) expect(message).toContain(words);
      await page.unroute(isWasm);
    }
    expect(await page.evaluate(async () => (await runemason.createWorld()).tick)).toBe(0);
  });
}

function testRunning() {
  for (const [quality, view, tag] of [
    ["low", "isometric", []],
    ["high", "perspective", "@full"],
  ]) {
    test(`a context lost and restored on ${quality}, twice, gives the same pixels and hash`, { tag }, async ({
      page,
    }) => {
      const game = await startGame(page, { player: "sorceress", quality, size: [160, 160] });
      await game.call("setCamera", { view });
      await game.run(place("foundation", [0, 1, 0]), play("fire_cast_1", [0, 0]));
      await game.call("step", 9);
      const state = () => game.handle.evaluate((game) => [game.world.hash(), game.stats().glObjects]);
      const [picture, [hash, objects], restored] = [await game.picture(), await state(), []];
      for (const drawsWhileLost of [true, false]) {
        const unprompted = await game.handle.evaluate(async (game, drawsWhileLost) => {
          const told = (type) => new Promise((resolve) => game.canvas.addEventListener(type, resolve, { once: true }));
          const control = game.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          control.loseContext();
          if (drawsWhileLost) game.render();
          await told("webglcontextlost");
          await new Promise(setTimeout);
          if (drawsWhileLost) game.render();
          control.restoreContext();
          await told("webglcontextrestored");
          return game.canvas.toDataURL();
        }, drawsWhileLost);
        expect((await game.picture()).data.equals(picture.data)).toBe(true);
        expect(await game.handle.evaluate(({ canvas }, url) => canvas.toDataURL() === url, unprompted)).toBe(true);
        restored.push(await state());
      }
      // The shaders that only earlier frames needed are not made again.
      expect(restored[0][1]).toBeLessThanOrEqual(objects);
      expect(restored).toEqual(Array(2).fill([hash, restored[0][1]]));
    });
  }

  test("a live game keeps its context while many others come and go", { tag: "@full" }, async ({ page }) => {
    const live = await startGame(page, { player: "sorceress" });
    const before = await live.picture();
    // Chromium drops the oldest of more than 16.
    const rounds = process.env.RUNEMASON_FULL ? 40 : 18;
    const growth = await live.handle.evaluate(async (live, rounds) => {
      const [container, kept, sizes] = [box(32, 32), [], []];
      for (let round = 0; round < rounds; round++) {
        const game = await runemason.createGame({ container, level: "none", player: null });
        // Held, so that it is not the garbage collector that frees the contexts.
        kept.push(game.canvas);
        game.destroy();
        sizes.push(live.stats().memoryBytes);
      }
      return sizes.at(-1) - sizes[4];
    }, rounds);
    expect(growth).toBe(0);
    await expect(page.locator("canvas")).toHaveCount(1);
    expect((await live.picture()).data.equals(before.data)).toBe(true);
  });

  for (const ratio of [1, 1.5, 2]) {
    test.describe(`at a pixel ratio of ${ratio}`, { tag: ratio === 2 ? "@full" : [] }, () => {
      test.use({ deviceScaleFactor: ratio, viewport: { width: 656, height: 600 } });

      test("an unstyled container gives a steady size, with a pixel for each of the screen's", async ({ page }) => {
        const sizesIn = async (display) => {
          const container = document.body.appendChild(document.createElement("div"));
          container.style.display = display;
          const game = await runemason.createGame({ container, level: "none", player: null });
          const { canvas } = game;
          const sizes = new Set();
          for (let frame = 0; frame < 8; frame++, await nextFrame()) {
            sizes.add([canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height].join());
          }
          game.destroy();
          return [...sizes];
        };
        for (const display of ["block", "inline-block", "flex", "grid"]) {
          expect(await page.evaluate(sizesIn, display), display).toEqual([[640, 360, 640 * ratio, 360 * ratio].join()]);
        }
      });

      test("art keeps its size on the page, with hard edges, and a paused game follows its container", async ({
        page,
      }) => {
        const overlays = await serveBlocks(page, { block: { colors: [[0, 255, 0]] } });
        const game = await startGame(page, { level: "none", overlays });
        await game.run(play("block", [0, 0]));
        await game.call("render");
        await game.handle.evaluate(({ canvas }) => Object.assign(canvas.parentElement.style, { width: "100px" }));
        await expect.poll(() => game.call("project", [0, 0, 0])).toEqual([50, 128]);
        const isInside = (x, y) => x >= 30 * ratio && x < 70 * ratio && y >= 88 * ratio && y < 128 * ratio;
        const picture = await game.picture();
        expect(picture.width).toBe(100 * ratio);
        expect(picture.misses((x, y) => (isInside(x, y) ? [0, 255, 0, 255] : [0, 0, 0, 0]))).toEqual([]);
      });
    });
  }

  test("without WebGL2 there is a message, and worlds still work", async ({ page }) => {
    const found = await page.evaluate(async () => {
      HTMLCanvasElement.prototype.getContext = () => null;
      const container = box();
      const message = await refusal(() => runemason.createGame({ container }));
      return [message, container.children.length, (await runemason.createWorld()).step().length];
    });
    expect(found).toEqual([expect.stringMatching(/^WebGLError: Runemason needs WebGL2/), 0, 0]);
  });

  test("a listener may cast, and destroy the game", async ({ page }) => {
    const game = await startGame(page, { size: [16, 16], level: "none", player: "sorceress", paused: false });
    const heard = await game.handle.evaluate(async (game) => {
      const cast = (skill) => game.world.send({ type: "cast", actor: game.player, skill, at: [3, 0] });
      const heard = [];
      cast(36);
      await new Promise((resolve) => {
        game.on("castStarted", ({ number }) => {
          if (heard.push(number) === 2) return resolve(game.destroy());
          game.step(14);
          cast(39);
        });
      });
      await nextFrame();
      return heard;
    });
    expect(heard).toEqual([36, 39]);
    await expect(page.locator("canvas")).toHaveCount(0);
  });
}
