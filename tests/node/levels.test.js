// Levels through the public API.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ArgumentError, ContentError, createWorld } from "../../www/shell/index.js";

test("a level is chosen by its number or its id, and is the same whatever the seed", async () => {
  const [byNumber, byId] = await Promise.all([
    createWorld({ level: 1, seed: 1 }),
    createWorld({ level: "hearthmoor" }),
  ]);
  const { gates, deposits, sites, ...level } = byNumber.level;
  const heart = [0.5, 0.5, 0.875];
  assert.deepEqual(level, {
    id: "hearthmoor",
    name: "Hearthmoor",
    number: 1,
    act: 1,
    indoors: false,
    extent: 38,
    heart,
    markers: [],
  });
  assert.deepEqual(sites, { gates: gates.map((at) => ({ material: null, at })), deposits });
  assert.deepEqual([byId.level, byId.levelMap()], [byNumber.level, byNumber.levelMap()]);
  const { open, side, extent } = byId.levelMap();
  for (const [x, y] of [...gates, ...deposits.map(({ at }) => at)]) {
    assert.equal(open[(Math.floor(y) + extent) * side + Math.floor(x) + extent], 1);
  }
  assert.equal(open[0], 0);
});

test("the list has all 136 in order, each with a Chinese name, and any one's map can be had", async () => {
  const world = await createWorld();
  const levels = world.levels();
  assert.deepEqual(
    levels.map(({ number }) => number),
    Array.from({ length: 136 }, (_, index) => index + 1),
  );
  const chinese = JSON.parse(readFileSync(new URL("../../www/play/text/levels.zh.json", import.meta.url))).levels;
  assert.deepEqual(
    Object.keys(chinese),
    levels.map(({ id }) => id),
  );
  assert.equal(new Set(Object.values(chinese).map(({ name }) => name)).size, 136);

  const map = world.levelMap(8);
  assert.deepEqual(map, (await createWorld({ level: 8 })).levelMap());
  assert.deepEqual([map.side, map.pixels.length, map.open.length], [76, 4 * 76 * 76, 76 * 76]);
  assert.deepEqual([world.level.id, world.level.heart, world.levelMap().side], ["flat", null, 256]);
});

test("a level that does not exist, or a damaged stamp, is refused with the cause", async () => {
  const world = await createWorld();
  for (const [level, message] of [
    [0, /from 1 to 136/],
    [137, /from 1 to 136/],
    [-1, /from 1 to 136/],
    [1.5, /number or its name/],
    [null, /number or its name/],
    ["hearthmore", /did you mean "hearthmoor"/],
  ]) {
    const isIt = (error) => error instanceof ArgumentError && message.test(error.message);
    await assert.rejects(createWorld({ level }), isIt);
    assert.throws(() => world.levelMap(level), isIt);
  }
  const content = { version: 1, levels: { mine: { over: "flat", stamps: [{ blueprint: "1AAAA", cell: [0, 0, 0] }] } } };
  const isNamed = (error) =>
    error instanceof ContentError && /levels\.mine\.stamps\[0\]: The blueprint/.test(error.message);
  await assert.rejects(createWorld({ content }), isNamed);
});
