// A running game starts on previews of the built-in atlas pages, and takes the full ones when they come.
import { expect } from "@playwright/test";
import { play } from "./picture/art.js";
import { startGame, test } from "./picture/driver.js";

const FULL = { tag: "@full" };
const OWN_GAME = { version: 1, builtIn: false, levels: { flat: { extent: 8 } } };
const STAGE = { level: "none", quality: "low", size: [160, 160] };

/** Holds the full pages back until `open`. Then they are answered with `status`, if the gate has one. */
async function gatePages(page) {
  const gate = { asked: [] };
  const opened = new Promise((resolve) => (gate.open = resolve));
  await page.route("**/www/assets/*/*.png", async (route) => {
    gate.asked.push(route.request().url().split("/").at(-1));
    await opened;
    await (gate.status ? route.fulfill({ status: gate.status }) : route.continue());
  });
  return gate;
}

async function startRunning(page, options) {
  const game = await startGame(page, { ...STAGE, paused: false, ...options });
  await game.call("pause");
  return game;
}

async function cast(game) {
  await game.call("setCamera", { center: [0, 0, 1], zoom: 1 });
  await game.run(play("fire_cast_1", [0, 0]));
  await game.call("step", 9);
  return game.picture();
}

/** A game that is made paused has the full pages from the start. */
const exactCast = async (page, options) => cast(await startGame(page, { ...STAGE, ...options }));

/** The mean of each pixel's red, less the other picture's if there is one. */
function meanRed({ data }, other) {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) {
    sum += Math.abs(data[at] * data[at + 3] - (other ? other.data[at] * other.data[at + 3] : 0)) / 255;
  }
  return sum / (data.length / 4);
}

test("a spell shows before its page has come, and exactly after ready", async ({ page }) => {
  const gate = await gatePages(page);
  const game = await startRunning(page);
  const early = await cast(game);
  await expect.poll(() => gate.asked.length).toBe(3);
  gate.open();
  await game.call("ready");
  const [late, exact] = [await game.picture(), await exactCast(page)];
  expect(late.data.equals(exact.data)).toBe(true);
  expect(meanRed(exact)).toBeGreaterThan(3);
  expect(meanRed(early, exact)).toBeGreaterThan(0);
  expect(meanRed(early, exact)).toBeLessThan(meanRed(exact) / 3);
  expect(gate.asked).toHaveLength(3);
});

test("without the built-in packs, none is fetched, and a page only once it is drawn", FULL, async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const gate = await gatePages(page);
  gate.open();
  const options = { content: OWN_GAME, level: "flat" };
  const game = await startRunning(page, options);
  await game.call("ready");
  expect([gate.asked, fetched.filter((url) => url.includes("/content/"))]).toEqual([[], []]);
  await cast(game);
  await game.call("ready");
  expect(gate.asked).toEqual(["overlays-0.png"]);
  expect((await game.picture()).data.equals((await exactCast(page, options)).data)).toBe(true);
});

test("pages that come after a restart, a lost context or destroy reach only live games", FULL, async ({ page }) => {
  const gate = await gatePages(page);
  const [restarted, lost, destroyed] = [await startRunning(page), await startRunning(page), await startRunning(page)];
  for (const game of [restarted, lost, destroyed]) await game.call("render");
  await restarted.handle.evaluate(async (game) => {
    game.resume();
    await game.restart({ level: "none", player: null });
    game.pause();
  });
  const control = await lost.handle.evaluateHandle(async ({ canvas }) => {
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
    return control;
  });
  await destroyed.call("destroy");
  gate.open();
  for (const game of [restarted, lost]) await game.call("ready");
  await lost.handle.evaluate(({ canvas }, control) => {
    control.restoreContext();
    return new Promise((resolve) => canvas.addEventListener("webglcontextrestored", () => resolve()));
  }, control);
  const exact = await exactCast(page);
  for (const game of [restarted, lost]) expect((await cast(game)).data.equals(exact.data)).toBe(true);
});

test("a page that fails is an error event, the game goes on, and ready tries again", FULL, async ({ page }) => {
  const gate = await gatePages(page);
  const game = await startRunning(page);
  const heard = await game.handle.evaluateHandle((game) => {
    const heard = [];
    game.on("error", ({ error }) => heard.push(`${error.name}: ${error.message}`));
    game.render();
    return heard;
  });
  gate.status = 503;
  gate.open();
  const fault = expect.stringMatching(/^LoadError: .*-\d\.png.*503/);
  await expect.poll(() => heard.jsonValue()).toEqual([fault, fault, fault]);
  expect(meanRed(await cast(game))).toBeGreaterThan(3);
  expect(gate.asked).toHaveLength(3);
  expect(await game.handle.evaluate((game) => refusal(() => game.ready()))).toEqual(fault);
  await expect.poll(async () => (await heard.jsonValue()).length).toBe(6);
  gate.status = undefined;
  await game.call("ready");
  expect((await game.picture()).data.equals((await exactCast(page)).data)).toBe(true);
});

test("without previews, a game waits for the full pages", FULL, async ({ page }) => {
  await page.route(/\.webp/, (route) => route.fulfill({ status: 404 }));
  const first = await cast(await startRunning(page));
  expect(first.data.equals((await exactCast(page)).data)).toBe(true);
});
