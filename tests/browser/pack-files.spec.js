// Packs' models and maps in the page: from files and from its server, carried by saves, and never fetched from elsewhere.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { serve } from "../../scripts/serve.js";
import { writeFiles } from "../node/tooling/folders.js";
import { pyramidFiles, yardGame, yardPack } from "../support/art-packs.js";
import { test } from "./player.js";

const FULL = { tag: "@full" };
const flat = (files) => Object.entries(files).map(([path, contents]) => [path.split("/").at(-1), contents]);
const levelOf = (page) => page.evaluate(() => [game.world.level.id, game.world.actor(game.player).actor]);

function storedFiles(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("runemason-files").onsuccess = ({ target: { result: database } }) => {
          database.transaction("files").objectStore("files").count().onsuccess = ({ target }) => resolve(target.result);
        };
      }),
  );
}

async function exported(player) {
  await player.press("Escape");
  const text = readFileSync(await player.download(player.button("Export as a file")), "utf8");
  await player.enter(() => player.button("Quit to the title").click());
  return JSON.parse(text);
}

test("a zipped game is played, and its saves carry its files, each stored once", FULL, async ({ page, player }) => {
  await player.open("./?sources");
  await player.choose(...flat(pyramidFiles("hero")));
  await expect(player.alert).toContainText("only with the pack that names it");
  const entries = Object.entries(yardGame()).map(([path, contents]) => [`my game/${path}`, Buffer.from(contents)]);
  await player.choose(["my game.zip", zipSync(Object.fromEntries(entries))]);
  for (const _ of [0, 1]) {
    await player.enter(() => player.button("Knight").click());
    await player.step(3);
    await player.quit();
  }
  expect(await storedFiles(page)).toBe(entries.length - 1);

  await player.reload();
  await player.enter(() => player.button("Continue").click());
  expect(await levelOf(page)).toEqual(["yard", "knight"]);
  const row = await page.evaluate(() => [...game.world.levelMap().pixels.subarray(0, 8)]);
  expect(row, "the minimap has the tiles' grey, darker where one is solid").toEqual([90, 90, 90, 255, 54, 54, 54, 255]);
  const save = await exported(player);
  expect(Buffer.from(save.files[0]["yard.tmx"], "base64").toString()).toBe(yardGame()["yard.tmx"]);

  const lacking = ["a.save.json", JSON.stringify({ ...save, files: [{ ...save.files[0], "art/hero.gltf": null }] })];
  await player.choose(lacking);
  await expect(player.alert).toContainText(/needs these files.*art\/hero\.gltf/s);
  await player.enter(() => player.choose(lacking, ["hero.gltf", yardGame()["art/hero.gltf"]]));
  expect(await levelOf(page)).toEqual(["yard", "knight"]);

  const left = await page.evaluate(async () => {
    const { eraseSlot, listSlots, readSlot } = await import("/www/play/saves/store.js");
    await (await import("/www/play/saves/autosave.js")).savesSettled();
    const [last, ...others] = await listSlots();
    for (const { id } of others) await eraseSlot(id);
    const files = Object.values((await readSlot(last.id)).save.files[0]).filter(Boolean);
    await eraseSlot(last.id);
    return files.length;
  });
  expect([left, await storedFiles(page)]).toEqual([entries.length - 1, 0]);
});

test("a save keeps the server's files that it began with", FULL, async ({ page, player }, info) => {
  const folder = info.outputPath("my");
  writeFiles(folder, yardGame());
  const server = await serve({ packs: [join(folder, "pack.json")] });
  try {
    await player.open(`${server.url}?play=yard`);
    expect(Object.values((await exported(player)).files[0])).not.toContain(null);
    // The title reads the server's map, which must not vanish under it.
    await page.goto(`${server.url}www/play/icon.svg`);
    rmSync(folder, { recursive: true });
    writeFiles(folder, { "pack.json": '{ "version": 1 }' });
    await player.open(server.url);
    await player.enter(() => player.button("Continue").click());
    expect(await levelOf(page)).toEqual(["yard", "knight"]);
  } finally {
    await server.close();
  }
});

test("a dungeon's pack fetches nothing, and a look that fails late ends no game", FULL, async ({ page, player }) => {
  const asked = [];
  await page.route(/\.gltf$/, (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  await player.open();
  const elsewhere = new URL("hero.gltf", page.url().replace("127.0.0.1", "localhost")).href;
  const dungeon = JSON.parse(readFileSync(new URL("../support/stored/v1.dungeon.json", import.meta.url), "utf8"));
  const shapes = { ...JSON.parse(yardPack()).shapes, knight: { model: { file: elsewhere }, preload: false } };
  const actors = { warden: { extend: "warden", shape: "knight" } };
  await player.choose(["a.dungeon.json", JSON.stringify({ ...dungeon, shapes, actors })]);
  await player.enter(() => player.menu.getByRole("button", { name: "Warden" }).click());
  await expect(player.alert).toContainText(/The game goes on without it.*hero\.gltf .* not among the files/s);
  expect(asked).toEqual([]);
  await player.step(1);
  await expect(page.locator("#splash")).toBeHidden();
  await expect(page.locator(".minimap")).toBeVisible();
});
