// A Tiled map as it is drawn.
import { expect } from "@playwright/test";
import { encoded, filesOf, mapOf, objectLayer, png, tileLayer, tileset } from "../support/maps.js";
import { serveFolder } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const [RED, GREEN, BLUE, GOLD] = [
  [170, 40, 40],
  [50, 150, 60],
  [50, 70, 170],
  [180, 150, 30],
];

test("a map's ground keeps its colours and its animations in both views, and its objects stand on it", async ({
  page,
}) => {
  const animation = [0, 2].map((tileid) => ({ tileid, duration: 200 }));
  const ground = encoded({ layers: [tileLayer("Ground", ["112", "111", "351"])] }, "zstd").layers[0];
  const layers = [
    ground,
    objectLayer("Things", [
      { gid: 4, x: 0, y: 16, width: 16, height: 16 },
      { type: "start", x: 40, y: 24, point: true },
    ]),
  ];
  const files = filesOf({
    "pack.json": JSON.stringify({ version: 1, levels: { yard: { map: "yard.tmx" } } }),
    "yard.tmx": mapOf(layers, { tilesets: [tileset({ tiles: [{ id: 4, animation }] })] }),
    "land.png": png(80, 16, (x) => [GREEN, RED, BLUE, GOLD, GREEN][x >> 4]),
  });
  await serveFolder(page, files);
  const game = await startGame(page, {
    size: [256, 192],
    content: "/art/pack.json",
    level: "yard",
    quality: "low",
    player: "warden",
  });
  const hero = await game.handle.evaluate((game) => game.world.actor(game.player));
  expect([hero.x, hero.y]).toEqual([1.5, 0.5]);
  const shows = async (...places) => {
    const picture = await game.picture();
    for (const [at, color] of places) {
      const found = picture.around(await game.call("project", at));
      expect(Math.max(...found.map((it, channel) => Math.abs(it - color[channel]))), `${at}: ${found}`).toBeLessThan(
        16,
      );
    }
  };
  const still = [
    [[1.5, -0.5, 0], RED],
    [[-0.5, 1.5, 0], BLUE],
    [[1.5, 1.5, 0], GREEN],
    [[-0.5, -0.5, 0.6], GOLD],
  ];
  await game.call("setCamera", { center: [0.5, 0.5, 0], zoom: 0.5 });
  await shows(...still, [[0.5, 1.5, 0], GREEN]);
  await game.call("step", 7);
  await game.call("setCamera", { view: "perspective", yaw: 90, pitch: 45, distance: 5 });
  await shows(...still, [[0.5, 1.5, 0], BLUE]);
});
