// One part alone: the three.js and PixiJS examples with the packed package, and rays against a game's own aiming.
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeConsumer, packTarball } from "../node/tooling/consumer.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { test as base } from "./fixtures.js";
import { serveWithVite } from "./picture/hosts.js";

/** `openExample(name, library)` shows an example, and the test fails if its page then has an error. */
const test = base.extend({
  openExample: async ({ page }, use) => {
    const [scratch, errors] = [makeFolder(), []];
    let site;
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(async (name, library) => {
      const project = makeConsumer(scratch, packTarball);
      const filter = (path) => !/(node_modules|package\.json|vite\.config\.js)$/.test(path);
      cpSync(join(ROOT, "examples", name), project, { recursive: true, filter });
      symlinkSync(join(ROOT, "node_modules", library), join(project, "node_modules", library), "junction");
      site = await serveWithVite(project);
      await page.goto(site.url);
      await page.waitForFunction(() => globalThis.world?.tick > 0);
    });
    await site?.close();
    removeFolder(scratch);
    expect(errors).toEqual([]);
  },
});

test.use({ viewport: { width: 900, height: 560 } });

/** Keeps a picture among the test's results, and gives a function from a pixel to its red, green and blue. */
function colorsOf(png, name) {
  writeFileSync(test.info().outputPath(`${name}.png`), png);
  const { data, width } = PNG.sync.read(png);
  return ([x, y]) => [...data.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3)];
}

test("the three.js example builds by mouse, shows stability, and lets a jetty fall", { tag: "@full" }, async ({
  page,
  openExample,
}) => {
  await openExample("three-building", "three");
  // In software, frames come faster than they can be drawn. So only those that are looked at show anything.
  await page.evaluate(() => Object.assign(view.parent, { visible: false }).id);
  const look = async (name) => {
    const url = await page.evaluate(async () => {
      view.parent.visible = true;
      await new Promise(requestAnimationFrame);
      view.parent.visible = false;
      return document.querySelector("canvas").toDataURL();
    });
    return colorsOf(Buffer.from(url.split(",")[1], "base64"), name);
  };
  const pixelOf = (at) =>
    page.evaluate(([x, y, z]) => {
      const seen = camera.position.clone().set(x, z, y).project(camera);
      return [((1 + seen.x) / 2) * innerWidth, ((1 - seen.y) / 2) * innerHeight];
    }, at);
  const pointAt = async (at) => page.mouse.move(...(await pixelOf(at)));
  const cellsOf = (kind) =>
    page.evaluate((kind) => world.pieces().flatMap((it) => (it.kind === kind ? [it.cell.join()] : [])), kind);
  const before = await cellsOf("foundation");

  // The shelf is 13 voxels high.
  await pointAt([-2.5, 2.5, 13 / 8]);
  await page.mouse.down();
  await pointAt([-1.5, 2.5, 13 / 8]);
  await expect.poll(() => page.evaluate(() => view.ghosts.children.length)).toBe(2);
  await page.mouse.up();
  await expect.poll(() => cellsOf("foundation")).toEqual([...before, "-3,2,1", "-2,2,1"]);

  await page.getByLabel("Stability").check();
  const colorAt = await look("stability");
  const [firm, weak] = [colorAt(await pixelOf([0.5, 0.5, 2])), colorAt(await pixelOf([4.2, 0.8, 2]))];
  expect(firm[2]).toBeGreaterThan(firm[0] + 80);
  expect(weak[0]).toBeGreaterThan(weak[2] + 80);

  await page.getByLabel("Stability").uncheck();
  await page.getByRole("button", { name: "Remove" }).click();
  await pointAt([1.5, 0.5, 2]);
  await expect(page.locator("output")).toHaveText("4 more would fall");
  await look("doomed");
  await page.evaluate(() =>
    view.debris.addEventListener("childadded", () => (globalThis.fallen = (globalThis.fallen ?? 0) + 1)),
  );
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => globalThis.fallen)).toBe(5);
  expect(await cellsOf("ceiling")).toEqual([]);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => cellsOf("ceiling")).toHaveLength(4);
  const [shown, standing] = await page.evaluate(() =>
    [[...view.meshes.keys()], world.pieces().map(({ id }) => id)].map((ids) => ids.sort()),
  );
  expect(shown).toEqual(standing);
});

