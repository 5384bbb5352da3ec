// Plays a release's own page in Chromium, and keeps all that it stored and exported, with what its core reports of each.
// Usage: node tests/support/stored/make.js CHECKOUT NAME. A folder that has been made never changes.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../../../scripts/lib/chromium.js";
import { Player } from "../../browser/player.js";
import { dumpStorage, fixture, slotsOf } from "./browser.js";
import { factsOf } from "./facts.js";

const [checkout, release] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(checkout, path)));
const [{ createWorld }, { serve, GAME_PATHS }] = await Promise.all([
  load("www/shell/index.js"),
  load("scripts/serve.js"),
]);
const server = await serve({ paths: [...GAME_PATHS, "tests"] });
const browser = await chromium.launch(chromiumLaunchOptions());
const page = await browser.newPage({ viewport: { width: 800, height: 500 }, locale: "en" });
page.setDefaultTimeout(120_000);
const player = await Player.of(page);
const keep = async (name, button) => copyFileSync(await player.download(button), fixture(release, name));
const write = (name, value) => writeFileSync(fixture(release, `${name}.json.gz`), gzipSync(JSON.stringify(value)));

try {
  mkdirSync(fixture(release, ""));
  await player.open(server.url);
  await makeSandbox();
  await makeDungeonGame();
  await makeCampaign();
  await changeSettings();
  await report(await dumpStorage(page));
} finally {
  await browser.close();
  await server.close();
}

async function makeSandbox() {
  await player.enter(() => player.button("Sandbox").click());
  await player.press("KeyB", "KeyT", "KeyO");
  await player.click([3.5, -0.5, 0.875], [4.5, 0.5, 0.875]);
  await player.press("KeyC");
  await player.click([4.5, 0.5, 2]);
  await keep("blueprint.txt", player.button(/^Save$/));
  for (const [monster, at] of [
    ["Ghoul", [-1.5, 3.5, 0.875]],
    ["Brute", [-3, 1.5, 0.875]],
  ]) {
    await player.press("KeyB", "KeyH");
    await player.button(monster).click();
    await player.click(at);
  }
  await player.press("KeyB", "KeyH");
  await page.getByRole("textbox", { name: "Name" }).fill("The Lair of 鬼");
  await keep("lair.dungeon.json", player.button("Share as a file"));
  await player.menu.getByRole("button", { name: "Close" }).click();
  await player.quit();
}

async function makeDungeonGame() {
  await player.choose(fixture(release, "lair.dungeon.json"));
  await player.enter(() => player.button("Warden").click());
  await player.step(120);
  await player.quit();
}

/** Wins the first level, which leaves a Fort, and stops in the second night of the next with a spell in the air. */
async function makeCampaign() {
  await player.enter(() => player.button("Sorceress").click());
  const script = (until) =>
    page.evaluate(async (until) => {
      const { Player } = await import("./tests/support/player/player.js");
      const { world } = game;
      const isInFight = () =>
        world.mode().night === 2 &&
        world.mode().monsters > 2 &&
        world.missiles().length > 0 &&
        world.pieces().some((piece) => world.previewBuild({ type: "repair", piece: piece.id }).ok);
      new Player(world, "sorceress").play({ isEnough: () => until === "fight" && isInFight() });
      if (until === "fight" && !isInFight()) throw new Error("The level ended with no such fight.");
    }, until);
  await script("the end");
  await player.step(50);
  await player.button("On to").click();
  await script("fight");
  await page.locator(".skills .tile").nth(6).click();
  await player.menu.getByRole("button", { name: "Fire Bolt" }).click();
  await player.press("Escape");
  await keep("campaign.save.json", player.button("Export as a file"));
  await player.button("Saved games").click();
  await player.button("Forts").click();
  await keep("fort.save.json", page.locator(".slot").getByRole("button", { name: "Export" }));
  await player.press("Escape");
}

async function changeSettings() {
  await player.button("Settings").click();
  await page.getByRole("slider", { name: "Volume" }).fill("35");
  await page.getByRole("checkbox", { name: "Damage numbers" }).click();
  await player.press("PageDown");
  await player.button("Jump, Key: Space").click();
  await player.press("KeyZ", "Escape");
  await player.enter(() => player.button("Quit to the title").click());
  await player.button("Continue").waitFor();
}

async function report(storage) {
  const ofSave = async ({ world, content }) =>
    factsOf(await createWorld({ save: Buffer.from(world.$bytes ?? world, "base64"), content }));
  const text = (name) => readFileSync(fixture(release, name), "utf8");
  const facts = {};
  for (const { id, save } of slotsOf(storage)) facts[id] = await ofSave(save);
  for (const name of ["campaign.save.json", "fort.save.json"]) facts[name] = await ofSave(JSON.parse(text(name)));
  facts["lair.dungeon.json"] = factsOf(await createWorld({ content: text("lair.dungeon.json"), mode: "dungeon" }));
  facts["blueprint.txt"] = (await createWorld()).describeBlueprint(text("blueprint.txt"));
  write("storage", storage);
  write("facts", facts);
}
