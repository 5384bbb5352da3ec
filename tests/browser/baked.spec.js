// The owner's path: from a game folder, through the baker, to pixels in the page.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import {
  CAST_SPRITES,
  paletteColor,
  REAL_FILES,
  runemason,
  solidFrame,
  writeGameFolder,
} from "../support/game-folder.js";
import { openPage, picture, test } from "./training.js";

let folder;
let server;

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "runemason-"));
});

test.afterEach(async () => {
  await server?.close();
  server = undefined;
  rmSync(folder, { recursive: true });
});

async function bakeAndServe(source, names, ...flags) {
  const out = join(folder, "baked");
  const { status, stderr } = runemason("bake", source, "--only", names.join(","), "--out", out, ...flags);
  expect(status, stderr).toBe(0);
  server = await serve({ port: 0, overlays: out });
  return out;
}

test("Fire Bolt shows the sprites of the owner's own game in place of ours", async ({ page }) => {
  // Clear of her body, so that nothing else is drawn there.
  const box = { left: 40, top: -110, width: 24, height: 20 };
  const indexOf = (overlay, frame) => 10 + overlay * 20 + frame;
  const sprites = Object.values(CAST_SPRITES).map((file, overlay) => [
    file,
    Array.from({ length: 14 }, (_, frame) => solidFrame(indexOf(overlay, frame), box)),
  ]);
  const game = writeGameFolder(join(folder, "Diablo II"), { sprites: Object.fromEntries(sprites) });
  await bakeAndServe(game, Object.keys(CAST_SPRITES));

  await page.goto(new URL("tests/browser/picture/index.html", test.info().project.use.baseURL).href);
  await page.route("**/owned/*", async (route) => {
    const response = await route.fetch({
      url: new URL(`baked/${route.request().url().split("/").at(-1)}`, server.pageUrl).href,
    });
    await route.fulfill({ response });
  });
  await page.evaluate(async () => {
    const options = {
      container: globalThis.box(300, 300),
      level: "none",
      overlays: "/owned/overlays.json",
      paused: true,
    };
    globalThis.game = await globalThis.runemason.createGame(options);
  });
  const bare = await picture(page);
  const [x, y] = await page.evaluate(() => globalThis.game.project([0, 0, 0]));
  await page.keyboard.press("Digit1");

  for (const [ticks, frame] of [
    [1, 0],
    [5, 3],
  ]) {
    await page.evaluate((ticks) => globalThis.game.step(ticks), ticks);
    const shown = await picture(page);
    const color = paletteColor(indexOf(0, frame));
    const isColor = (pixel) =>
      color.every((value, channel) => Math.abs((pixel[channel] * pixel[3]) / 255 - value) <= 1);
    const places = shown.where((pixel, across) => across >= x + 36 && isColor(pixel));
    expect(places).toHaveLength(box.width * box.height);
    expect(places[0]).toEqual([x + box.left, y + box.top]);
    // Our own flames would spread well below her feet.
    const isFar = (across, down) => across < x + 36 && down > y + 22;
    expect(shown.misses((across, down) => (isFar(across, down) ? bare.at(across, down) : undefined))).toEqual([]);
  }
});

test("art baked out of real archives plays in the page", async ({ page }) => {
  test.skip(!REAL_FILES, "RUNEMASON_D2_FILES is not set");
  const names = ["archmage_front", "commander_back"];
  const out = await bakeAndServe(join(REAL_FILES, "install"), names);
  expect(Object.keys(JSON.parse(readFileSync(join(out, "overlays.json"), "utf8")).overlays)).toEqual(names);

  const ground = await openPage(page, server.pageUrl);
  const playing = () => page.evaluate(() => game.world.overlays().map(({ overlayName }) => overlayName));
  await ground.step(110);
  expect(await playing()).toEqual(names);
  expect(await page.evaluate(() => game.stats().sprites)).toBe(2);
  const withArt = await picture(page);

  for (const name of names) await page.getByRole("button", { name }).click();
  expect(await playing()).toEqual([]);
  const without = await picture(page);
  const differs = (pixel, x, y) => pixel.some((value, channel) => Math.abs(value - without.at(x, y)[channel]) > 12);
  expect(withArt.where(differs).length).toBeGreaterThan(800);
});

test.describe("with no pixel read", () => {
  test.use({ draws: false });

  test("the training ground offers only the overlays that were baked with art", { tag: "@full" }, async ({ page }) => {
    const sprites = { [CAST_SPRITES.teleport]: Array.from({ length: 14 }, () => solidFrame(10)) };
    const source = writeGameFolder(join(folder, "Mod"), { sprites });
    await bakeAndServe(source, ["fire_cast_1", "teleport"], "--skip-missing");
    await openPage(page, server.pageUrl);
    await expect(page.getByRole("button", { name: /^(fire_cast_1|teleport)$/ })).toHaveText(["teleport"]);
  });
});
