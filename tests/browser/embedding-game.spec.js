// The game's own members: its loop, listeners, camera and errors.
import { expect } from "@playwright/test";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const CAMERA = { view: "isometric", center: [0, 0, 0], zoom: 1, turn: 0, yaw: 45, pitch: 30, distance: 8, fov: 50 };

test("it ticks 25 times a second at any frame rate, and catches up by at most 5", async ({ page }) => {
  const game = await startGame(page, { size: [16, 16], level: "none", paused: false });
  const ticks = await game.handle.evaluate((game) => {
    let now = 1000;
    const ticksOver = (frames, milliseconds) => {
      const before = game.world.tick;
      for (let frame = 0; frame < frames; frame++) {
        now += milliseconds;
        frameAt(now);
      }
      return game.world.tick - before;
    };
    ticksOver(2, 1);
    const running = [10, 60, 144].map((rate) => ticksOver(2 * rate, 1000 / rate));
    const afterHiding = ticksOver(1, 600_000);
    game.pause();
    const paused = ticksOver(10, 100);
    game.resume();
    return { running, afterHiding, paused, resumed: ticksOver(1, 5000) };
  });
  expect(ticks).toEqual({ running: [50, 50, 50], afterHiding: 5, paused: 0, resumed: 1 });
});

test("the picture moves evenly between ticks, and render() shows the tick itself", async ({ page }) => {
  const game = await startGame(page, { level: "none", player: "sorceress", paused: false });
  const { shown, actual, before } = await game.handle.evaluate((game) => {
    game.world.send({ type: "move", actor: game.player, direction: [1, 0] });
    frameAt(0);
    const before = game.world.actor(game.player).x;
    const shown = [40, 50, 60, 70].map((now) => frameAt(now) && game.camera.center[0]);
    return { shown, before, actual: game.world.actor(game.player).x };
  });
  expect(actual).toBeGreaterThan(before);
  for (const [quarter, x] of shown.entries()) expect(x).toBeCloseTo(before + ((actual - before) * quarter) / 4, 4);
  const running = await game.picture();
  await game.call("pause");
  expect((await game.picture()).data.equals(running.data)).toBe(true);
  expect(await game.handle.evaluate(({ camera }) => camera.center[0])).toBeCloseTo(actual, 4);
});

