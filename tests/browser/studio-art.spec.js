// The Art tool: from dropped files to a saved zip that a game, the command line and the studio open again.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { sheetFiles } from "../node/tooling/sheet-files.js";
import { yardFiles } from "../support/art-packs.js";
import { runemason } from "../support/game-folder.js";
import { gltfFilesOf, puppet } from "../support/puppet.js";
import { gridPng } from "../support/sheets.js";
import { wav } from "../support/wav.js";
import { test } from "./studio.js";

/** How many pixels of a picture fit, and their middle. */
function spotOf(url, fits) {
  const { data, width } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  let [count, x, y] = [0, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (fits(...data.subarray(4 * at, 4 * at + 3))) [count, x, y] = [count + 1, x + (at % width), y + at / width];
  }
  return { count, x: x / count, y: y / count };
}

/** The puppet's sword is the only thing of its colour. */
const swordIn = (url) => spotOf(url, (red, green, blue) => red > 150 && blue > 150 && green < 0.6 * red);
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

test("a dropped character is timed on its model, plays on a dropped map, and is saved with its files", {
  tag: "@full",
}, async ({ page, ui }) => {
  // Its pose jumps 0.4 of the way through, and at no other moment.
  const model = await gltfFilesOf(puppet({ interpolation: "STEP", animations: ["Idle", "Flourish"] }), "Doll");
  const texture = Object.keys(model).find((name) => name.endsWith(".png"));
  const map = Object.entries(yardFiles()).map(([path, data]) => [`land/${path}`, data]);
  const folder = makeFolder({ ...model, ...Object.fromEntries(map), "land/notes.txt": "unused" });
  const unpacked = [];
  try {
    await ui.drop(join(folder, "Doll.gltf"), join(folder, "Doll.bin"));
    await expect(page.getByRole("alert")).toContainText(`Doll.gltf needs ${texture}: drop that too`);
    await ui.drop(join(folder, texture));
    await ui.expectNotice("Added the playable hero Doll.");
    const row = (name) => page.locator(".roles li", { has: ui.button(name) });
    await expect(row("Idle").locator("small")).toHaveText("found");
    await page.getByLabel("Animation for Slash").selectOption("Flourish");
    await expect(row("Slash").locator("small")).toHaveText("set");

    const swordAt = async (moment) => {
      await page.getByLabel("Moment").fill(String(moment));
      await ui.settle();
      return swordIn(await ui.picture());
    };
    const [late, first, before, after] = [await swordAt(99), await swordAt(0), await swordAt(39), await swordAt(41)];
    expect(Math.max(distance(first, before), distance(after, late))).toBeLessThan(2);
    expect(distance(before, after)).toBeGreaterThan(20);
    await ui.press("b");
    await expect(page.getByRole("note")).toContainText("hits on frame 3 of 12, which shows 0.41 s");

    await ui.button("Nodes").click();
    await page.getByLabel("Sword", { exact: true }).uncheck();
    await ui.settle();
    expect(swordIn(await ui.picture()).count).toBe(0);
    await ui.press("Control+z");

    await ui.drop(join(folder, "land"));
    await ui.expectNotice(/Added the map Yard.*1 other file left out/);
    await ui.button("Water").click();
    await ui.button("Tile 1: solid").click();
    await expect(ui.button("Tile 1: water")).toBeVisible();
    await ui.settle();

    await ui.open();
    const [tab] = await Promise.all([page.waitForEvent("popup"), ui.button("Play").click()]);
    await tab.waitForFunction(() => globalThis.game?.world.mode());
    expect(await tab.evaluate(() => [game.world.level.id, game.world.actor(game.player).actor])).toEqual([
      "yard",
      "doll",
    ]);
    await tab.close();

    const saved = await ui.save();
    const files = unzipSync(saved.bytes);
    expect([saved.name, ...Object.keys(files).sort()]).toEqual([
      "my.pack.zip",
      ...[...Object.keys(model), ...map.map(([path]) => path), "my.pack.json"].sort(),
    ]);
    const { shapes, levels } = JSON.parse(Buffer.from(files["my.pack.json"]));
    expect(shapes.doll).toEqual({
      model: { file: "Doll.gltf", height: 980, animations: { slash: "Flourish" } },
      blows: { slash: 0.41 },
    });
    expect(levels.yard.tiles).toEqual([{ tileset: "ground", tile: [1], water: true }]);
    unpacked.push(makeFolder(files));
    expect(runemason("check", join(unpacked[0], "my.pack.json"))).toMatchObject({ status: 0, stderr: "" });

    await ui.button("New").click();
    await expect(page.getByText("Bring your own art")).toBeVisible();
    writeFileSync(join(folder, saved.name), saved.bytes);
    await ui.drop(join(folder, saved.name));
    await ui.expectNotice("Opened my.pack.json");
    expect(await ui.save()).toEqual(saved);

    await page.route("**/mod/land/**", (route) =>
      route.fulfill({ body: Buffer.from(files[route.request().url().split("/mod/")[1]]) }),
    );
    await ui.freshGame(files, { content: "/mod/my.pack.json", level: "yard", player: undefined });
    expect(swordIn(await page.evaluate(() => (game.render() ?? game.canvas).toDataURL())).count).toBeGreaterThan(20);
  } finally {
    for (const one of [folder, ...unpacked]) removeFolder(one);
  }
});

