// The overlay viewer, from dropped files to pixels in a game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { makeFolder, removeFolder, writeFiles } from "../node/tooling/folders.js";
import { encodeDcc } from "../support/dcc.js";
import {
  generatedTables,
  paletteColor,
  REAL_FILES,
  runemason,
  solidFrame,
  writeGameFolder,
} from "../support/game-folder.js";
import { Picture } from "./picture/driver.js";
import { test } from "./studio.js";

let folder;
test.beforeEach(() => {
  folder = makeFolder();
});
test.afterEach(() => removeFolder(folder));

const playing = (page) => page.evaluate(() => studio.preview.game.world.overlays()[0]);

/** The real archives if there are any, and otherwise a game folder that has an overlay of the same name. */
function gameFiles() {
  if (REAL_FILES) return ["Patch_D2.mpq", "d2data.mpq"].map((name) => join(REAL_FILES, "install", name));
  const sprites = { commander: Array.from({ length: 8 }, (_, frame) => solidFrame(100 + frame)) };
  return [
    writeGameFolder(join(folder, "game"), {
      sprites,
      tables: generatedTables({ commander_front: "commander", absent: "absent" }),
    }),
  ];
}

test("a game's overlay is baked, scrubbed, changed and saved, and a fresh game draws it so", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  const sources = gameFiles();
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await ui.drop(...sources);
  await ui.expectNotice("Baked");
  await expect(page.locator(".messages summary")).toContainText("art is not among these files");
  await expect(page.locator(".messages")).not.toContainText("warning");
  expect(workers).toEqual([expect.stringContaining("worker.js")]);

  await ui.press("/");
  await page.keyboard.type("commander fr");
  await expect(page.locator(".list li")).toHaveCount(1);
  await ui.press("Enter");
  await ui.button("Frame 2").click();
  await ui.press("ArrowRight");
  expect(await playing(page)).toMatchObject({ overlayName: "commander_front", frame: 3 });

  await ui.type(page.getByLabel("Rate", { exact: true }), 25);
  await ui.type(page.getByLabel("First radius", { exact: true }), 7);
  await ui.type(page.getByLabel("Radius", { exact: true }), 7);
  await page.getByLabel("Blend").selectOption("5");
  await page.getByLabel("Colour").fill("#00ff80");
  await ui.type(page.getByLabel("Offset x"), 0);
  await ui.type(page.getByLabel("Offset y"), 0);
  const [centred, zoom] = [await ui.picture(), await page.evaluate(() => studio.preview.game.camera.zoom)];
  await ui.drag(page.locator(".anchor"), [30 * zoom, 12 * zoom]);
  expect(await ui.picture()).not.toBe(centred);
  await ui.press("Control+z");
  expect(await ui.picture()).toBe(centred);
  await ui.press("Control+Shift+z");
  await expect(page.getByLabel("Offset x")).toHaveValue("30");

  await ui.open();
  await ui.drop(...sources);
  await ui.expectNotice("Your edits to 1 overlay were kept");
  await ui.press("Space");
  const start = await playing(page);
  await expect.poll(async () => (await playing(page)).y).not.toBe(start.y);
  await ui.press("Space");
  const saved = await ui.save();
  await ui.choose("Open", { name: "mine.zip", mimeType: "application/zip", buffer: saved.bytes });
  await ui.expectNotice("Opened mine.zip");
  expect(await ui.save()).toEqual({ name: "mine.zip", bytes: saved.bytes });

  const out = join(folder, "baked");
  runemason("bake", REAL_FILES ? join(REAL_FILES, "install") : sources[0], "--skip-missing", "--out", out);
  const byCommand = JSON.parse(readFileSync(join(out, "overlays.json"))).overlays;
  const files = unzipSync(saved.bytes);
  const changes = { animRate: 25, initRadius: 7, radius: 7, trans: 5, color: [0, 255, 128], offset: [30, 12] };
  const expected = { ...byCommand, commander_front: { ...byCommand.commander_front, ...changes } };
  expect(JSON.parse(Buffer.from(files["overlays.json"])).overlays).toEqual(expected);

  await ui.freshGame(files, { level: "none", overlays: "/mod/overlays.json" });
  const { overlay, url } = await page.evaluate(() => {
    game.world.send({ type: "playOverlay", overlay: "commander_front", at: [0, 0] });
    game.step(4);
    game.render();
    return { overlay: game.world.overlays()[0], url: game.canvas.toDataURL() };
  });
  expect(overlay).toMatchObject({ frame: 3, lightRadius: 7, lightColor: [0, 255, 128] });
  const [drawn, sprite] = [
    Picture.ofPng(Buffer.from(url.split(",")[1], "base64")),
    byCommand.commander_front.sprites[3],
  ];
  const art = Picture.ofPng(readFileSync(join(out, sprite.page)));
  const row = (picture, left, top) =>
    Array.from({ length: sprite.width }, (_, x) => picture.at(left + x, top + (sprite.height >> 1)));
  expect(row(art, sprite.x, sprite.y).some(([, , , alpha]) => alpha > 0)).toBe(true);
  expect(row(drawn, 150 + 30 + sprite.anchorX, 150 + 12 + sprite.anchorY)).toEqual(row(art, sprite.x, sprite.y));
});

test("a folder, loose frames and a DCC of eight directions join one atlas", { tag: "@full" }, async ({ page, ui }) => {
  const png = PNG.sync.write(Object.assign(new PNG({ width: 8, height: 8 }), { data: Buffer.alloc(256, 255) }));
  const directions = Array.from({ length: 8 }, (_, direction) => [solidFrame(10 + direction, { left: 50, top: -40 })]);
  writeFiles(folder, {
    "<b>glow/1.png": png,
    "ember_1.png": png,
    "ember_2.png": png,
    "arrows.dcc": encodeDcc(directions),
  });
  const palette = join(writeGameFolder(join(folder, "game"), { sprites: {} }), "data/global/palette/ACT1/pal.dat");

  await ui.drop(join(folder, "<b>glow"));
  await expect(page.locator(".inspector h2")).toHaveText("<b>glow");
  await ui.drop(join(folder, "ember_1.png"), join(folder, "ember_2.png"));
  await expect(page.locator(".inspector")).toContainText(/ember.*2 frames/);
  await ui.drop(join(folder, "arrows.dcc"));
  await expect(page.getByRole("alert")).toContainText("needs a palette: drop");
  await ui.drop(palette);
  await ui.expectNotice("pal.dat will colour");
  await ui.drop(join(folder, "arrows.dcc"));
  await expect(page.locator(".inspector")).toContainText(/arrows.*8 directions/);
  await expect(page.locator(".list .own")).toHaveCount(3);

  await page.getByLabel("Blend").selectOption("5");
  await ui.press("Escape");
  // Clockwise from south, which is the file's fifth direction.
  for (const direction of [0, 5, 1]) {
    await ui.press("e");
    await expect(page.locator(".dock")).toContainText(`Direction ${direction}`);
    const { zoom } = await page.evaluate(() => studio.preview.game.camera);
    const picture = Picture.ofPng(Buffer.from((await ui.picture()).split(",")[1], "base64"));
    expect(picture.at(picture.width / 2 + 58 * zoom, picture.height / 2 - 32 * zoom).slice(0, 3)).toEqual(
      paletteColor(10 + direction),
    );
  }
});
