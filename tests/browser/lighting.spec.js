// The light that overlays and missiles cast on the ground, on walls and on figures.
import { expect } from "@playwright/test";
import { place, play, serveBlocks } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const lamp = (color, initRadius = 9, radius = 9) => ({ color, initRadius, radius });
const LAMPS = { red: lamp([255, 0, 0]), blue: lamp([0, 0, 255]), growing: lamp([255, 0, 0], 5, 13) };
const SUBTILE = 0.2;
/** A channel that gains more than this is plainly lit. */
const LIT = 12;

/** Starts a game at night, and gives a way to measure how much brighter a point has become since. */
async function watch(page, prepare = async () => {}) {
  const game = await startGame(page, { size: [480, 360], overlays: await serveBlocks(page, LAMPS) });
  await game.call("setDaylight", 0);
  await prepare(game);
  const unlit = await game.picture();
  const gain = async (point) => {
    const [pixel, lit] = [await game.call("project", point), await game.picture()];
    const before = unlit.around(pixel);
    return lit.around(pixel).map((value, channel) => value - before[channel]);
  };
  return { game, unlit, gain };
}

const platform = [-1, 0].flatMap((x) => [-1, 0].map((y) => place("foundation", [x, y, 0])));
const withWall = async (game) => {
  await game.run(...platform, place("wall", [0, 0, 1]));
  await game.call("setCamera", { center: [0.5, 0, 1.3] });
};

test("an overlay lights the ground in its colour, less with distance, and not past its radius", async ({ page }) => {
  const { game, gain } = await watch(page);
  await game.run(play("red", [0, 0]));
  const [near, middle, far] = [await gain([0.2, 0, 0]), await gain([1, 0, 0]), await gain([10 * SUBTILE, 0, 0])];
  expect(near.slice(1)).toEqual([0, 0]);
  expect(middle[0]).toBeGreaterThan(LIT);
  expect(middle[0]).toBeLessThan(near[0]);
  expect(far).toEqual([0, 0, 0]);
});

test("its radius grows by a subtile a tick", async ({ page }) => {
  const { game, gain } = await watch(page);
  await game.run(play("growing", [0, 0]));
  for (const radius of [5, 7, 9, 11, 13]) {
    // The light hangs above the ground, and fades toward its rim.
    expect((await gain([(radius - 4.5) * SUBTILE, 0, 0]))[0], `inside ${radius}`).toBeGreaterThan(LIT / 2);
    expect((await gain([(radius + 1.2) * SUBTILE, 0, 0]))[0], `outside ${radius}`).toBe(0);
    await game.call("step", 2);
  }
});

test("lights add up", async ({ page }) => {
  const { game, gain } = await watch(page);
  await game.run(play("red", [-0.5, 0]), play("blue", [0.5, 0]));
  const [red, green, blue] = await gain([0, 0, 0]);
  expect([red > LIT, green, blue > LIT]).toEqual([true, 0, true]);
});

for (const turn of [0, 3]) {
  test(`a wall is lit on the side that faces the spell and not on its far side, at turn ${turn}`, async ({ page }) => {
    const { game, gain } = await watch(page, async (game) => {
      await withWall(game);
      await game.call("setCamera", { turn });
    });
    await game.run(play("red", [0.5, 0.4, 1]), play("blue", [0.5, -0.25, 1]));
    const [red, , blue] = await gain([0.5, 0.07, 1.5]);
    expect(red).toBeGreaterThan(LIT);
    // The edges of its braces face sideways, and catch a little.
    expect(blue).toBeLessThan(red / 20);
  });
}

test("a floor is not lit from below", async ({ page }) => {
  const { game, gain } = await watch(page, withWall);
  await game.run(play("red", [0.5, 1.3, 0]));
  expect((await gain([0.5, 1.01, 0.5]))[0]).toBeGreaterThan(LIT);
  expect((await gain([0.5, 0.7, 1]))[0]).toBe(0);
});

test("a caster is lit by her own spell, with no level behind her too", async ({ page }) => {
  const overlays = await serveBlocks(page, LAMPS);
  const game = await startGame(page, { level: "none", overlays, player: "sorceress" });
  const robe = [128, 108];
  const unlit = (await game.picture()).around(robe);
  await game.run(play("red", [0, 0]));
  expect((await game.picture()).around(robe)[0] - unlit[0]).toBeGreaterThan(LIT);
});

test("a missile carries its light along", async ({ page }) => {
  const { game, gain } = await watch(page);
  const actor = await game.spawn({ actor: "sorceress", at: [-6, 0] });
  await game.run({ type: "cast", actor, skill: 36, at: [5, 0] });
  const fly = ({ world }) => {
    while (!(world.missiles()[0]?.x > -0.5) && world.tick < 100) world.step();
    return world.missiles()[0].x;
  };
  const x = await game.handle.evaluate(fly);
  expect((await gain([x, 0, 0]))[0]).toBeGreaterThan(LIT);
  expect(await gain([x + 1.5, 0, 0])).toEqual([0, 0, 0]);
});
