// Content packs and atlases in the page: from files and from its server, and carried by saves and dungeons.
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { serve } from "../../scripts/serve.js";
import { skipDraws } from "./fixtures.js";
import { Player, test } from "./player.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { stool } = JSON.parse(read("../../www/assets/content/furniture.json")).pieces;
const THRONES = Array.from({ length: 40 }, (_, index) => [
  `throne_${index}`,
  { ...stool, title: `Throne ${index}`, order: 50 + index },
]);
const PACK = ["thrones.pack.json", JSON.stringify({ version: 1, pieces: Object.fromEntries(THRONES) })];

const baked = JSON.parse(read("../fixtures/formats/first/overlays.json"));
const MANIFEST = [
  "overlays.json",
  JSON.stringify({ version: 1, overlays: { my_glow: Object.values(baked.overlays)[0] } }),
];
const PAGE = ["overlays-0.png", read("../fixtures/formats/first/overlays-0.png")];

/** Whether the game in play has the pack, and the atlas. */
function contentOf(page) {
  return page.evaluate(() => [
    game.world.pieceKinds().some(({ kind }) => kind === "throne_39"),
    game.world.overlayNames().includes("my_glow"),
  ]);
}

test("opened packs and atlases are played in every mode, and a save and a dungeon carry them", {
  tag: "@full",
}, async ({ page, player, browser }) => {
  const inUse = page.locator("#title .packs");
  await page.setViewportSize({ width: 960, height: 540 });
  await player.open();
  await player.choose(PACK, ["bad.pack.json", '{ "version": 1, "skils": {} }']);
  await expect(player.alert).toContainText(/That content has faults.*skils/s);
  await player.choose(MANIFEST);
  await expect(player.alert).toContainText(/lacks a page.*overlays-0\.png/);
  await expect(inUse).toHaveCount(0);
  await player.choose(PACK, MANIFEST, PAGE);
  await expect(inUse).toContainText("thrones.pack.json, overlays.json");
  await player.choose(["overlays.zip", zipSync({ [MANIFEST[0]]: Buffer.from(MANIFEST[1]), [PAGE[0]]: PAGE[1] })]);
  await expect(inUse).toContainText("thrones.pack.json, overlays.zip");
  for (const mode of ["Warden", "Training ground", "Sandbox"]) {
    await player.enter(() => player.button(mode).click());
    expect(await contentOf(page), mode).toEqual([true, true]);
    if (mode !== "Sandbox") await player.quit();
  }

  await player.press("KeyB");
  await player.button("Furniture").click();
  await page.locator(".tiles").getByRole("button", { name: "Throne 39" }).click();
  for (const part of await page.locator(".orb, .belt, .piece[aria-pressed=true]").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".belt").boundingBox()).height).toBeLessThan(540 * 0.4);
  await page.evaluate(() => {
    const [{ world }, actor] = [game, game.player];
    world.send({ type: "place", actor, kind: "foundation", cell: [3, 3, 0] });
    world.send({ type: "place", actor, kind: "throne_39", cell: [3, 3, 1] });
    world.send({ type: "summon", actor, monster: "ghoul", at: [-2, 2] });
    game.step();
  });
  await player.press("KeyH");
  const dungeon = await player.download(player.button("Share as a file"));
  await player.press("Escape", "KeyB", "Escape");
  const save = await player.download(player.button("Export as a file"));
  await player.enter(() => player.button("Quit to the title").click());
  await player.button("Put away").click();
  await player.enter(() => player.button("Continue").click());
  expect(await contentOf(page)).toEqual([true, true]);
  await player.quit();
  await player.enter(() => player.button("Training ground").click());
  expect(await contentOf(page)).toEqual([false, false]);

  const elsewhere = await browser.newContext({ viewport: { width: 560, height: 420 } });
  await skipDraws(elsewhere);
  const friend = await Player.of(await elsewhere.newPage());
  await friend.open(new URL("./", page.url()).href);
  await friend.enter(() => friend.choose(save));
  expect((await friend.state()).pieces.map(({ kind }) => kind)).toEqual(["foundation", "throne_39"]);
  await friend.quit();
  await friend.choose(dungeon);
  await friend.enter(() => friend.page.getByRole("dialog").getByRole("button", { name: "Warden" }).click());
  expect(await contentOf(friend.page)).toEqual([true, true]);
  await elsewhere.close();
});

test(
  "the server's packs are played alone too, and a game keeps those that it began with",
  { tag: "@full" },
  async ({ page, player }, info) => {
    const path = info.outputPath(PACK[0]);
    writeFileSync(path, PACK[1]);
    const server = await serve({ packs: [path] });
    try {
      await player.open(`${server.url}?play=campaign`);
      expect(await contentOf(page)).toEqual([true, false]);
      writeFileSync(path, '{ "version": 1 }');
      await player.quit();
      await player.enter(() => player.button("Continue").click());
      expect(await contentOf(page)).toEqual([true, false]);
      await player.quit();
      await player.enter(() => player.button("Sandbox").click());
      expect(await contentOf(page)).toEqual([false, false]);
    } finally {
      await server.close();
    }
  },
);