test("sheets and sounds are seen and heard, and a pack's missing file is asked for", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  const pack = { version: 1, sounds: { gong: { file: "audio/gong.wav" } } };
  const folder = makeFolder({
    ...sheetFiles("slime", ["idle", "walk"], 24),
    ...sheetFiles("sparks", ["burst"], 40),
    "strip.png": gridPng([[1, 2]]),
    "gong.wav": wav(440, { seconds: 0.5 }),
    "gong.pack.json": JSON.stringify(pack),
  });
  const sheet = (name) => ["json", "png"].map((ending) => join(folder, `${name}.${ending}`));
  const greenIn = async () => spotOf(await ui.picture(), (_, green, blue) => green > 120 && green > 1.6 * blue).count;
  try {
    await ui.drop(...sheet("sparks"));
    await ui.expectNotice("Baked 1 overlay");
    await ui.button("Add it to Art instead").click();
    await ui.expectNotice("Added the overlay Sparks.");
    await expect(ui.button("1 change")).toBeVisible();
    await expect.poll(greenIn).toBeGreaterThan(1000);
    await page.getByLabel("Start a skill with it").selectOption("slash");
    await expect(page.getByRole("group", { name: "Uses" })).toContainText("Slash");
    await ui.button("Delete").click();
    await expect(ui.button("0 changes")).toBeVisible();

    await ui.drop(...sheet("slime"));
    await ui.expectNotice("Added the playable hero Slime.");
    await expect(page.getByRole("group", { name: "The file's animations" })).toHaveText("idlewalk");
    await expect.poll(greenIn).toBeGreaterThan(1000);

    await ui.drop(join(folder, "strip.png"));
    await ui.expectNotice("Added the sprite Strip.");
    const adder = (path) => page.getByLabel(`Add to shapes.strip.sprite${path}`, { exact: true });
    await adder("").selectOption("grid");
    await ui.type(ui.field("grid[0]"), 8);
    await ui.type(ui.field("grid[1]"), 12);
    await adder("").selectOption("sequences");
    await adder(".sequences").selectOption("walk");
    await expect(page.getByRole("group", { name: "The file's animations" })).toHaveText("walk");
    await expect(adder(".sequences.walk")).not.toContainText("Animation");

    await ui.drop(join(folder, "gong.pack.json"));
    // A sound is read only when it is wanted, so the pack opens without it.
    await ui.button("Open it").click();
    await expect(page.getByRole("list", { name: "Files" })).toContainText(/audio\/gong.wav.*missing/);
    await ui.drop(join(folder, "gong.wav"));
    await ui.expectNotice("Took the new audio/gong.wav.");
    await expect(page.locator(".inspector .heading")).toContainText("0.50 s");
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...all) {
        globalThis.heard = this.buffer.duration;
        start.apply(this, all);
      };
    });
    await ui.button("Hear it").click();
    await expect.poll(() => page.evaluate(() => globalThis.heard)).toBeCloseTo(0.5);
    await page.getByLabel("Add to sounds.gong").selectOption("volume");
    await ui.type(ui.field("gong.volume"), 9);
    await expect(page.locator(".inspector .fault")).toHaveText("should be from 0 to 4");
    await ui.button("Remove sounds.gong.volume").click();
    await page.getByLabel("Plays").selectOption("hit");
    await page.getByLabel("Skill").selectOption({ label: "Slash" });
    const { sounds } = JSON.parse(Buffer.from(unzipSync((await ui.save()).bytes)["gong.pack.json"]));
    expect(sounds.gong).toEqual({ file: "audio/gong.wav", on: "hit", when: { skill: "slash" } });
  } finally {
    removeFolder(folder);
  }
});
