// The shadows of the sun and the sky.
import { expect } from "@playwright/test";
import { place } from "./picture/art.js";
import { layer, settings, startScene, sum, walls } from "./picture/light.js";
import { test } from "./picture/shared.js";

/** Ground that keeps less than the first share of its brightness is in shadow, and more than the second, in the sun. */
const [SHADED, SUNLIT] = [0.85, 0.93];
const FROM_ABOVE = { view: "perspective", center: [0, 0, 0], yaw: 90, pitch: 90, distance: 8 };
const SIZE = [240, 200];

/** Points on the ground, up to two cells each way from the origin. */
const GRID = Array.from({ length: 17 * 17 }, (_, index) => [(index % 17) / 4 - 2, Math.floor(index / 17) / 4 - 2, 0]);
const WALL = [-1, 0].flatMap((x) => [place("fence_foundation", [x, 0, 0]), place("wall", [x, 0, 1])]);

/** The brightness of each point of the grid, or NaN where something hides the ground on it or near it. */
async function survey(game) {
  const isClear = await game.handle.evaluate((game, grid) => {
    const isGround = (pixel) => game.pick(pixel).piece === null && game.pick(pixel).actor === null;
    const corners = ([x, y]) => [-5, 5].flatMap((across) => [-5, 5].map((down) => [x + across, y + down]));
    return grid.map((point) => corners(game.project(point)).every(isGround));
  }, GRID);
  const [picture, pixels] = [await game.picture(), await game.project(GRID)];
  return pixels.map((pixel, index) => (isClear[index] ? sum(picture.at(...pixel).slice(0, 3)) : Number.NaN));
}

/** For each of some ways to set the scene, the share of its brightness that each point keeps after `change`. */
async function kept(game, setUps, change) {
  const surveys = async () => {
    const found = [];
    for (const setUp of setUps) found.push(await setUp().then(() => survey(game)));
    return found;
  };
  const before = await surveys();
  await change();
  return (await surveys()).map((after, index) => after.map((brightness, point) => brightness / before[index][point]));
}

const shadowIn = (shares) => GRID.filter((_, index) => shares[index] < SHADED);
const middleOf = (points) => [0, 1].map((axis) => sum(points.map((point) => point[axis])) / points.length);

for (const { name, details, ...setting } of settings("low, isometric", "low, perspective")) {
  test.describe(name, details, () => {
    test("a wall's shadow stays put when the camera turns", async ({ page }) => {
      const game = await startScene(page, { ...setting, size: SIZE, daylight: 1 });
      const turned = (turn) => ({ view: setting.view, zoom: 0.35, turn, yaw: 20 + 100 * turn, pitch: 50 });
      const cameras = [FROM_ABOVE, ...[0, 1, 2, 3].map(turned)].map((camera) => () => game.call("setCamera", camera));
      const [above, ...others] = await kept(game, cameras, () => game.run(...WALL));
      // A point on the shadow's edge may fall either way.
      const isAmong = (index, test) => [0, -1, 1, -17, 17].every((step) => test(above[index + step]));
      const deep = [...GRID.keys()].filter((index) => isAmong(index, (share) => share < SHADED));
      const clear = [...GRID.keys()].filter((index) => isAmong(index, (share) => share > SUNLIT));
      for (const [turn, shares] of others.entries()) {
        const moved = [...deep.filter((at) => shares[at] >= SHADED), ...clear.filter((at) => shares[at] <= SHADED)];
        expect(moved.map((index) => `${GRID[index]} at turn ${turn}`)).toEqual([]);
      }
      const seen = others.map((shares) => deep.filter((index) => shares[index] < SHADED).length);
      expect(seen.filter((count) => count > 4).length, `it is seen from several sides: ${seen}`).toBeGreaterThan(1);
    });

    test("a roofed room is darker than the yard, even with its roof cut away", async ({ page }) => {
      const game = await startScene(page, { ...setting, daylight: 1 });
      await game.run(...layer("foundation", [0, 0, 0], 3));
      await game.control(await game.spawn({ actor: "warden", at: [0.5, 2.5, 1] }));
      await game.call("setCamera", { center: [1.5, 1.5, 1], zoom: 0.6, distance: 1.2 });
      const floor = async () => sum((await game.colors([1.5, 1.5, 1]))[0]);
      const inTheOpen = await floor();
      await game.run(...walls([0, 0, 1], 3), ...layer("ceiling", [0, 0, 2], 3));
      const underTheRoof = await floor();
      expect((await game.call("pick", (await game.project([[1.5, 1.5, 1]]))[0])).at[2], "the floor shows").toBe(1);
      expect(underTheRoof).toBeLessThan(0.75 * inTheOpen);
      expect(underTheRoof, "it can still be seen").toBeGreaterThan(0.15 * inTheOpen);
    });
  });
}

test("a wall's shadow goes round with the hour, and is longer in the evening", async ({ page }) => {
  const game = await startScene(page, { quality: "low", size: SIZE, daylight: null });
  await game.call("setCamera", FROM_ABOVE);
  const hours = [9, 13, 18].map((hour) => () => game.run({ type: "setHour", hour }));
  const shadows = (
    await kept(game, hours, () => game.run(...[-1, 0].map((x) => place("fence_foundation", [x, 0, 0]))))
  ).map(shadowIn);
  const [morning, noon, evening] = shadows.map(middleOf);
  const turn = ([ax, ay], [bx, by]) => Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  const turns = [turn(morning, noon), turn(noon, evening)];
  expect(Math.min(...turns.map(Math.abs)), `${turns}`).toBeGreaterThan(0.2);
  expect(Math.sign(turns[0])).toBe(Math.sign(turns[1]));
  expect(Math.hypot(...evening)).toBeGreaterThan(1.2 * Math.hypot(...noon));
});

for (const quality of ["medium", "high"]) {
  test(`on ${quality} a figure casts a shadow, the way that furniture does`, {
    tag: quality === "high" ? "@full" : [],
  }, async ({ page }) => {
    const game = await startScene(page, { quality, size: SIZE, daylight: null });
    await game.call("setCamera", { ...FROM_ABOVE, distance: 5 });
    await game.run({ type: "setHour", hour: 17 });
    const bare = await survey(game);
    // A blob under its feet does not reach this far.
    const shadow = async () =>
      shadowIn((await survey(game)).map((now, index) => now / bare[index])).filter(([x, y]) => Math.hypot(x, y) > 0.6);
    const actor = await game.spawn({ actor: "brute", at: [0, 0] });
    const own = await shadow();
    expect(own.length).toBeGreaterThan(2);
    await game.run({ type: "despawn", actor });
    await game.run({ ...place("bookshelf", [0, 0, 0]), offset: [0, 0, 0] });
    const [one, other] = [own, await shadow()].map(middleOf).map(([x, y]) => Math.atan2(y, x));
    expect(Math.cos(one - other)).toBeGreaterThan(0.9);
  });
}
