// A running game starts without the monsters' shapes, the checks of packs and the network code.
import { expect } from "@playwright/test";
import { startGame, test } from "./picture/driver.js";

const STAGE = { level: "none", quality: "low", size: [96, 96], player: null };

/** Holds the shapes back until `open`. Then they are answered with `status`, if the gate has one. */
async function gateShapes(page) {
  const gate = {};
  const opened = new Promise((resolve) => (gate.open = resolve));
  await page.route("**/content/figures.json", async (route) => {
    await opened;
    await (gate.status ? route.fulfill({ status: gate.status }) : route.continue());
  });
  return gate;
}

async function showBrute(page, options) {
  const game = await startGame(page, { ...STAGE, ...options });
  await game.call("pause");
  await game.spawn({ actor: "brute", at: [0, 0], team: 1 });
  await game.call("setCamera", { center: [0, 0, 0.5], zoom: 0.6 });
  return game;
}

const covered = ({ data }) => data.filter((value, at) => at % 4 === 3 && value === 255).length;

test("a monster shows once its shape has come, though the first try fails", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const gate = await gateShapes(page);
  const game = await showBrute(page, { paused: false });
  await game.handle.evaluate((game) => void game.on("error", () => {}));
  expect(covered(await game.picture())).toBe(0);

  gate.status = 503;
  gate.open();
  await expect(game.call("ready")).rejects.toThrow(/figures\.json/);
  gate.status = undefined;
  await game.call("ready");
  expect(covered(await game.picture())).toBeGreaterThan(300);
  expect(fetched.filter((url) => /late\.wasm|assets\/content|colyseus/.test(url))).toEqual([]);
});

test("a level of a later act waits for its props", { tag: "@full" }, async ({ page }) => {
  const gate = await gateShapes(page);
  const starting = startGame(page, { ...STAGE, paused: false, level: 60 });
  await page.waitForRequest("**/content/figures.json");
  expect(await page.locator("canvas").count()).toBe(0);
  gate.open();
  await starting;
  expect(await page.locator("canvas").count()).toBe(1);
});
