// The keyboard, the mouse and the gamepad, and the passing of time.
import { expect } from "@playwright/test";
import { test } from "./picture/driver.js";

test.use({ draws: false });

/** Starts a game whose frames come only when `frame(milliseconds)` is called. */
async function start(page, options = {}) {
  await page.evaluate(async (options) => {
    let [waiting, now, last] = [new Map(), 1000, 0];
    Object.assign(globalThis, {
      requestAnimationFrame: (callback) => waiting.set(++last, callback) && last,
      cancelAnimationFrame: (id) => waiting.delete(id),
      frame(milliseconds) {
        const due = [...waiting.values()];
        [waiting, now] = [new Map(), now + milliseconds];
        for (const callback of due) callback(now);
      },
      casts: [],
      hero: () => game.world.actor(game.player),
    });
    globalThis.game = await runemason.createGame({ container: box(200, 160), level: "none", ...options });
    game.on("castStarted", ({ skill }) => casts.push(skill));
    frame(0);
  }, options);
  return {
    run: (seconds, rate = 25) =>
      page.evaluate(
        ([seconds, rate]) => {
          for (let count = 0; count < seconds * rate; count++) frame(1000 / rate);
          return casts.splice(0);
        },
        [seconds, rate],
      ),
    hero: () => page.evaluate(() => hero()),
  };
}

const dispatch = (page, type, init) =>
  page.evaluate(
    ([type, init]) => document.body.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...init })),
    [type, init],
  );

for (const rate of [10, 60, 144]) {
  test(`a key that goes down and up between two ticks is one press at ${rate} frames a second`, async ({ page }) => {
    const { run } = await start(page);
    const tick = () => page.evaluate(() => game.world.tick);
    expect(await tick()).toBe(1);
    await page.keyboard.press("Digit1");
    expect(await run(1.5, rate)).toEqual(["fire_bolt"]);
    await page.keyboard.press("KeyJ");
    expect(await run(1.5, rate)).toEqual(["staff_strike"]);
    expect([75, 76]).toContain(await tick());
  });
}

test("auto-repeat is one press", async ({ page }) => {
  const { run } = await start(page);
  const casts = [];
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Digit1");
    casts.push(...(await run(0.8)));
  }
  expect(casts).toEqual(["fire_bolt"]);
});

test("losing focus releases every key, and cancels a charge without firing it", async ({ page }) => {
  const { run, hero } = await start(page, { player: "warden" });
  await page.evaluate(() => game.world.spawn({ actor: "dummy", at: [0.7, 0.7], team: 1 }));
  const life = () => page.evaluate(() => game.world.actors()[1].hp);
  const whole = await life();
  await page.keyboard.down("KeyS");
  await page.keyboard.down("KeyK");
  expect(await run(1.2)).toEqual(["heavy_blow"]);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await run(0.2);
  const stopped = await hero();
  expect(stopped).toMatchObject({ action: null, held: [] });
  await page.keyboard.up("KeyK");
  await run(1);
  expect([(await hero()).x, await life()]).toEqual([stopped.x, whole]);

  // The same charge does hurt when it is let go properly.
  await page.keyboard.down("KeyK");
  await run(1.2);
  await page.keyboard.up("KeyK");
  await run(1);
  expect(await life()).toBeLessThan(whole);
});

test("W's place on an AZERTY keyboard moves up the screen, however the camera is turned", async ({ page }) => {
  const { run, hero } = await start(page);
  for (const turn of [0, 1, 2, 3]) {
    await page.evaluate((turn) => game.setCamera({ center: [0, 0], turn }), turn);
    const onScreen = async () => page.evaluate(({ x, y }) => game.project([x, y]), await hero());
    const before = await onScreen();
    await dispatch(page, "keydown", { code: "KeyW", key: "z" });
    await run(0.4);
    await dispatch(page, "keyup", { code: "KeyW", key: "z" });
    const after = await onScreen();
    expect(after[0]).toBeCloseTo(before[0], 0);
    expect(after[1]).toBeLessThan(before[1] - 30);
  }
});

test("typing, composing and the browser's shortcuts cast nothing", async ({ page }) => {
  const { run, hero } = await start(page);
  await page.evaluate(() => {
    const editable = Object.assign(document.createElement("p"), { contentEditable: "true", textContent: "." });
    const host = document.createElement("span");
    host.attachShadow({ mode: "open" }).append(document.createElement("textarea"));
    document.body.append(document.createElement("input"), editable, host);
  });
  for (const field of ["input", "p", "textarea"]) await page.locator(field).pressSequentially("1 wj");
  await expect(page.locator("input")).toHaveValue("1 wj");
  await dispatch(page, "keydown", { code: "Digit1", key: "1", isComposing: true });
  await dispatch(page, "keydown", { code: "Digit2", key: "Process" });
  await dispatch(page, "keydown", { code: "Digit3", key: "3", ctrlKey: true });
  expect(await run(1)).toEqual([]);
  expect(await hero()).toMatchObject({ x: 0, y: 0, z: 0 });
});

