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

  await player.step(60);
  await expect.poll(async () => (await player.stored()).length).toBe(1);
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
  await player.enter(() => player.menu.locator("input[type=file]").setInputFiles(file));
  expect(await player.state()).toEqual(copied);
});

test("a browser that holds a first version's slot and settings goes on from them", async ({ page, player }) => {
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

test("a full disk is said on screen and harms no save, and a damaged save is reported and kept", async ({
  page,
  player,
}) => {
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

test("of two tabs on one save, the later is told, and neither loses anything", async ({ context, player }) => {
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

test("where the browser stores nothing, the game plays and says so", async ({ page, player }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
    Object.defineProperties(globalThis, { indexedDB: { get }, localStorage: { get } });
  });
  await player.open("./?play=campaign");
  await player.step(60);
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