test("the PixiJS example shows a beam, a missile and an area where the world has them", { tag: "@full" }, async ({
  page,
  openExample,
}) => {
  await openExample("pixi-skills", "pixi.js");
  // From here on, every frame falls half-way between two ticks.
  await page.evaluate(() => {
    const [{ ticker }, { tick }] = [app, world];
    ticker.stop();
    app.stage.visible = false;
    while (world.tick === tick) ticker.update(ticker.lastTime + 1);
    app.stage.visible = true;
    ticker.update(ticker.lastTime + 20);
  });
  const look = async (name) => colorsOf(await page.screenshot(), name);
  /** Runs a frame for each tick until something shows, and gives that. */
  const runUntil = (find) =>
    page.evaluate(`{
      const find = ${find};
      app.stage.visible = false;
      for (let left = 100; left > 0 && !find(); left--) app.ticker.update(app.ticker.lastTime + 40);
      app.stage.visible = true;
      app.render();
      find();
    }`);
  const pixelOf = ([x, y, z = 0]) => [450 + 80 * (x - y), 280 + 40 * (x + y) - 98 * z];
  const cast = async (name, at) => {
    await runUntil(() => !world.actors()[0].action);
    await page.getByRole("button", { name, exact: true }).click();
    await page.mouse.click(...pixelOf(at));
  };
  const brightest = (colorAt, [x, y]) =>
    Math.max(...Array.from({ length: 21 }, (_, step) => Math.max(...colorAt([x, y + step - 10]))));
  const empty = await look("empty");

  await cast("Chain Lightning", [1, -2]);
  const { x, y, z, to } = await runUntil(() =>
    world.overlays().find(({ form, frame }) => form === "beam" && frame > 0),
  );
  const middle = pixelOf([x, y, z].map((start, axis) => (start + to[axis]) / 2));
  expect(brightest(empty, middle)).toBeLessThan(90);
  expect(brightest(await look("beam"), middle)).toBeGreaterThan(200);

  await cast("Fire Ball", [-2, 2]);
  const ball = await runUntil(() => world.missiles().find(({ x }) => x < -1.2));
  const behind = pixelOf([ball.x, ball.y, ball.z].map((now, axis) => now - ball.velocity[axis] / 2));
  expect(brightest(empty, behind)).toBeLessThan(90);
  expect(brightest(await look("missile"), behind)).toBeGreaterThan(200);

  await cast("Frost Nova", [0, 1]);
  const { outline } = await runUntil(() => world.areas().find(({ age }) => age === 8));
  const { minX, maxX } = await page.evaluate(() => arena.areas.getBounds());
  const across = outline.map((corner) => pixelOf(corner)[0]);
  expect(Math.abs(minX - Math.min(...across)) + Math.abs(maxX - Math.max(...across))).toBeLessThan(10);
  await look("area");
});

test.describe("beside a game", () => {
  test.use({ draws: false });

  test("a ray gives the plan of the pixel that it goes through, and a restart resets", { tag: "@full" }, async ({
    page,
  }) => {
    await page.goto("examples/building-set/");
    await page.waitForFunction(() => globalThis.game?.world);
    const { pairs, resets } = await page.evaluate(async () => {
      const { world } = game;
      const [tracker, rays, resets] = [world.trackPieces(), world.createBuilder(), []];
      rays.hold({ type: "place", kind: "deck" });
      game.pause();
      resets.push(tracker.changes().reset, tracker.changes().reset);
      await game.restart({ player: null });
      resets.push(tracker.changes().reset, rays.aim({ origin: [0, 0, 5], direction: [0, 0, -1] }).command);

      rays.hold(null);
      for (const x of [0, 1]) {
        world.send({ type: "place", kind: "foundation", cell: [x, 0, 0] });
        world.send({ type: "place", kind: "wall", cell: [x, 0, 1] });
      }
      game.step();
      const [center, yaw, pitch, distance] = [[1, 0.5, 1], 70, 35, 7];
      game.setCamera({ view: "perspective", center, yaw, pitch, distance });
      const [around, up] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
      const back = [Math.cos(up) * Math.cos(around), Math.cos(up) * Math.sin(around), Math.sin(up)];
      const origin = center.map((part, axis) => part + distance * back[axis]);
      const pairs = [];
      for (const kind of ["foundation", "wall", "window_wall", "ceiling", "stairs", "roof", undefined]) {
        for (let trial = 0; trial < 20; trial++) {
          const point = [-0.513, -0.487, 0.011].map((low) => low + world.random(250) / 100);
          const tool = kind ? { type: "place", kind } : { type: "remove" };
          for (const builder of [game.builder, rays]) builder.hold(tool);
          const direction = point.map((part, axis) => part - origin[axis]);
          pairs.push([game.builder.aim(game.project(point)), rays.aim({ origin, direction })]);
        }
      }
      return { pairs, resets };
    });
    expect(resets).toEqual([true, false, true, null]);
    for (const [byPixel, byRay] of pairs) expect(byRay).toEqual(byPixel);
    expect(new Set(pairs.map(([{ command }]) => JSON.stringify(command))).size).toBeGreaterThan(30);
  });
});