test("after ten minutes hidden, at most five ticks catch up", async ({ page }) => {
  await start(page);
  const ticks = await page.evaluate(() =>
    [600_000, 40].map((milliseconds) => {
      const before = game.world.tick;
      frame(milliseconds);
      return game.world.tick - before;
    }),
  );
  expect(ticks).toEqual([5, 1]);
});

test("a held slot channels Inferno after the pointer, until it is let go", async ({ page }) => {
  const { run, hero } = await start(page);
  await page.evaluate(() => Object.assign(game.controls, { slots: ["inferno"] }));
  const { x, y } = await page.locator("canvas").boundingBox();
  const pointAt = async (at) => {
    const [across, down] = await page.evaluate((at) => game.project(at), at);
    await page.mouse.move(x + across, y + down);
  };
  await pointAt([1, 0]);
  await page.keyboard.down("Digit1");
  await run(1);
  expect((await hero()).facing[0]).toBeGreaterThan(0.99);
  await pointAt([0, -1]);
  await run(0.4);
  expect((await hero()).facing[1]).toBeLessThan(-0.99);
  await page.keyboard.up("Digit1");
  await run(0.4);
  expect((await hero()).action).toBeNull();
});

test("a held slot repeats, by whichever name it holds its skill", async ({ page }) => {
  const { run } = await start(page);
  for (const skill of ["fire_bolt", "fire BOLT", 36]) {
    await page.evaluate((skill) => void Object.assign(game.controls, { repeats: true, slots: [skill] }), skill);
    await page.keyboard.down("Digit1");
    expect((await run(1.5)).slice(0, 2), String(skill)).toEqual(["fire_bolt", "fire_bolt"]);
    await page.keyboard.up("Digit1");
    await run(1);
  }
});

test("a gamepad walks at its stick's tilt, and its buttons press once", async ({ page }) => {
  const { run, hero } = await start(page);
  const setPad = (axes, pressed = []) =>
    page.evaluate(
      ([axes, pressed]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
        navigator.getGamepads = () => [null, { connected: true, axes, buttons }];
      },
      [axes, pressed],
    );
  const walked = async (tilt) => {
    const before = await hero();
    await setPad([tilt, 0, 0, 0]);
    await run(1);
    const after = await hero();
    expect(after.x - before.x).toBeCloseTo(before.y - after.y);
    return after.x - before.x;
  };
  expect(await walked(0.1)).toBe(0);
  expect((await walked(0.6)) / (await walked(1))).toBeCloseTo(0.5, 1);
  await setPad([0, 0, 0, -1], [7]);
  expect(await run(2)).toEqual(["fire_bolt"]);
  expect((await hero()).facing).toEqual([expect.closeTo(-Math.SQRT1_2, 1), expect.closeTo(-Math.SQRT1_2, 1)]);
});

test("keys can be bound anew, or all turned off", async ({ page }) => {
  const { run } = await start(page);
  await page.evaluate(() => {
    game.controls.bind("KeyF", { slot: 0 });
    game.controls.bind("Digit1", null);
  });
  await page.keyboard.press("Digit1");
  expect(await run(1)).toEqual([]);
  await page.keyboard.press("KeyF");
  expect(await run(1)).toEqual(["fire_bolt"]);
  await page.evaluate(() => Object.assign(game.controls, { enabled: false }));
  await page.keyboard.press("KeyF");
  expect(await run(1)).toEqual([]);
  expect(await page.evaluate(() => refusal(() => game.controls.bind("KeyF", { skill: 1 })))).toMatch(/^ArgumentError/);
});

test("of two games on a page, the keys go to the one last clicked, and to none that is destroyed", async ({ page }) => {
  await start(page);
  await page.evaluate(async () => {
    globalThis.other = await runemason.createGame({ container: box(100, 100), level: "none", paused: true });
  });
  const casting = async () => {
    await page.keyboard.press("Digit1");
    return page.evaluate(() => [game, other].map((it) => it.step(20).some(({ skill }) => skill === "fire_bolt")));
  };
  expect(await casting()).toEqual([false, true]);
  await page.locator("canvas").first().click({ button: "middle" });
  expect(await casting()).toEqual([true, false]);
  await page.evaluate(() => game.destroy());
  await page.keyboard.press("Digit1");
  expect(await page.evaluate(() => other.step().some(({ skill }) => skill === "fire_bolt"))).toBe(true);
});
