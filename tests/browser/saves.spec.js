// Saves in the browser: slots, files, and every way in which a write or a read can fail.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { Player, test } from "./player.js";

const FIXTURE = fileURLToPath(new URL("../support/stored/v1.save.json", import.meta.url));

test.use({ viewport: { width: 560, height: 360 } });

async function saveNow(player, outcome = "Your game is saved.") {
  await player.step(1);
  await player.press("Escape");
  await expect(player.menu).toContainText(outcome);
  await player.press("Escape");
}

test("a first version's file opens, saves itself, and is copied, exported and erased", async ({ page, player }) => {
  const chooser = page.locator("#title input[type=file]");
  await player.open();
  await chooser.setInputFiles({
    name: "cut.json",
    mimeType: "application/json",
    buffer: readFileSync(FIXTURE).subarray(0, 400),
  });
  await expect(player.alert).toHaveText("The file is cut short.");
  await player.enter(() => chooser.setInputFiles(FIXTURE));
  await expect(player.alert).toHaveCount(0);
  expect((await player.state()).bar.slice(0, 3)).toEqual(["ice_bolt", undefined, "fire_bolt"]);

  await expect.poll(async () => (await player.stored()).length, "it is stored with no tick run").toBe(1);
  const copied = await player.state();
  await player.press("Escape");
  await player.button("Saved games").click();
  await player.button("Save a copy").click();
  await expect(page.locator(".slot")).toHaveCount(2);
  const copy = page.locator(".slot").filter({ hasNotText: "In play" });
  const file = await player.download(copy.getByRole("button", { name: "Export" }));
  await copy.getByRole("button", { name: "Erase" }).click();
  await player.press("Enter");
  expect(await player.stored()).toHaveLength(2);
  await copy.getByRole("button", { name: "Erase" }).click();
  await player.press("ArrowRight", "Enter");
  await expect(page.locator(".slot")).toHaveCount(1);

  await player.step(10);
  await player.enter(() => player.choose(file));
  expect(await player.state()).toEqual(copied);
});

test("a browser that holds a first version's slot and settings goes on from them", { tag: "@full" }, async ({
  page,
  player,
}) => {
  // Written with none of the page's code. Later versions must still open exactly this.
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("./blank.html");
  await page.evaluate(
    (file) => {
      const bindings = { jump: ["KeyX", null, "Pad0"] };
      localStorage["runemason.settings"] = JSON.stringify({ version: 1, language: "zh", master: 0.5, bindings });
      const save = { ...file, world: Uint8Array.from(atob(file.world), (letter) => letter.charCodeAt(0)) };
      const request = indexedDB.open("runemason", 1);
      request.onupgradeneeded = ({ target: { result } }) => {
        result.createObjectStore("slots", { keyPath: "id" }).put({ id: "1-2-3", turn: 4, isFort: false, save });
        result.createObjectStore("turns").put(true, ["1-2-3", 4]);
      };
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    },
    JSON.parse(readFileSync(FIXTURE, "utf8")),
  );
  await player.open();
  await player.enter(() => player.button("继续").click());
  expect((await player.state()).pieces.map(({ kind }) => kind)).toEqual(["foundation", "wall"]);
  await player.press("KeyX");
  await player.step(3);
  expect(await player.hero()).toMatchObject({ mode: "jump" });
  await player.press("Escape");
  await expect.poll(() => player.stored()).toMatchObject([{ id: "1-2-3", turn: 5 }]);
});

test("a full disk is said on screen and harms no save, and a damaged save is reported and kept", {
  tag: "@full",
}, async ({ page, player }) => {
  await player.open("./?play=campaign");
  await saveNow(player);
  const good = await player.stored();
  await page.evaluate(() => {
    // The write is made, and the disk then refuses it, as a browser's does.
    const { prototype } = IDBTransaction;
    const real = Object.getOwnPropertyDescriptors(prototype);
    globalThis.freeDisk = () => Object.defineProperties(prototype, real) && null;
    prototype.commit = prototype.abort;
    Object.defineProperty(prototype, "error", { get: () => new DOMException("", "QuotaExceededError") });
  });
  await saveNow(player, "could not be saved");
  await expect(player.alert).toContainText("storage is full");
  const rescued = JSON.parse(
    readFileSync(await player.download(player.alert.getByRole("button", { name: "Export" })), "utf8"),
  );
  expect(rescued).toMatchObject({ format: "runemason-save", version: 1 });
  expect(await player.stored()).toEqual(good);
  await page.evaluate(() => freeDisk());
  await saveNow(player);
  await expect(player.alert).toHaveCount(0);

  await player.press("Escape");
  await player.enter(() => player.button("Quit to the title").click());
  const flipBit = (slots) => {
    slots.getAll().onsuccess = ({ target: { result } }) => {
      result[0].save.world[40] ^= 1;
      slots.put(result[0]);
      slots.put({ id: "scrap", turn: 1, save: { world: "?" } });
    };
  };
  await expect(player.button("Continue")).toBeVisible();
  const damaged = await player.stored(String(flipBit));
  await player.button("Continue").click();
  await expect(player.alert).toContainText("The save is damaged. It has been left as it is.");
  await player.button("Saved games").click();
  await expect(page.locator(".slot").last()).toContainText("cannot be opened");
  await player.press("Escape");
  await player.enter(() => player.button("Warden").click());
  await saveNow(player);
  const after = await player.stored();
  expect(after).toHaveLength(3);
  expect(after).toEqual(expect.arrayContaining(damaged));
});

