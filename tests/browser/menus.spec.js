// Menus by keyboard and by gamepad, rebinding, settings and languages.
import { expect } from "@playwright/test";
import { test } from "./player.js";

test("by keyboard alone: settings change, a key is bound anew, and both outlast a reload", async ({ page, player }) => {
  const focused = page.locator(":focus");
  const reach = async (target, key = "ArrowDown") => {
    for (let press = 0; press < 20 && (await target.and(focused).count()) === 0; press++) await player.press(key);
    await expect(target).toBeFocused();
  };
  await player.open();
  await page.evaluate(() => {
    const spy = (owner, name) => {
      const real = owner[name];
      owner[name] = function (options) {
        globalThis[name] = options;
        return real.call(this, options);
      };
    };
    spy(app.sound, "setVolumes");
    spy(Object.getPrototypeOf(game), "setComfort");
  });
  await reach(player.button("Settings"));
  await player.press("Enter");
  await reach(page.getByRole("slider", { name: "Volume" }));
  await player.press("ArrowLeft", "ArrowLeft");
  for (const name of ["Reduce motion", "Reduce flashes", "Stability view"]) {
    await reach(page.getByRole("checkbox", { name }));
    await player.press("Space");
  }
  expect(await page.evaluate(() => [setVolumes.master, setComfort])).toEqual([0.7, { flashes: false, motion: false }]);

  await player.press("PageDown");
  await reach(player.button("Jump, Key: Space"));
  await player.press("Enter", "KeyG");
  await expect(player.menu).toContainText("G was taken from: Call the night.");
  await player.press("Escape");
  await expect(player.button("Settings")).toBeFocused();

  await player.open("./?play=campaign&hero=warden");
  await player.press("Space");
  expect(await player.step(3, "castStarted")).toEqual([]);
  await player.press("KeyG");
  await player.step(3);
  expect(await player.hero()).toMatchObject({ mode: "jump" });
  expect(await page.evaluate(() => game.world.hero(game.player).ready)).toBe(false);
  await expect(page.locator(".banner")).toHaveCSS("transition-duration", "0s");
  await player.press("KeyB");
  await expect(page.getByRole("region", { name: "Stability" })).toBeVisible();
});

test("by gamepad alone: a game is started, and the hero casts, builds and pauses", { tag: "@full" }, async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    globalThis.pad = {
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [pad];
  });
  const tap = (...buttons) =>
    page.evaluate(async (buttons) => {
      for (const index of buttons) {
        for (const pressed of [true, false]) {
          pad.buttons[index].pressed = pressed;
          // A held game reads the gamepad only on a frame that it draws.
          game.step(0);
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        }
      }
    }, buttons);
  const [A, B, RT, VIEW, START, DOWN] = [0, 1, 7, 8, 9, 13];
  await page.setViewportSize({ width: 560, height: 360 });
  await player.open();
  await tap(DOWN);
  await expect(player.button("Sandbox")).toBeFocused();
  await player.enter(() => tap(A));
  await player.step(30);
  await expect(page.locator(".coach")).toContainText("right stick", { useInnerText: true });
  await tap(RT);
  expect(await player.step(20, "castStarted")).toMatchObject([{ skill: "fire_bolt" }]);

  await tap(VIEW);
  // The stick is let go from within the page, so that a slow machine does not carry the cursor out of reach.
  await page.evaluate(async () => {
    pad.axes.splice(2, 2, 0.6, 0.2);
    const { style } = document.querySelector(".cursor");
    while (!(Number.parseFloat(style.translate) > 330)) await new Promise(requestAnimationFrame);
    pad.axes.fill(0);
  });
  await tap(RT);
  expect((await player.state()).pieces).toMatchObject([{ kind: "foundation" }]);

  await tap(B, START, DOWN, A);
  await expect(player.menu).toHaveAccessibleName("Skills");
  await tap(B);
  await expect(player.menu).toHaveCount(0);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("every screen and refusal is in Chinese, until English is chosen", { tag: "@full" }, async ({
    page,
    player,
  }) => {
    const expectChinese = async (part) => {
      const text = await part.evaluate((root) => {
        const nodes = [...root.querySelectorAll("*")].flatMap((it) => [...it.childNodes]);
        return nodes.map((node) => node.data ?? node.ariaLabel).join(" ");
      });
      expect(text).toMatch(/\p{Script=Han}/u);
      // Only the names of the game, of a language and of keys are in Latin letters.
      expect(text.replace(/Runemason|English|Enter|Esc|Tab|Ctrl|Shift|View|Start/gi, "")).not.toMatch(/[a-z]{3}/i);
    };
    await player.open("./?play=campaign&hero=nobody");
    await expectChinese(page.locator("#title"));
    await expect(player.alert).toHaveText(/^地址中的.*不存在。\s*技术细节（英文）$/, { useInnerText: true });
    await player.alert.getByText("技术细节").click();
    await expect(player.alert).toContainText("nobody", { useInnerText: true });
    await player.choose(["my.pack.json", '{ "version": 1, "skils": {} }']);
    await expect(player.alert).toHaveText(/^该内容有错误。\s*技术细节（英文）$/, { useInnerText: true });

    await player.enter(() => player.button("训练场").click());
    await player.press("Comma", "Digit1", "Period", "Period", "Digit3", "Period");
    await page.keyboard.down("KeyJ");
    await player.press("Period");
    await expect(page.locator(".inspector")).toContainText(/火焰弹.*攻击.*寒冰弹/);
    await expectChinese(page.locator(".inspector"));
    await page.keyboard.up("KeyJ");
    await player.press("Escape");
    await player.enter(() => player.button("返回标题画面").click());
    await player.enter(() => player.button("女法师").click());
    await player.press("KeyB", "KeyT");
    await player.click([3.5, 2.5, 0.875]);
    await expect(page.locator("#notice")).toHaveText(/^还需要 \d+ 石料。$/);
    await expectChinese(page.locator("#interface"));
    await player.press("KeyL");
    await expectChinese(player.menu);
    await player.press("Escape", "KeyB");
    for (const key of ["KeyC", "KeyM", "Escape"]) {
      await player.press(key);
      await expectChinese(player.menu);
      await player.press("Escape");
    }
    await player.press("Escape");
    await player.button("操作").click();
    await expectChinese(player.menu);
    await player.press("PageUp", "ArrowDown");
    await expectChinese(player.menu);
    await player.press("ArrowLeft");
    await expect(player.menu).toHaveAccessibleName("Settings");
    await expect(page.locator(".clock")).toContainText("Day 1");
  });
});
