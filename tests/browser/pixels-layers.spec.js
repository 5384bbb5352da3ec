// What is drawn over what: actors, overlays, missiles, walls and floors.
import { expect } from "@playwright/test";
import { added, place, play, serveBlocks } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const GLOW = [0, 0, 90];
/** As large as the largest cast overlay, and reaching as far below the feet. */
const SHEET = { colors: [GLOW], box: [-82, -154, 164, 200] };
const SIZE = [240, 360];
const [MIDDLE_X, MIDDLE_Y] = [120, 180];

/** Plays the sheet at a point among pieces, and gives the pictures without it and with it. */
async function among(page, pieces, at, turn = 0) {
  const game = await startGame(page, { size: SIZE, overlays: await serveBlocks(page, { sheet: SHEET }) });
  await game.run(...pieces);
  await game.call("setCamera", { center: at, turn });
  const background = await game.picture();
  await game.run(play("sheet", at));
  return { game, background, picture: await game.picture() };
}

function expectWhole({ background, picture }) {
  const isInside = (x, y) => Math.abs(x + 0.5 - MIDDLE_X) < 82 && y >= MIDDLE_Y - 154 && y < MIDDLE_Y + 46;
  expect(picture.misses((x, y) => added(background.at(x, y), isInside(x, y) ? GLOW : [0, 0, 0]))).toEqual([]);
}

const platform = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => place("foundation", [x, y, 0])));
/** Yaw 0 is a cell's -y side; 1, 2 and 3 are its +x, +y and -x. */
const walls = (yaw, z = 1) => [-1, 0, 1].map((along) => place("wall", yaw % 2 ? [0, along, z] : [along, 0, z], yaw));

test("the ground, a foundation and an upper floor never hide an overlay", async ({ page }) => {
  expectWhole(await among(page, [], [0.5, 0.5, 0]));
  expectWhole(await among(page, platform, [0.5, 0.5, 1]));
  expectWhole(await among(page, [...platform, ...walls(2), place("ceiling", [0, 0, 2])], [0.5, 0.5, 2]));
});

test("walls that the caster stands just in front of hide nothing", async ({ page }) => {
  expectWhole(await among(page, [...platform, ...walls(0), ...walls(3)], [0.24, 0.24, 1]));
  expectWhole(await among(page, [...platform, place("wall", [0, 0, 1])], [0.5, 0.24, 1]));
  expectWhole(await among(page, [...platform, ...walls(2)], [0.5, 0.76, 1], 2));
});

for (const [yaw, turn, at] of [
  [2, 0, [0.02, 0.76, 1]],
  [1, 0, [0.76, 0.02, 1]],
  [0, 2, [0.5, 0.24, 1]],
  [3, 3, [0.24, 0.5, 1]],
]) {
  test(`a wall in front hides an overlay, at yaw ${yaw} and turn ${turn}`, async ({ page }) => {
    const { background, picture } = await among(page, [...platform, ...walls(yaw, 1)], at, turn);
    // The wall's top is 98 pixels up, and slopes by one in two.
    const isBelowItsTop = (x, y) => y > MIDDLE_Y - 66 + Math.abs(x - MIDDLE_X) / 2;
    expect(picture.misses((x, y) => (isBelowItsTop(x, y) ? background.at(x, y) : undefined))).toEqual([]);
    const overTheTop = [MIDDLE_X, MIDDLE_Y - 130];
    expect(picture.at(...overTheTop).slice(0, 3)).toEqual(added(background.at(...overTheTop), GLOW));
  });
}

test("a foundation hides an overlay on the ground behind it", async ({ page }) => {
  const { background, picture } = await among(page, platform, [0.5, -1.2, 0]);
  const belowTheTop = [MIDDLE_X, MIDDLE_Y - 40];
  expect(picture.at(...belowTheTop)).toEqual(background.at(...belowTheTop));
  expect(picture.data.equals(background.data)).toBe(false);
});

test("the order is PreDraw overlays, the whole actor, other overlays, missiles", async ({ page }) => {
  const [red, green, blue] = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ];
  const overlays = await serveBlocks(page, {
    behind: { ...SHEET, colors: [red], trans: 5, preDraw: true },
    front: { ...SHEET, colors: [green], trans: 5 },
    fire_bolt: { colors: [blue], box: [-30, -30, 60, 60], trans: 5 },
  });
  const game = await startGame(page, { size: SIZE, level: "none", overlays, player: "sorceress" });
  const actor = await game.handle.evaluate(({ player }) => player);
  await game.handle.evaluate((game) => game.world.send({ type: "pause", actor: game.player, paused: true }));
  await game.run();
  const alone = await game.picture();
  const figure = alone.where((pixel) => pixel[3] === 255);
  expect(figure.length).toBeGreaterThan(500);

  await game.run(play("behind", actor));
  const onRed = (x, y) => {
    const alpha = alone.at(x, y)[3];
    if (alpha === 255) return alone.at(x, y);
    return alpha === 0 && Math.abs(x - MIDDLE_X) < 80 && y > 30 && y < 220 ? red : undefined;
  };
  expect((await game.picture()).misses(onRed)).toEqual([]);

  await game.run(play("front", actor), { type: "pause", actor, paused: false });
  const covered = await game.picture();
  expect(figure.filter((at) => covered.at(...at).join() !== "0,255,0,255")).toEqual([]);

  await game.run({ type: "cast", actor, skill: 36, at: [-5, -5] });
  await game.call("step", 7);
  const [missile] = await game.handle.evaluate(({ world }) => world.missiles());
  const at = await game.call("project", [missile.x, missile.y, missile.z]);
  expect((await game.picture()).at(...at)[2]).toBe(255);
});

test("of two opaque overlays, the nearer covers the farther", async ({ page }) => {
  const opaque = (color) => ({ colors: [color], trans: 5 });
  const overlays = await serveBlocks(page, { near: opaque([255, 0, 0]), far: opaque([0, 255, 0]) });
  const game = await startGame(page, { level: "none", overlays });
  await game.run(play("near", [0.1, 0.1]), play("far", [0, 0]));
  expect((await game.picture()).at(128, 110)).toEqual([255, 0, 0, 255]);
  await game.call("setCamera", { turn: 2 });
  expect((await game.picture()).at(128, 110)).toEqual([0, 255, 0, 255]);
});
