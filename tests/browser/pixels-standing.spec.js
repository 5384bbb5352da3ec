// When there are many overlays, the GPU places the upright, additive ones. They must look as those that are placed one by
// one, which pixels.spec.js checks against the atlas.
import { expect } from "@playwright/test";
import { added, place, play, serveBlocks } from "./picture/art.js";
import { Picture, startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const SPELLS = [
  play("fire_cast_1", [0.3, 0.1]),
  play("ice_cast_2", [-0.6, -0.4]),
  play("light_cast_1", [1.1, -0.7]),
  play("teleport", [0.5, 1.5]),
];
const looping = (command) => ({ ...command, loop: true });

const CROWD = 64;

/** Starts enough overlays, off the canvas, for the GPU to place the rest. */
async function addCrowd(game) {
  await game.handle.evaluate(({ world }, count) => {
    const at = Float32Array.from({ length: 3 * count }, (_, index) => [50, -50, 0][index % 3]);
    world.playOverlays({ overlay: "teleport", at, loop: true });
  }, CROWD);
}

/** Two games that are told the same, of which the second has a crowd. */
async function startTwins(page, options) {
  const games = [];
  for (const isCrowded of [false, true]) {
    const game = await startGame(page, { seed: 1, size: [192, 192], ...options });
    if (isCrowded) await addCrowd(game);
    await game.call("step");
    games.push(game);
  }
  const each = (work) => Promise.all(games.map(work));
  return {
    each,
    run: (...commands) => each((game) => game.run(...commands)),
    call: (...call) => each((game) => game.call(...call)),

    /** Gives the picture that both show, of so many overlays. */
    async expectSame(count, pictures) {
      const [single, crowded] = pictures ?? (await each((game) => game.picture()));
      expect(crowded.misses((x, y) => single.at(x, y), 3)).toEqual([]);
      // Only the GPU is given those that are off the canvas, so this shows that it placed them.
      const counts = await each(async (game) => (await game.call("stats")).sprites);
      expect(counts).toEqual([count, count + CROWD]);
      return single;
    },
  };
}

const isRed = ([red, green]) => red > green + 100;

for (const [overlayTiming, tag] of [["perSecond", "@full"], ["original"]]) {
  test(`in ${overlayTiming} timing, looping and single overlays look the same in a crowd`, { tag }, async ({
    page,
  }) => {
    const twins = await startTwins(page, { overlayTiming });
    await twins.run(place("foundation", [0, 1, 0]), place("wall", [0, 1, 1]));
    await twins.run(...SPELLS.map((spell, index) => (index % 2 ? spell : looping(spell))));
    for (const camera of [{ zoom: 1 }, { zoom: 0.6, turn: 1 }, { zoom: 1, turn: 2, center: [0.37, 0.21, 0.5] }]) {
      await twins.call("step", 2);
      await twins.call("setCamera", camera);
      await twins.expectSame(4);
    }
    await twins.call("step", 40);
    await twins.expectSame(2);
  });
}

test("in a crowd, overlays follow walking actors of each size, and stay when they go", async ({ page }) => {
  const sizes = ["small", "medium", "large", "huge"];
  const actors = Object.fromEntries(sizes.map((size) => [size, { size, life: 1, locomotion: { run: 130 } }]));
  const overlays = await serveBlocks(page, {
    halo: { colors: [[200, 0, 0]], box: [-4, -4, 8, 8], offset: [3, -2], heights: [0, -10, -25, -45] },
    ring: { colors: [[0, 0, 90]], box: [-9, -5, 18, 10], preDraw: true },
  });
  const twins = await startTwins(page, { level: "none", overlays, content: { version: 1, actors } });
  const ids = [];
  for (const [index, actor] of sizes.entries()) {
    ids.push((await twins.each((game) => game.spawn({ actor, at: [0.2 * index - 0.3, 0.3 - 0.2 * index] })))[0]);
  }
  await twins.run(
    ...ids.flatMap((actor) => [looping(play("halo", actor)), looping(play("ring", actor))]),
    ...ids.map((actor) => ({ type: "move", actor, direction: [0.2, 0.23] })),
  );
  const tops = (picture) => picture.where(isRed).map(([, y]) => y);
  const before = await twins.expectSame(8);
  expect(before.where(isRed)).toHaveLength(4 * 8 * 8);
  expect(Math.max(...tops(before)) - Math.min(...tops(before))).toBe(45 + 7);
  await twins.call("step", 3);
  expect(Math.min(...tops(await twins.expectSame(8)))).toBeGreaterThan(Math.min(...tops(before)));

  // A frame of play shows them part of the way from one tick to the next.
  await twins.call("resume");
  const [first, second] = await twins.each((game) => game.handle);
  const frame = ([games, now]) => frameAt(now) && games.map(({ canvas }) => canvas.toDataURL().split(",")[1]);
  let pictures;
  for (const now of [1000, 1040, 1093]) pictures = await page.evaluate(frame, [[first, second], now]);
  const between = await twins.expectSame(
    8,
    pictures.map((text) => Picture.ofPng(Buffer.from(text, "base64"))),
  );
  await twins.call("pause");
  expect(Math.min(...tops(between))).toBeLessThan(Math.min(...tops(await twins.expectSame(8))));

  await twins.run({ type: "despawn", actor: ids[0] });
  await twins.call("step", 2);
  await twins.expectSame(6);
});

test("in a crowd, a wall hides an overlay on its floor, and the floor does not", async ({ page }) => {
  const overlays = await serveBlocks(page, { block: { colors: [[255, 0, 0]], box: [-30, -30, 60, 50] } });
  const twins = await startTwins(page, { overlays });
  await twins.call("setCamera", { zoom: 0.5, center: [0.5, 0.5, 2] });
  await twins.run(place("foundation", [0, 0, 0]), place("pillar", [0, 0, 1]));
  await twins.run(looping(play("block", [0.5, 0.8, 2])), looping(play("block", [0.8, 0.3, 2.3])));
  const shown = async () => (await twins.expectSame(2)).where(isRed).length;
  const inTheAir = await shown();
  expect(inTheAir).toBeGreaterThan(30 * 25);

  // Nothing has started or ended, so only the building tells the GPU that their floor is new.
  await twins.run(place("ceiling", [0, 0, 2]));
  await twins.call("step", 30);
  expect(await shown()).toBeGreaterThan(0.9 * inTheAir);
  await twins.run(place("wall", [0, 0, 2], 1), place("wall", [0, 0, 2], 2));
  await twins.call("step", 30);
  expect(await shown()).toBeLessThan(0.5 * inTheAir);
});

test("in a crowd, a looping overlay comes round again, and goes when it is stopped", async ({ page }) => {
  const game = await startGame(page, { level: "none", overlayTiming: "original" });
  const empty = await game.picture();
  await game.run(looping(SPELLS[0]));
  await addCrowd(game);
  await game.call("step", 3);
  const first = await game.picture();
  expect(first.data.equals(empty.data)).toBe(false);
  await game.call("step", 1);
  expect((await game.picture()).data.equals(first.data)).toBe(false);
  // Its 14 frames play at one a tick. This many rounds also pass 16 bits of ticks.
  await game.call("step", 14 * 5000 - 1);
  expect((await game.picture()).data.equals(first.data)).toBe(true);

  const [{ id }] = await game.handle.evaluate(({ world }) => world.overlays());
  await game.run({ type: "stopOverlay", id });
  expect((await game.picture()).data.equals(empty.data)).toBe(true);
});

test("without flashes, in a crowd, an overlay adds under half of its light", async ({ page }) => {
  const overlays = await serveBlocks(page, { block: { colors: [[100, 0, 60]] } });
  const game = await startGame(page, { overlays });
  const ground = (await game.picture()).at(128, 110);
  await addCrowd(game);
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
