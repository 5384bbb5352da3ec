// Binding keys and buttons, and what browsers and systems do with them when they are left to.
import { expect } from "@playwright/test";
import { PAGE } from "./picture/driver.js";
import { test } from "./player.js";

const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

test.use({ draws: false });

/** Playwright's own mouse has no side buttons. */
async function clickBack(page, [x, y]) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"])
    await devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "back", clickCount: 1 });
}

/** Gives the back button somewhere to go, and notes for each of its releases whether the page stopped that. */
function watchBackButton(page) {
  return page.evaluate(() => {
    history.pushState(null, "", "#ahead");
    globalThis.stopped = [];
    addEventListener("mouseup", (event) => event.button === 3 && stopped.push(event.defaultPrevented));
  });
}

test.describe(() => {
  test.use({ userAgent: FIREFOX });

  test("a game's controls refuse misspelt names, and keep clear of browsers' own keys and buttons", async ({
    page,
  }) => {
    await page.goto(PAGE);
    const refusals = await page.evaluate(async () => {
      globalThis.game = await runemason.createGame({ container: box(100, 100), level: "none", paused: true });
      const { controls } = game;
      const before = JSON.stringify([controls.bindings, controls.slots]);
      const messages = await Promise.all([
        refusal(() => controls.bind("KeyF", { key: "atack" })),
        refusal(() => controls.bind("ShiftLetf", { key: "jump" })),
        refusal(() => controls.bind("f", null)),
        refusal(() => controls.bind("TheBigRedButton", { slot: 0 })),
        refusal(() => Object.assign(controls, { slots: ["fire_bolt", "infreno"] })),
      ]);
      const isUnchanged = before === JSON.stringify([controls.bindings, controls.slots]);
      // What the present player lacks may suit the next one.
      controls.bind("Mouse3", { key: "block" });
      controls.slots = ["Fire Bolt", undefined, 47, "slash"];
      return [...messages, isUnchanged];
    });
    const hints = ["attack", "ShiftLeft", "KeyF"].map((name) => `^ArgumentError: .*did you mean "${name}"`);
    const patterns = [
      ...hints,
      '^ArgumentError: no code "TheBigRedButton"$',
      '^ArgumentError: slots: .*did you mean "[iI]nferno"',
    ];
    expect(refusals).toEqual([...patterns.map((it) => expect.stringMatching(it)), true]);

    const { KeyR, ShiftLeft } = await page.evaluate(() => game.controls.bindings);
    expect([KeyR, ShiftLeft]).toEqual([{ key: "dodge" }, undefined]);

    await test.step("Command lets go of a key whose release macOS would not report", async () => {
      const walked = () =>
        page.evaluate(() => {
          game.step(5);
          const { x } = game.world.actor(game.player);
          game.step(5);
          return Math.abs(game.world.actor(game.player).x - x);
        });
      await page.keyboard.down("KeyW");
      expect(await walked()).toBeGreaterThan(0.1);
      await page.keyboard.press("Meta+KeyZ");
      expect(await walked()).toBe(0);
    });

    await test.step("the back button goes back only while it is not bound", async () => {
      const { x, y } = await page.locator("canvas").boundingBox();
      await watchBackButton(page);
      await clickBack(page, [x + 50, y + 50]);
      await page.evaluate(() => game.controls.bind("Mouse3", null));
      await clickBack(page, [x + 50, y + 50]);
      expect(await page.evaluate(() => stopped)).toEqual([true, false]);
      // Twice back would have left the page.
      await expect(page).toHaveURL(/index\.html$/);
    });
  });
});

test("the page binds only what was meant, and Enter learns without changing the bar", { tag: "@full" }, async ({
  page,
  player,
}) => {
  // Stored before there was a key for the list of players, by a keyboard with a key that has no code.
  const bindings = { jump: ["KeyP", "Unidentified", null] };
  await page.addInitScript((it) => (localStorage["runemason.settings"] ??= JSON.stringify(it)), {
    version: 1,
    bindings,
  });
  await player.open("./?play=campaign&sources");
  const stored = () => page.evaluate(() => JSON.parse(localStorage["runemason.settings"]).bindings);
  const openControls = () =>
    page.evaluate(async () => (await import("/www/play/menus/settings.js")).openSettings("controls"));
  const [jump, note] = [player.button(/^Jump, Key:/), player.menu.locator(".note")];

  await openControls();
  await expect(player.button("Players, Key: none")).toHaveCount(1);
  await jump.dblclick();
  for (const key of ["ControlLeft", "AltLeft", "MetaLeft"]) {
    await note.evaluate((it) => it.replaceChildren());
    await player.press(key);
    await expect(note).toHaveText(/kept for shortcuts/);
  }
  await player.menu.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await stored()).toEqual(bindings);

  await test.step("a side button is bound, and then does not go back", async () => {
    await watchBackButton(page);
    await openControls();
    await jump.click();
    await clickBack(page, [400, 250]);
    await clickBack(page, [400, 250]);
    expect(await page.evaluate(() => stopped)).toEqual([true, true]);
    expect((await stored()).jump[0]).toBe("Mouse3");
    await jump.click();
    await jump.click();
    expect((await stored()).jump[0]).toBe("Mouse0");
    await player.press("Escape");
  });

  await test.step("Enter, again and again, on Learn", async () => {
    // The monsters that lurk on the first day are worth a skill point.
    await page.evaluate(() => {
      const { world, player } = game;
      const deposits = world.mode().deposits.map(({ actor }) => actor);
      for (let round = 0; round < 100 && world.hero(player).points === 0; round++) {
        const lurkers = world.actors().filter(({ id, team, dead }) => team === 1 && !dead && !deposits.includes(id));
        for (const { id: target, x, y } of lurkers)
          world.send({
            type: "cast",
            actor: world.spawn({ actor: "sorceress", at: [x + 0.6, y] }),
            skill: "lightning",
            target,
          });
        game.step(12);
      }
    });
    await player.press("KeyC", "Enter");
    await expect(player.menu.locator("[name=learn]")).toBeFocused();
    await player.press("Enter");
    await expect(player.menu.locator("[name=learn]")).toBeDisabled();
    const bar = await page.evaluate(() => game.controls.slots);
    await player.press("Enter", "Enter", "Enter");
    await expect(player.menu.locator("[name=learn]")).toBeFocused();
    expect(await page.evaluate(() => game.controls.slots)).toEqual(bar);
  });
});
