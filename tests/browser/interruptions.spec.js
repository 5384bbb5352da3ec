// What a phone does to a page: hides it, closes it, and takes away its database, its context and its speakers.
import { expect } from "@playwright/test";
import { PAGE } from "./picture/driver.js";
import { Player, test } from "./player.js";

const FULL = { tag: "@full" };

/** Starts a game, waits for its first save, and plays on for less time than brings another. */
async function playUnsaved(player) {
  await player.open("./?play=sandbox");
  await expect.poll(async () => (await player.stored()).length).toBe(1);
  await player.step(7);
  return player.state();
}

/** The state in which the stored game opens in another tab. */
async function reopen(context, address) {
  const player = await Player.of(await context.newPage());
  await player.open(new URL("./", address).href);
  await player.page.evaluate(() => {
    const play = app.play.bind(app);
    app.play = (options, features) => play({ ...options, paused: true }, features);
  });
  await player.enter(() => player.button(/Continue/).click());
  return player.state();
}

/** Hides the page, and says how many writes were committed before its next task, which a phone may never run. */
function hide(page) {
  return page.evaluate(async () => {
    let commits = 0;
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      commits += this.mode === "readwrite";
      commit.call(this);
    };
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    for (let turn = 0; turn < 100; turn++) await null;
    return commits;
  });
}

test("a page that is hidden commits its save at once", FULL, async ({ context, page, player }) => {
  const left = await playUnsaved(player);
  expect(await hide(page)).toBe(1);
  expect(await reopen(context, page.url())).toEqual(left);
});

test("a page that is left has saved", FULL, async ({ context, page, player }) => {
  const [left, address] = [await playUnsaved(player), page.url()];
  await page.goto(PAGE);
  expect(await reopen(context, address)).toEqual(left);
});

test("a database that was cut off without a word is opened again", FULL, async ({ context, page, player }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    globalThis.connections = new Set();
    IDBDatabase.prototype.transaction = function (...given) {
      connections.add(this);
      return transaction.apply(this, given);
    };
  });
  const left = await playUnsaved(player);
  await page.evaluate(() => connections.forEach((database) => void database.close()));
  expect(await page.evaluate(() => app.session.autosave.save())).toBe(true);
  expect(await reopen(context, page.url())).toEqual(left);
});

test("a lost context pauses and saves, and one that stays lost offers a reload", FULL, async ({ page, player }) => {
  await playUnsaved(player);
  await page.evaluate(() => app.session.autosave.save());
  await player.step(1);
  const [{ turn, save }] = await player.stored();
  expect(save.picture).toMatch(/^data:image/);
  await page.evaluate(() => {
    globalThis.control = game.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    game.resume();
    control.loseContext();
  });
  await expect(player.menu).toContainText("Your game is saved.");
  expect(await page.evaluate(() => game.paused)).toBe(true);
  const [stored] = await player.stored();
  expect([stored.turn > turn, stored.save.picture]).toEqual([true, save.picture]);
  await expect(player.alert).toContainText("stopped drawing");

  await page.evaluate(() => control.restoreContext());
  await expect(player.alert).toHaveCount(0);
  await player.button("Resume").click();
  await page.waitForFunction(() => !game.paused && game.stats().glObjects > 0);

  await page.evaluate(() => control.loseContext());
  await expect(player.menu).toBeVisible();
  const tick = await page.evaluate(() => game.world.tick);
  await Promise.all([page.waitForEvent("load"), player.button("Reload").click()]);
  await player.arrive();
  expect(await page.evaluate(() => game.world.tick)).toBeGreaterThanOrEqual(tick);
});

test("sound comes back when the page is shown, and after an interruption at a touch's end", async ({ page }) => {
  await page.goto(PAGE);
  await page.evaluate(async () => {
    // As on iOS, where a call holds the speakers, and then only a touch's end may take them.
    globalThis.AudioContext = class extends AudioContext {
      isInterrupted = false;
      voices = 0;
      constructor() {
        globalThis.audio = super();
      }
      get state() {
        return this.isInterrupted ? "interrupted" : super.state;
      }
      async resume() {
        if (this.isInterrupted && globalThis.event?.type !== "touchend")
          throw new DOMException("", "InvalidStateError");
        this.isInterrupted = false;
        await super.resume();
      }
    };
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (...given) {
      audio.voices++;
      start.apply(this, given);
    };
    globalThis.sound = new (await import("/www/shell/sound.js")).Sound();
  });
  const expectState = (state) => page.waitForFunction((state) => globalThis.audio?.state === state, state);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const isHeard = () =>
    page.evaluate(() => {
      audio.voices = 0;
      sound.play("won");
      return audio.voices > 0;
    });
  await page.mouse.click(10, 10);
  await expectState("running");
  await setHidden(true);
  await expectState("suspended");
  await setHidden(false);
  await expectState("running");

  await page.evaluate(() => audio.suspend().then(() => (audio.isInterrupted = true)));
  await setHidden(false);
  expect(await isHeard()).toBe(false);
  await page.evaluate(() => document.body.dispatchEvent(new Event("touchend", { bubbles: true })));
  await expectState("running");
  expect(await isHeard()).toBe(true);
});