test("of two tabs on one save, the later is told, and neither loses anything", { tag: "@full" }, async ({
  context,
  player,
}) => {
  await player.open("./?play=campaign");
  await saveNow(player);
  const other = await Player.of(await context.newPage());
  await other.open();
  await other.enter(() => other.button("Continue").click());
  await other.step(30);
  await saveNow(other);
  const [theirs] = await other.stored();
  await other.page.close();

  await saveNow(player);
  await expect(player.alert).toContainText("Another tab");
  const both = await player.stored();
  expect(both).toHaveLength(2);
  expect(both).toContainEqual(theirs);
});

test("where the browser stores nothing, the game plays and says so", { tag: "@full" }, async ({ page, player }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
    Object.defineProperties(globalThis, { indexedDB: { get }, localStorage: { get } });
  });
  await player.open("./?play=campaign");
  await expect(player.alert).toContainText("private window");
  await player.press("Escape");
  await player.button("Saved games").click();
  await expect(player.menu).toContainText("does not let the game keep saves");

  // What is offered after leaving is the game as it was left, not as it was when a save first failed.
  await player.press("Escape");
  await player.step(30);
  const left = await player.state();
  await player.enter(() => player.button("Quit to the title").press("Enter"));
  const file = await player.download(player.alert.getByRole("button", { name: "Export" }));
  await player.enter(() => page.locator("#title input[type=file]").setInputFiles(file));
  expect(await player.state()).toEqual(left);
});

test("a reload goes on with the same game, games are named, and Continue is the one last played", {
  tag: "@full",
}, async ({ page, player }) => {
  const build = () =>
    page.evaluate(() => {
      game.world.send({
        type: "place",
        kind: "foundation",
        cell: [3, game.world.pieces().length, 0],
        actor: game.player,
      });
      game.step();
    });
  const rename = async (row, name) => {
    await row.getByRole("button", { name: "Rename" }).click();
    await page.keyboard.type(name);
    await player.press("Enter");
    await expect(page.locator(".slot b").filter({ hasText: name })).toHaveCount(1);
  };
  await player.open("./?play=sandbox&hero=warden");
  await page.waitForURL(/\?game=[\d-]+$/);
  await build();
  const built = await player.state();
  await player.reload();
  expect(await player.state()).toEqual(built);
  expect(await player.stored()).toHaveLength(1);

  const [first, second] = ["<i>Hall</i> 一", "Second"];
  await player.press("Escape");
  await player.button("Saved games").click();
  await rename(page.locator(".slot"), first);
  await player.press("Escape", "Escape");
  await player.quit();
  expect(new URL(page.url()).search).toBe("");
  await player.enter(() => player.button("Sorceress").click());
  await build();
  await player.press("Escape");
  await player.button("Saved games").click();
  await player.button("Save a copy").click();
  await expect(page.locator(".slot")).toHaveCount(3);
  await rename(page.locator(".slot").filter({ hasText: "In play" }), second);
  await rename(page.locator(".slot").filter({ hasText: "Day 1", hasNotText: second }), "Spare");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".slot").filter({ hasText: first }).getByRole("button", { name: "Export" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("i-Hall-i-一.save.json");

  // Time passes in the first game, but its hero does nothing.
  await player.enter(() => player.button(first).click());
  await player.step(20);
  await player.quit();
  await expect(player.button("Continue")).toContainText(second);
  await player.button("Saved games").click();
  await player.enter(() => player.menu.getByRole("button", { name: first }).click());
  await page.keyboard.down("KeyS");
  await player.step(30);
  await page.keyboard.up("KeyS");
  await player.quit();
  await expect(player.button("Continue")).toContainText(first);
});

test("the browser is asked once to keep the saves, and a refusal offers an export once something is built", {
  tag: "@full",
}, async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    StorageManager.prototype.persist = async () => {
      globalThis.asked++;
      return location.hash === "#granted";
    };
  });
  const player = await Player.of(page, { isPersistent: false });
  const offer = page.getByRole("note");
  const asked = () => page.evaluate(() => globalThis.asked);
  const buildAndSave = async () => {
    await page.evaluate(() => {
      const { world, player: actor } = game;
      world.send({ type: "place", kind: "foundation", cell: [3, world.pieces().length, 0], actor });
    });
    await saveNow(player);
  };
  await player.open("./#granted");
  expect(await asked()).toBe(0);
  await player.enter(() => player.button("Warden").click());
  await buildAndSave();
  expect([await asked(), await offer.count()]).toEqual([1, 0]);

  await player.open("./?play=campaign&hero=warden");
  await saveNow(player);
  expect([await asked(), await offer.count()], "nothing is made yet").toEqual([1, 0]);
  await buildAndSave();
  await expect(offer).toContainText("may clear");
  const file = JSON.parse(readFileSync(await player.download(offer.getByRole("button", { name: "Export" })), "utf8"));
  expect(file).toMatchObject({ format: "runemason-save", summary: { hero: "warden" } });
  await saveNow(player);
  expect([await asked(), await offer.count()]).toEqual([1, 0]);

  // A page that is not served securely cannot even ask.
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await player.reload();
  await buildAndSave();
  await offer.getByRole("button", { name: "Dismiss" }).click();
  expect(await page.evaluate(() => JSON.parse(localStorage["runemason.settings"]).closedOffers)).toEqual({
    saves: true,
  });
  await player.press("Escape");
  await player.button("Saved games").click();
  await expect(player.menu).toContainText("may clear");
});
