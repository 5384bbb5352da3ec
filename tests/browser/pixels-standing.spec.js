// Overlays that loop where they stand are placed by the GPU. They must look as those that the core places, which
// pixels.spec.js checks against the atlas.
import { expect } from "@playwright/test";
import { added, place, play, serveBlocks } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const SPELLS = [
  play("fire_cast_1", [0.3, 0.1]),
  play("ice_cast_2", [-0.6, -0.4]),
  play("light_cast_1", [1.1, -0.7]),
  play("teleport", [0.5, 1.5]),
];
const looping = (command) => ({ ...command, loop: true });

for (const overlayTiming of ["perSecond", "original"]) {
  test(`in ${overlayTiming} timing, looping overlays look like single ones, from any camera`, async ({ page }) => {
    const variants = [SPELLS, SPELLS.map(looping), SPELLS.map((spell, index) => (index % 2 ? looping(spell) : spell))];
    const games = [];
    for (const spells of variants) {
      const game = await startGame(page, { overlayTiming, size: [192, 192] });
      await game.run(place("foundation", [0, 1, 0]), place("wall", [0, 1, 1]));
      await game.run(...spells);
      games.push(game);
    }
    for (const camera of [{ zoom: 1 }, { zoom: 0.6, turn: 1 }, { zoom: 1, turn: 2, center: [0.37, 0.21, 0.5] }]) {
      const pictures = [];
      for (const game of games) {
        await game.call("step", 2);
        await game.call("setCamera", camera);
        pictures.push(await game.picture());
        expect((await game.call("stats")).sprites).toBe(SPELLS.length);
      }
      const [single, ...others] = pictures;
      for (const other of others) expect(other.misses((x, y) => single.at(x, y), 3)).toEqual([]);
    }
  });
}

test("a looping overlay comes round again, and goes when it is stopped", async ({ page }) => {
  const game = await startGame(page, { level: "none", overlayTiming: "original" });
  const empty = await game.picture();
  await game.run(looping(SPELLS[0]));
  await game.call("step", 3);
  const first = await game.picture();
  await game.call("step", 1);
  expect((await game.picture()).data.equals(first.data)).toBe(false);
  // Its 14 frames play at one a tick. This many rounds also pass 16 bits of ticks.
  await game.call("step", 14 * 5000 - 1);
  expect((await game.picture()).data.equals(first.data)).toBe(true);

  const [{ id }] = await game.handle.evaluate(({ world }) => world.overlays());
  await game.run({ type: "stopOverlay", id });
  expect((await game.picture()).data.equals(empty.data)).toBe(true);
});

test("without flashes, an overlay adds under half of its light", async ({ page }) => {
  const overlays = await serveBlocks(page, { block: { colors: [[100, 0, 60]] } });
  const game = await startGame(page, { overlays });
  const ground = (await game.picture()).at(128, 110);
  await game.run(looping(play("block", [0, 0])));
  for (const [flashes, color] of [
    [false, [45, 0, 27]],
    [true, [100, 0, 60]],
  ]) {
    await game.call("setComfort", { flashes });
    const wanted = (x, y) => (x === 128 && y === 110 ? added(ground, color) : undefined);
    expect((await game.picture()).misses(wanted, 1)).toEqual([]);
  }
});
