// The page in perspective: changing the view, its settings, Escape, labels, and building under the crosshair.
import { expect } from "@playwright/test";
import { Looker } from "./looking.js";
import { GROUND, startBuilding } from "./mason.js";
import { test as base } from "./player.js";
import { openPage } from "./training.js";

const test = base.extend({ looker: async ({ page }, use) => use(await Looker.of(page)) });
const expectCamera = (looker, wanted) => expect.poll(() => looker.camera()).toMatchObject(wanted);

test("V changes the view and keeps its direction, the wheel goes to first person, and both are remembered", async ({
  page,
  player,
  looker,
}) => {
  await player.open("./?play=sandbox");
  await looker.putAt(400, 250);
  await player.press("BracketRight", "KeyV");
  await looker.expectLock();
  expect(await looker.camera()).toMatchObject({ view: "perspective", yaw: 315 });
  await expect(page.locator(".crosshair")).toBeVisible();
  await player.press("BracketRight", "BracketRight");
  await expect.poll(async () => Math.round((await looker.camera()).yaw)).toBe(45);
  // The map was drawn for the turn of 1, and has a quarter turn to make up.
  const mapTurn = async () =>
    Number.parseFloat(await page.locator(".minimap canvas").evaluate((it) => it.style.rotate));
  await expect.poll(async () => Math.round(await mapTurn())).toBe(-90);
  await looker.push(500, 0);
  await player.press("KeyV");
  await looker.expectLock(false);
  expect(await looker.camera()).toMatchObject({ view: "isometric", turn: 3 });
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await player.press("KeyV");
  await looker.expectLock();
  await page.mouse.wheel(0, -100);
  await player.press("Equal", "Equal");
  await expectCamera(looker, { distance: 0 });
  await player.open("./?play=training");
  expect(await looker.camera()).toMatchObject({ view: "perspective", distance: 0 });
});

test("Escape, Tab and the bag give the cursor back, and the lock returns after them", { tag: "@full" }, async ({
  page,
  player,
  looker,
}) => {
  await player.open("./?play=sandbox");
  await player.press("KeyV");
  for (const key of ["Tab", "KeyI"]) {
    await looker.expectLock();
    await player.press(key);
    await looker.expectLock(false);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await player.press(key);
  }
  await looker.expectLock();
  // A real browser takes Escape for itself, and ends the lock.
  await page.evaluate(() => document.exitPointerLock());
  await expect(player.button("Resume")).toBeVisible();
  await page.keyboard.down("Escape");
  await player.settle();
  await page.keyboard.up("Escape");
  await player.settle();
  await looker.expectLock();

  await player.press("KeyB");
  await page.evaluate(() => document.exitPointerLock());
  await expect(page.getByText("Click to look around")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.locator(".tiles button").nth(1).click();
  await looker.expectLock();
});

test("the settings reach the game, and stored ones that are out of range are dropped", { tag: "@full" }, async ({
  page,
  player,
  looker,
}) => {
  const state = () =>
    page.evaluate(() => [
      game.quality,
      game.camera.view,
      game.camera.fov,
      game.controls.sensitivity,
      game.controls.invertY,
    ]);
  await page.addInitScript(() => {
    localStorage["runemason.settings"] ??= '{"quality":"ultra","view":"top","fov":500,"sensitivity":0}';
  });
  await player.open("./?play=training");
  expect(await state()).toEqual(["auto", "isometric", 55, 1, false]);
  await player.press("Escape");
  await player.button("Settings").click();
  await page.getByLabel("Quality").selectOption("Medium");
  await page.getByLabel("Field of view").fill("80");
  await page.getByLabel("Look sensitivity").fill("150");
  await page.getByLabel("Invert up and down").check();
  await player.press("Escape");
  await player.menu.getByRole("button", { name: "Change the view" }).click();
  expect(await state()).toEqual(["medium", "perspective", 80, 1.5, true]);
  await player.reload();
  expect(await state()).toEqual(["medium", "perspective", 80, 1.5, true]);

  // A long press would drink, so the click counts when it is let go.
  await looker.holdPad({ pressed: [11] });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await looker.holdPad();
  await expectCamera(looker, { distance: 0 });
  await expect(page.locator(".crosshair")).toBeVisible();
});

test("only what is ahead and near has a label", async ({ page, player, looker: _ }) => {
  await player.open("./?play=training");
  await player.press("KeyV");
  await page.evaluate(() => {
    game.setCamera({ center: [0, 0, 9], yaw: 0, pitch: 0 });
    for (const x of [-3, -28, 8]) {
      const target = game.world.spawn({ actor: "dummy", at: [x, 0], team: 1 });
      game.world.send({ type: "damage", target, amount: 1 });
    }
    game.step(2);
  });
  await expect(page.locator(".life-bar")).toHaveCount(3);
  await expect(page.locator(".life-bar:not([hidden])")).toHaveCount(1);
});

test("a room is dragged out under the crosshair, and furnished from inside", async ({ page, looker }) => {
  await openPage(page);
  const mason = await startBuilding(page);
  await page.evaluate(() => game.setCamera({ center: null }));
  await mason.press("KeyV");
  await looker.expectLock();
  await mason.press("Tab", "KeyO");
  await looker.expectLock(false);
  await looker.clickToLock(400, 200);
  expect(await mason.pieces()).toEqual([]);

  await looker.lookAt([4.5, 5.5, GROUND]);
  await page.mouse.down();
  await looker.lookAt([6.5, 7.5, GROUND]);
  await page.mouse.up();
  expect(await mason.counts()).toEqual({ foundation: 9, wall: 12, ceiling: 9 });

  await page.evaluate(() => {
    game.world.send({ type: "teleport", actor: game.player, at: [6.3, 7.3, 1] });
    game.step(20);
  });
  await mason.press("Shift+KeyZ");
  const held = page.locator('.tiles [aria-pressed="true"]');
  const first = await held.getAttribute("value");
  await page.keyboard.down("Shift");
  await page.mouse.wheel(0, 100);
  await page.keyboard.up("Shift");
  await expect(held).not.toHaveAttribute("value", first);
  await looker.lookAt([4.9, 5.9, 1]);
  await looker.click();
  expect(await mason.cells(await held.getAttribute("value"))).toEqual(["4,5,1"]);
});