test("a listener may cast, step, stop listening and destroy the game", async ({ page }) => {
  const game = await startGame(page, { level: "none", player: "sorceress", paused: false });
  const found = await game.handle.evaluate((game) => {
    const heard = [];
    const cast = (skill) => game.world.send({ type: "cast", actor: game.player, skill, at: [3, 0] });
    const stop = game.on("castStarted", () => {
      stop();
      game.step(14);
      cast(39);
      game.render();
    });
    game.on("castStarted", ({ number }) => heard.push(number) === 2 && game.destroy());
    game.on("castStarted", () => heard.length === 2 && heard.push("after destroy"));
    cast(36);
    return { frames: [0, 40, 80].map(frameAt), heard };
  });
  expect(found).toEqual({ frames: [1, 1, 0], heard: [36, 39] });
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("a listener that throws is reported, and stops nothing", async ({ page }) => {
  const game = await startGame(page, { level: "none" });
  const found = await game.handle.evaluate((game) => {
    const found = [];
    globalThis.reportError = (error) => found.push(error.message);
    game.on("overlayStarted", () => {
      throw new Error("mine");
    });
    game.on("overlayStarted", ({ overlayName }) => found.push(overlayName));
    game.world.send({ type: "playOverlay", overlay: "teleport", at: [0, 0] });
    game.world.step();
    return found;
  });
  expect(found).toEqual(["mine", "teleport"]);
});

test("the camera follows the player until it is given a centre", async ({ page }) => {
  const game = await startGame(page, { level: "none", player: { actor: "sorceress", at: [3, 1] } });
  expect(await game.call("project", [3, 1])).toEqual([128, 128]);
  await game.call("setCamera", { center: [0, 0], zoom: 0.5 });
  expect(await game.call("project", [3, 1, 1])).toEqual([128 + 80, 128 + 80 - 49]);
  await game.call("setCamera", { turn: -3 });
  expect(await game.call("project", [1, 0])).toEqual([128 - 40, 128 + 20]);
  expect(await game.call("unproject", [88, 148 - 49], 1)).toEqual([1, 0, 1]);
  await game.call("setCamera", { center: null });
  expect(await game.handle.evaluate(({ camera }) => camera)).toEqual({
    ...CAMERA,
    center: [3, 1, 0],
    zoom: 0.5,
    turn: 1,
  });
});

test("a game that goes on from a save controls the hero in it", async ({ page }) => {
  const game = await startGame(page, { level: "none", player: "sorceress" });
  const [before, after] = await game.handle.evaluate(async (game) => {
    game.step(3);
    const next = await runemason.createGame({ container: box(), save: game.world.save(), paused: true });
    return [game, next].map(({ player, world }) => [player, world.hash()]);
  });
  expect(after).toEqual(before);
});

test("bad options and arguments give named errors, and change nothing", async ({ page }) => {
  const game = await startGame(page, { level: "none" });
  const { refusals, camera } = await game.handle.evaluate(async (game) => {
    const create = (options) => () => runemason.createGame({ container: box(), ...options });
    const calls = [
      [() => runemason.createGame(), "createGame"],
      [create({ container: "#game" }), "container"],
      [create({ container: document.createElement("canvas") }), "not a canvas"],
      [create({ pasued: true }), "pasued"],
      [create({ player: "sorcerer" }), 'did you mean "sorceress"'],
      [create({ player: 7 }), "no actor 7"],
      [() => game.setCamera({ center: [5, 5], zoom: 9 }), "zoom"],
      [() => game.setCamera({ zoom: 2, center: [1e9, 0] }), "center"],
      [() => game.setCamera({ center: [0, Number.NaN] }), "center"],
      [() => game.setCamera({ turn: 0.5 }), "turn"],
      [() => game.project([1]), "project"],
      [() => game.unproject([1, "2"]), "unproject"],
      [() => game.on("hit"), "function"],
      [() => game.on("castStart", () => {}), 'did you mean "castStarted"'],
      [() => game.step(-1), "step"],
    ];
    const refusals = [];
    for (const [call, words] of calls) refusals.push([await refusal(call), words]);
    return { refusals, camera: game.camera };
  });
  for (const [message, words] of refusals) expect(message).toMatch(new RegExp(`^ArgumentError: .*${words}`));
  expect(camera).toEqual(CAMERA);
  await expect(page.locator("canvas")).toHaveCount(1);
});

for (const owner of ["game", "world"]) {
  test(`destroying the ${owner} twice is fine, and any other call is a named error`, async ({ page }) => {
    const game = await startGame(page, { level: "none", paused: false });
    const names = await game.handle.evaluate(async (game, owner) => {
      const doomed = owner === "game" ? game : game.world;
      doomed.destroy();
      doomed.destroy();
      frameAt(0);
      const members = [
        "on",
        "pause",
        "resume",
        "step",
        "render",
        "setCamera",
        "project",
        "unproject",
        "stats",
        "setQuality",
      ];
      const calls = [...members.map((member) => () => game[member]()), () => game.world.hash()];
      return (await Promise.all(calls.map(refusal))).map((message) => message.split(":")[0]);
    }, owner);
    expect(new Set(names)).toEqual(new Set(["DestroyedError"]));
    await expect(page.locator("canvas")).toHaveCount(0);
  });
}

test("where the browser offers it, flat values are taken from a triangle's first vertex", async ({ page }) => {
  const conventions = await page.evaluate(async () => {
    const [calls, found] = [WebGL2RenderingContext.prototype, []];
    const { getExtension } = calls;
    calls.getExtension = function (name) {
      if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
      return { provokingVertexWEBGL: (convention) => found.push(convention) };
    };
    const game = await runemason.createGame({ container: box(32, 32), level: "none", paused: true });
    game.render();
    calls.getExtension = getExtension;
    return found;
  });
  // FIRST_VERTEX_CONVENTION_WEBGL.
  expect(conventions).toEqual([0x8e4d]);
});
