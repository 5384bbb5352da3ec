// The controls in perspective, on a maker's page: walking, the pointer lock, the right stick and the crosshair.
import { expect } from "@playwright/test";
import { Looker } from "./looking.js";
import { test as base } from "./picture/driver.js";

const test = base.extend({
  draws: false,
  /** A game whose frames come only when `frames` is called. */
  looker: async ({ page }, use) => {
    await page.evaluate(async () => {
      let [waiting, now, last] = [new Map(), 1000, 0];
      Object.assign(globalThis, {
        requestAnimationFrame: (callback) => waiting.set(++last, callback) && last,
        cancelAnimationFrame: (id) => waiting.delete(id),
        frames(count, milliseconds = 40) {
          for (let frame = 0; frame < count; frame++) {
            const due = [...waiting.values()];
            [waiting, now] = [new Map(), now + milliseconds];
            for (const callback of due) callback(now);
          }
          return casts.splice(0);
        },
        casts: [],
      });
      globalThis.game = await runemason.createGame({ container: box(400, 300), level: "none" });
      game.on("castStarted", ({ skill }) => casts.push(skill));
      game.setCamera({ view: "perspective", yaw: 0, pitch: 20, distance: 3 });
      frames(1);
    });
    await use(await Looker.of(page));
  },
});

const frames = (page, ...args) => page.evaluate((args) => frames(...args), args);
const hero = (page) => page.evaluate(() => game.world.actor(game.player));

test("walking is relative to the yaw", async ({ page, looker: _ }) => {
  // The eye is toward the yaw, so ahead is opposite it, and the right is a quarter turn before it.
  for (const [yaw, key, heading] of [
    [0, "KeyW", 180],
    [110, "KeyW", 290],
    [110, "KeyD", 20],
    [250, "KeyS", 250],
  ]) {
    await page.evaluate((yaw) => game.setCamera({ yaw }), yaw);
    const from = await hero(page);
    await page.keyboard.down(key);
    await frames(page, 15);
    await page.keyboard.up(key);
    await frames(page, 8);
    const to = await hero(page);
    const went = ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
    expect(Math.abs(went - heading), `${key} at ${yaw}`).toBeLessThan(3);
  }
});

test("a click locks without attacking, the mouse looks, and spells go to the middle", async ({ page, looker }) => {
  await page.evaluate(async () => (await import("/www/ui/index.js")).crosshair(game) && frames(1));
  await expect(page.locator(".look-hint")).toHaveText("Click to look around");
  await looker.clickToLock(30, 40);
  expect(await frames(page, 20)).toEqual([]);
  const [mark, canvas] = [await page.locator(".crosshair").boundingBox(), await page.locator("canvas").boundingBox()];
  expect([mark.x + mark.width / 2 - canvas.x, mark.y + mark.height / 2 - canvas.y]).toEqual([200, 150]);

  await looker.push(200, 40);
  expect(await looker.camera()).toMatchObject({ yaw: 30, pitch: 26 });
  await page.evaluate(() => Object.assign(game.controls, { sensitivity: 2, invertY: true }) && null);
  await looker.push(-100, 60);
  expect(await looker.camera()).toMatchObject({ yaw: 0, pitch: 8 });

  // The cursor was left in a corner, where the second dummy shows.
  const [ahead] = await page.evaluate(() =>
    [game.unproject([200, 150]).slice(0, 2), [-2, -2]].map((at) => game.world.spawn({ actor: "dummy", at, team: 1 })),
  );
  await page.evaluate(() => game.on("hit", ({ target }) => casts.push(target)) && frames(2));
  await expect(page.locator(".crosshair")).toHaveClass(/on-foe/);
  await page.keyboard.press("Digit1");
  expect(await frames(page, 50)).toEqual(["fire_bolt", ahead]);
  await looker.click();
  expect(await frames(page, 5)).toEqual(["staff_strike"]);
});

test("the lock ends with the controls, the view or the player's wish, and only that is told", async ({
  page,
  looker,
}) => {
  await page.evaluate(() => Object.assign(game.controls, { onPointerLost: () => casts.push("lost") }) && null);
  await looker.clickToLock(100, 100);
  await page.evaluate(() => (game.controls.enabled = false));
  await looker.expectLock(false);
  await page.evaluate(() => (game.controls.enabled = true));
  await looker.expectLock();
  await page.evaluate(() => game.setCamera({ view: "isometric" }));
  expect(await frames(page, 1)).toEqual([]);
  await looker.expectLock(false);

  await page.evaluate(() => game.setCamera({ view: "perspective" }));
  await looker.clickToLock(100, 100);
  expect(await frames(page, 1)).toEqual([]);
  await page.evaluate(() => {
    performance.now = () => 0;
    document.exitPointerLock();
  });
  await expect.poll(() => frames(page, 1)).toEqual(["lost"]);

  // A click that comes too soon after that is refused, which must not turn the next into an attack.
  await page.evaluate(() => {
    game.canvas.requestPointerLock = () => {
      delete game.canvas.requestPointerLock;
      return Promise.reject(new DOMException("Too soon", "SecurityError"));
    };
  });
  await looker.click();
  await looker.clickToLock(100, 100);
  expect(await frames(page, 10)).toEqual([]);
});

test("without a lock, clicks attack: when it is turned off, and once it is refused", async ({ page, looker }) => {
  await page.evaluate(() => (game.controls.mouseLook = false));
  await looker.putAt(100, 200);
  await looker.click();
  expect(await frames(page, 30)).toEqual(["staff_strike"]);
  await looker.expectLock(false);

  await page.evaluate(() => {
    game.controls.mouseLook = true;
    game.canvas.requestPointerLock = () => Promise.reject(new DOMException("Sandboxed", "SecurityError"));
  });
  await looker.click();
  await looker.click();
  expect(await frames(page, 40)).toEqual(["staff_strike"]);
  await page.mouse.down({ button: "middle" });
  await looker.putAt(200, 200);
  expect((await looker.camera()).yaw).toBe(15);

  for (const [name, value] of Object.entries({ sensitivity: 0, invertY: "yes", mouseLook: 1 })) {
    const said = await page.evaluate(([name, value]) => refusal(() => (game.controls[name] = value)), [name, value]);
    expect(said).toMatch(new RegExp(`^ArgumentError: ${name}`));
  }
});

test("the right stick turns as far in a second at any frame rate, and aims at the middle", async ({ page, looker }) => {
  expect(await page.evaluate(() => game.controls.crosshair)).toBeNull();
  await looker.holdPad({ axes: [0, 0, 1, 0] });
  for (const rate of [10, 144]) {
    await page.evaluate(() => game.setCamera({ yaw: 0 }));
    await frames(page, rate, 1000 / rate);
    expect((await looker.camera()).yaw).toBeCloseTo(200, 3);
  }
  expect(await page.evaluate(() => game.controls.crosshair)).toEqual([200, 150]);

  await page.evaluate(() => game.setCamera({ center: [0, 0, 0], yaw: 0 }));
  await frames(page, 5);
  expect(await page.evaluate(() => [game.camera.yaw, game.controls.crosshair])).toEqual([0, null]);
});
