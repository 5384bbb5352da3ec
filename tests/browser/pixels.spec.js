// The eight cast overlays, pixel for pixel.
import { expect } from "@playwright/test";
import { added, builtIn, play, serveBlocks, serveFolder } from "./picture/art.js";
import { Picture, startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

/** Each overlay's frames, and the tick after its start on which it ends. */
const CASTS = {
  fire_cast_1: [14, 22],
  fire_cast_2: [16, 25],
  ice_cast_1: [15, 24],
  ice_cast_2: [15, 24],
  ice_cast_3: [16, 25],
  light_cast_1: [10, 16],
  light_cast_2: [10, 16],
  teleport: [18, 29],
};
/** Without `RUNEMASON_FULL`, of each overlay only the first frame, the last, and one between are compared. */
const isCompared = (frame, frames) => process.env.RUNEMASON_FULL || [0, frames >> 1, frames - 1].includes(frame);
const SIZE = [200, 240];
/** With this centre, feet at the origin show 49 pixels below the middle. */
const CAMERA = { center: [0, 0, 0.5] };
const FEET = [100, 169];

const withAlpha = (alpha) => [undefined, undefined, undefined, alpha];

/** What a frame adds at each pixel of the canvas. */
function light(name, frame) {
  const sprite = builtIn.overlays[name].sprites[frame];
  const atlas = builtIn.page(sprite.page);
  const [left, top] = [FEET[0] + sprite.anchorX, FEET[1] + sprite.anchorY];
  expect([left >= 0, top >= 0, left + sprite.width <= SIZE[0], top + sprite.height <= SIZE[1]]).not.toContain(false);
  return (x, y) => {
    if (x < left || y < top || x >= left + sprite.width || y >= top + sprite.height) return [0, 0, 0];
    const [red, green, blue, alpha] = atlas.at(sprite.x + x - left, sprite.y + y - top);
    return [red, green, blue].map((value) => Math.round((value * alpha) / 255));
  };
}

test("the frames of all eight add exactly their atlas colours to the lit ground and caster", async ({ page }) => {
  test.slow();
  // The twin has the same lights and no art, so it shows the background.
  const blank = Object.entries(builtIn.overlays).map(([name, overlay]) => [name, { ...overlay, sprites: [] }]);
  const manifest = JSON.stringify({ version: 1, overlays: Object.fromEntries(blank) });
  const overlays = await serveFolder(page, { "overlays.json": manifest });
  const game = await startGame(page, { size: SIZE, player: "sorceress" });
  const twin = await startGame(page, { size: SIZE, player: "sorceress", overlays });
  const both = (work) => Promise.all([game, twin].map(work));
  const player = await game.handle.evaluate(({ player }) => player);
  await both((each) => each.call("setCamera", CAMERA));
  expect((await game.call("project", [0, 0, 0])).map(Math.round)).toEqual(FEET);

  for (const [name, [frames, lastTick]] of Object.entries(CASTS)) {
    await both((each) => each.run(play(name, player)));
    let age = 0;
    const runTo = async (later) => {
      await both((each) => each.call("step", later - age));
      age = later;
    };
    for (let frame = 0; frame < frames; frame++) {
      if (!isCompared(frame, frames)) continue;
      await runTo(Math.ceil((frame * 25) / 16));
      const [picture, background] = await both((each) => each.picture());
      const adds = light(name, frame);
      const misses = picture.misses((x, y) => added(background.at(x, y), adds(x, y)));
      expect(misses, `${name}, frame ${frame}`).toEqual([]);
      expect(picture.data.equals(background.data), `${name}, frame ${frame} is blank`).toBe(false);
    }
    await runTo(lastTick);
    const [after, background] = await both((each) => each.picture());
    expect(after.data.equals(background.data), `${name} is gone`).toBe(true);
  }
});

test('on "none" the canvas is clear, and over a white page nothing has a dark halo', async ({ page }) => {
  const game = await startGame(page, { size: SIZE, level: "none" });
  await game.call("setCamera", CAMERA);
  expect((await game.picture()).misses(() => [0, 0, 0, 0])).toEqual([]);
  for (const name of Object.keys(CASTS)) {
    await game.run(play(name, [0, 0]));
    await game.call("step", 8);
    const adds = light(name, 5);
    expect((await game.picture()).misses((x, y) => withAlpha(Math.max(...adds(x, y))))).toEqual([]);
    const overWhite = (x, y) => adds(x, y).map((value, _, all) => value + 255 - Math.max(...all));
    expect((await game.screenshot()).misses(overWhite, 1), name).toEqual([]);
    await game.call("step", 30);
  }
});

for (const quality of ["low", "medium", "high"]) {
  test(`on "none" at ${quality} quality, the eight are copied pixel for pixel`, async ({ page }) => {
    const game = await startGame(page, { size: SIZE, level: "none", quality });
    await game.call("setCamera", CAMERA);
    // A figure in a corner brings in the passes that light solids.
    await game.run({ type: "pause", actor: await game.spawn({ actor: "sorceress", at: [1.1, 2.2] }), paused: true });
    const figure = await game.picture();
    expect(figure.where((pixel) => pixel[3] > 0).length).toBeGreaterThan(50);
    for (const [name, [frames]] of Object.entries(CASTS)) {
      const frame = frames >> 1;
      await game.run(play(name, [0, 0]));
      await game.call("step", Math.ceil((frame * 25) / 16));
      const adds = light(name, frame);
      // The canvas keeps its colours multiplied by alpha, and only this reads them as they are.
      const data = await game.handle.evaluate((game) => {
        game.render();
        const [gl, { width, height }] = [game.canvas.getContext("webgl2"), game.canvas];
        const pixels = new Uint8Array(width * height * 4);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        return pixels;
      });
      const wanted = (x, row) => {
        const y = SIZE[1] - 1 - row;
        return figure.at(x, y)[3] > 0 ? undefined : [...adds(x, y), Math.max(...adds(x, y))];
      };
      expect(new Picture({ width: SIZE[0], height: SIZE[1], data }).misses(wanted), name).toEqual([]);
      await game.call("step", 30);
    }
  });
}

test("art with a near-black fringe leaves no dark box on a white page", async ({ page }) => {
  const overlays = await serveBlocks(page, { fringe: { colors: [[4, 3, 2]] } });
  const game = await startGame(page, { level: "none", overlays });
  await game.run(play("fringe", [0, 0]));
  expect((await game.picture()).at(128, 110)[3]).toBe(4);
  expect((await game.screenshot()).misses(() => [255, 255, 255], 3)).toEqual([]);
});

test("a sprite's corner is at the rounded feet, plus its anchor, offset and height", async ({ page }) => {
  const block = { colors: [[0, 200, 0]], box: [-7, -30, 11, 13], offset: [5, -3], heights: [1, -20, 3, 4] };
  const game = await startGame(page, { level: "none", overlays: await serveBlocks(page, { block }) });
  const content = { version: 1, actors: { unseen: { life: 1 } } };
  const worn = await startGame(page, { level: "none", overlays: "/art/overlays.json", content });
  const at = [0.53, -0.21];
  await game.run(play("block", at));
  await worn.run(play("block", await worn.spawn({ actor: "unseen", at })));

  // A cell is 160 x 80 pixels.
  const feet = [128 + (at[0] - at[1]) * 80, 128 + (at[0] + at[1]) * 40].map(Math.round);
  for (const [each, height] of [
    [game, 0],
    [worn, -20],
  ]) {
    const [left, top] = [feet[0] - 7 + 5, feet[1] - 30 - 3 + height];
    const isInside = (x, y) => x >= left && x < left + 11 && y >= top && y < top + 13;
    expect((await each.picture()).misses((x, y) => withAlpha(isInside(x, y) ? 200 : 0))).toEqual([]);
  }
});

test("no frame shows its neighbour in the atlas at any zoom", async ({ page }) => {
  const neighbour = { colors: [[255, 0, 0]], box: [0, 0, 250, 12] };
  const blocks = { before: neighbour, own: { colors: [[0, 0, 255]], box: [-6, -6, 12, 12] }, after: neighbour };
  const overlays = await serveBlocks(page, { ...blocks, below: { ...neighbour, box: [0, 0, 512, 12] } });
  const game = await startGame(page, { level: "none", overlays });
  await game.run(play("own", [0.013, 0.007]));
  for (const zoom of [0.11, 0.5, 0.77, 1.3, 2, 3.7, 8]) {
    await game.call("setCamera", { zoom });
    const picture = await game.picture();
    expect(
      picture.misses(() => [0]),
      `zoom ${zoom}`,
    ).toEqual([]);
    const side = Math.sqrt(picture.where((pixel) => pixel[2] === 255).length);
    expect(Math.abs(side - 12 * zoom), `zoom ${zoom}`).toBeLessThanOrEqual(1);
  }
});

test("each Trans blends as the table says", async ({ page }) => {
  const color = [200, 100, 40];
  const over = (share) => (under) => color.map((value, channel) => value * share + under[channel] * (1 - share));
  const multiplied = (under) => color.map((value, channel) => (value * under[channel]) / 255);
  const summed = (under) => added(under, color);
  const blends = [over(0.25), over(0.5), over(0.75), summed, multiplied, over(1), summed, over(1), over(1)];
  const blocks = Object.fromEntries(blends.map((_, trans) => [`trans${trans}`, { colors: [color], trans }]));
  const overlays = await serveBlocks(page, { ...blocks, sheer: { colors: [[...color, 128]] } });
  const game = await startGame(page, { size: [512, 128], overlays });
  const background = await game.picture();

  const cases = [...Object.keys(blocks), "sheer"].map((name, index) => [name, [0.3 * index - 1.5, 1.5 - 0.3 * index]]);
  await game.run(...cases.map(([name, at]) => play(name, at)));
  const picture = await game.picture();
  blends.push((under) => added(under, [100, 50, 20]));
  const wanted = (x, y) => {
    const index = Math.floor((x + 4) / 48);
    const isInside = (x + 4) % 48 < 40 && y >= 24 && y < 64 && index < blends.length;
    return isInside ? blends[index](background.at(x, y)) : background.at(x, y);
  };
  expect(picture.misses(wanted, 1.5)).toEqual([]);
  expect(
    await game.handle.evaluate(({ canvas }) => canvas.getContext("webgl2").isEnabled(WebGL2RenderingContext.BLEND)),
  ).toBe(false);
});

test("additive overlays of one layer and page share a draw call", async ({ page }) => {
  const game = await startGame(page, { level: "none" });
  const names = Object.keys(CASTS);
  await game.run(...Array.from({ length: 3000 }, (_, index) => play(names[index % 8], [(index % 50) / 50, 0])));
  await game.call("setCamera", { zoom: 0.1 });
  await game.call("render");
  expect(await game.call("stats")).toMatchObject({ drawCalls: 1, sprites: 3000 });
});

test("art in eight directions shows the one that its actor faces, at any turn of the camera", async ({ page }) => {
  const colors = Array.from({ length: 8 }, (_, index) => [20 * (index + 1), 0, 0]);
  const overlays = await serveBlocks(page, { compass: { colors, trans: 5 } });
  const game = await startGame(page, { level: "none", overlays, player: "sorceress" });
  const actor = await game.handle.evaluate(({ player }) => player);
  await game.run(play("compass", actor));
  const shown = async () => (await game.picture()).at(128, 110)[0] / 20 - 1;
  // A DCC's order is SW, NW, NE, SE, S, W, N, E on screen.
  const directions = [
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  for (const [index, direction] of directions.entries()) {
    await game.run({ type: "move", actor, direction });
    expect(await shown()).toBe(index);
  }
  await game.call("setCamera", { turn: 1 });
  expect(await shown()).toBe(4);
});
