// Hosts two rooms on the page of a release, with two tabs in the second, and keeps what its browser and server stored.
// Usage: node tests/browser/rooms/make.js CHECKOUT NAME. The folder NAME never changes afterwards.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../../../scripts/lib/chromium.js";
import { makeFolder, removeFolder } from "../../node/tooling/folders.js";
import { dumpStorage } from "../../support/stored/browser.js";
import { shrinkPicture } from "./tooling.js";

const [checkout, name] = process.argv.slice(2);
const { runRoomServer } = await import(pathToFileURL(resolve(checkout, "scripts/lib/room-server.js")));
const data = makeFolder();
const server = await runRoomServer(["--data", data]);
const browser = await chromium.launch(chromiumLaunchOptions());
const context = await browser.newContext({ viewport: { width: 640, height: 400 } });
context.setDefaultTimeout(120_000);
await context.addInitScript(shrinkPicture);
const heroes = [];

async function enter(url, { mode, hero }) {
  const page = await context.newPage();
  await page.goto(url);
  if (mode) await page.getByRole("button", { name: "Play together" }).click();
  await page.getByLabel("Your name").fill("Ann 安");
  if (mode) await page.getByRole("dialog").getByRole("button", { name: mode }).click();
  await page.getByRole("dialog").locator(`[name=${hero}]`).click();
  await page.locator(".party li").first().waitFor();
  const facts = await page.evaluate(async () => {
    game.pause();
    const { room } = app.session.options;
    const { actor, world } = room;
    const cell = [3, 2 * world.hero(actor).seat - 3, Math.floor(world.level.heart[2])];
    room.send({ type: "place", actor, kind: "foundation", cell });
    await new Promise((placed) => room.on("placed", placed));
    const { actor: kind } = world.actor(actor);
    return { room: room.name, token: room.token, mode: world.mode().id, actor, kind, cell };
  });
  heroes.push(facts);
  return page;
}

await (await enter(server.url, { mode: "Campaign", hero: "sorceress" })).close();
const first = await enter(server.url, { mode: "Sandbox", hero: "warden" });
const second = await enter(first.url(), { hero: "sorceress" });
const storage = await dumpStorage(second);
await browser.close();
await server.stop("SIGTERM");

const folder = join(import.meta.dirname, name);
mkdirSync(folder, { recursive: true });
copyFileSync(join(data, "runemason.sqlite"), join(folder, "runemason.sqlite"));
writeFileSync(join(folder, "browser.json"), `${JSON.stringify({ storage: storage.localStorage, heroes }, null, 2)}\n`);
removeFolder(data);
