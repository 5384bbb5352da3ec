// The levels as they are drawn: spells in each of them, what visiting them leaves behind, and their light.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { builtIn, serveFolder } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

/** Every cover and liquid, indoors and out. */
const SAMPLE = [1, 8, 42, 75, 104, 111];
const FULL = Boolean(process.env.RUNEMASON_FULL);
/** Those whose spells are compared pixel for pixel. */
const LEVELS = FULL ? Array.from({ length: 136 }, (_, index) => index + 1) : SAMPLE.slice(0, 2);
/** A skill for each cast overlay, and the tick after its start on which that ends. */
const CASTS = [
  ["fire_bolt", "fire_cast_1", 22],
  ["fire_ball", "fire_cast_2", 25],
  ["ice_bolt", "ice_cast_1", 24],
  ["frost_nova", "ice_cast_2", 24],
  ["blizzard", "ice_cast_3", 25],
  ["charged_bolt", "light_cast_1", 16],
  ["energy_shield", "light_cast_2", 16],
  ["teleport", "teleport", 29],
];
const SIZE = [480, 330];
const effects = JSON.parse(readFileSync(new URL("../../www/assets/effects/overlays.json", import.meta.url))).overlays;

/** Overlays with their lights and no art. */
const blank = (overlays) =>
  Object.fromEntries(Object.entries(overlays).map(([name, it]) => [name, { ...it, sprites: [] }]));

async function sandbox(page, overlays) {
  const url = await serveFolder(page, { "overlays.json": JSON.stringify({ version: 1, overlays }) });
  return startGame(page, { size: SIZE, mode: "sandbox", player: "warden", overlays: url });
}

/** Runs in the page. Eight sorceresses stand in two rows and cast at once. */
function travelAndCast(game, [number, skills]) {
  const { world } = game;
  world.send({ type: "travel", actor: game.player, level: world.levels()[number - 1].id });
  const events = game.step();
  const casters = skills.map((skill, index) => {
    const [across, down] = [((index % 4) - 1.5) * 0.625, 1.5 + (index >> 2)];
    const at = [down + across, down - across];
    const actor = world.spawn({ actor: "sorceress", at });
    world.send({ type: "cast", actor, skill, at: [at[0] + 0.25, at[1] + 0.25] });
    return actor;
  });
  game.setCamera({ center: [2, 2, world.level.heart[2] + 0.5] });
  game.setDaylight(number % 2);
  return { casters, arrived: world.level.number, events: [...events, ...game.step()] };
}

/** Adds a frame of the atlas to a picture, as an additive blend does. */
function paint(picture, sprite, [x, y]) {
  const [atlas, pixels] = [
    builtIn.page(sprite.page),
    new Uint8ClampedArray(picture.data.buffer, picture.data.byteOffset),
  ];
  for (let row = 0; row < sprite.height; row++) {
    for (let column = 0; column < sprite.width; column++) {
      const color = atlas.at(sprite.x + column, sprite.y + row);
      const start = 4 * ((y + sprite.anchorY + row) * picture.width + x + sprite.anchorX + column);
      for (const channel of [0, 1, 2]) pixels[start + channel] += Math.round((color[channel] * color[3]) / 255);
    }
  }
}

test("in each level all eight are cast and end, showing only their own pixels, and nothing piles up", async ({
  page,
}) => {
  test.setTimeout(120_000 + 20_000 * LEVELS.length);
  const game = await sandbox(page, blank(effects));
  const twin = await sandbox(page, blank({ ...effects, ...builtIn.overlays }));
  const both = (work) => Promise.all([game, twin].map(work));
  const arrive = (each, number) => each.handle.evaluate(travelAndCast, [number, CASTS.map(([skill]) => skill)]);

  for (const number of LEVELS) {
    const [{ casters, arrived, events }] = await both((each) => arrive(each, number));
    expect(arrived).toBe(number);
    let age = 0;
    // From level to level, these come to every tick.
    for (const later of [number % 10, 10 + (number % 10), 20 + (number % 9), 29]) {
      events.push(...(await both((each) => each.call("step", later - age)))[0]);
      age = later;
      const [picture, wanted] = await both((each) => each.picture());
      const feetOf = (game, ids) => ids.map((id) => game.world.actor(id)).map(({ x, y, z }) => game.project([x, y, z]));
      const feet = await game.handle.evaluate(feetOf, casters);
      for (const [index, [, name, lastTick]] of CASTS.entries()) {
        const sprite = builtIn.overlays[name].sprites[Math.floor((age * 16) / 25)];
        if (age < lastTick) paint(wanted, sprite, feet[index].map(Math.round));
      }
      const misses = picture.data.equals(wanted.data) ? [] : picture.misses((x, y) => wanted.at(x, y));
      expect(misses, `level ${number}, tick ${age}`).toEqual([]);
    }
    expect(events.filter(({ type }) => type === "rejected")).toEqual([]);
    for (const [index, [, name, lastTick]] of CASTS.entries()) {
      const own = events.filter((event) => event.overlayName === name && event.casterId === casters[index]);
      const story = own.map(({ type, tick }) => `${type} ${tick - own[0].tick}`);
      expect(story, `${name} in level ${number}`).toEqual(["overlayStarted 0", `overlayExpired ${lastTick}`]);
    }
  }

  const tour = async (levels) => {
    for (const number of [...levels, 1]) {
      await arrive(game, number);
      await game.call("render");
    }
    const { glObjects, memoryBytes } = await game.call("stats");
    return { glObjects, memoryBytes };
  };
  // The allocator takes a round to settle on where each level lies.
  await tour(SAMPLE);
  const before = await tour(SAMPLE);
  const after = await tour(FULL ? [...LEVELS, ...SAMPLE] : SAMPLE);
  expect(after.glObjects).toBe(before.glObjects);
  // The heap may still grow by a mesh that fits no gap. Keeping each level's would add many times that.
  expect(after.memoryBytes - before.memoryBytes).toBeLessThan(3 << 20);
  expect(before.glObjects).toBeLessThan(140);
  expect(before.memoryBytes).toBeLessThan(96 << 20);
});

const brightness = (picture, at) => picture.around(at).reduce((sum, value) => sum + value) / 3;

test("night is dark but for the hero's light and her spells, and the world does not notice", async ({ page }) => {
  const game = await startGame(page, { size: [1000, 200], level: 1, player: "sorceress" });
  // The far spot is past the court, whose runes glow.
  const [near, far] = [
    [550, 125],
    [30, 100],
  ];
  const day = await game.picture();
  const hash = () => game.handle.evaluate(({ world }) => world.hash());
  const before = await hash();
  await game.call("setDaylight", 0);
  const night = await game.picture();
  expect(await hash()).toBe(before);
  const kept = (picture, at) => brightness(picture, at) / brightness(day, at);
  expect(kept(night, far)).toBeGreaterThan(0.2);
  expect(kept(night, far)).toBeLessThan(0.45);
  expect(kept(night, near)).toBeGreaterThan(1.2 * kept(night, far));

  await game.call("setDaylight", null);
  expect((await game.picture()).data.equals(day.data)).toBe(true);
  for (const wrong of [-0.1, 2, "1", undefined]) {
    await expect(game.call("setDaylight", wrong)).rejects.toThrow("from 0 to 1");
  }

  await game.call("setDaylight", 0);
  await game.handle.evaluate((game) => (game.player = null));
  expect(brightness(night, near)).toBeGreaterThan(1.2 * brightness(await game.picture(), near));
});

test("a hero behind an indoor wall shows through it", async ({ page }) => {
  const game = await startGame(page, { level: 15 });
  // A floor cell with walls on both sides that are nearer to the camera.
  const at = await game.handle.evaluate(({ world }) => {
    const { open, side, extent } = world.levelMap();
    const isNook = (isOpen, index) => isOpen && [1, 2, side, side + 1, 2 * side].every((step) => !open[index + step]);
    const index = open.findIndex(isNook);
    return [(index % side) - extent + 0.8, Math.floor(index / side) - extent + 0.8];
  });
  await game.call("setCamera", { center: at });
  const empty = await game.picture();
  await game.spawn({ actor: "warden", at });
  const waist = [128, 128 - 30];
  expect(brightness(await game.picture(), waist)).toBeGreaterThan(brightness(empty, waist) + 15);
});

test("the pointer finds the land on a terrace, and the floor under a stamped roof that is taken off", async ({
  page,
}) => {
  const mesa = await startGame(page, { level: 7 });
  const [found, heart] = await mesa.handle.evaluate((game) => {
    const { heart } = game.world.level;
    return [game.unproject(game.project(heart)), heart];
  });
  expect(heart[2]).toBe(1.875);
  for (const axis of [0, 1, 2]) expect(found[axis]).toBeCloseTo(heart[axis], 2);

  const levels = JSON.parse(readFileSync(new URL("../../www/assets/content/levels-moor.json", import.meta.url))).levels;
  const [x, y, z] = levels.heather_steps.stamps[0].cell;
  const hut = await startGame(page, { level: 3, player: { actor: "warden", at: [x + 1.5, y + 1.5, z + 1] } });
  await hut.call("render");
  const picked = await hut.call("pick", await hut.call("project", [x + 1.2, y + 1.2, z + 1]));
  expect(picked.at[2]).toBeCloseTo(z + 1, 1);
});
