// Sweeps shut rooms for light that gets through: no pixel on one side may change when lamps are lit on the other.
import { expect } from "@playwright/test";
import { seeded } from "../../benches/lib/monsters.js";
import { place } from "./picture/art.js";
import { test } from "./picture/driver.js";
import { hippedRoof, layer, QUALITIES, startScene, walls } from "./picture/light.js";

/** Rooms' low corners. The voxels come in chunks of 8 cells, and repeat every 64. */
const CORNERS = [
  [0, 0],
  [-9, -17],
  [7, 15],
  [-65, 63],
  [100, -33],
  [32, -1],
];
/** More than any quality traces. */
const MANY = 24;
/** This many pixels may fall in a seam between faces, and show what is beyond. */
const PINHOLES = 4;
/** A sloped roof has slits at its eaves and seams, through which what is lit outside shows. A picture has 30,000. */
const SLITS = 240;
/** Near and far, the probes are differently spaced. */
const OUTSIDE = [
  { view: "isometric", zoom: 0.45 },
  { view: "isometric", zoom: 0.05 },
  { view: "perspective", distance: 5, fov: 50 },
  { view: "perspective", distance: 24, fov: 12 },
];

/** Builds a shut room, and gives a way to pick places in it and round it, which crowd against its walls. */
async function buildRoom(game, round, isSloped, random) {
  const [[x, y], side, tier] = [
    CORNERS[round],
    1 + (round % 3),
    ["wood", "stone", "iron"][(round + Math.floor(round / 3)) % 3],
  ];
  const [first, ...others] = walls([x, y, 1], side);
  const door = ["door_frame", "door"].map((kind) => place(kind, first.cell, first.yaw));
  const roof = isSloped ? hippedRoof([x, y, 2], side) : layer("ceiling", [x, y, 2], side);
  const pieces = [...layer("foundation", [x - 1, y - 1, 0], side + 2), ...door, ...others, ...roof];
  await game.run(...pieces.map((piece) => ({ ...piece, tier })));
  const center = [x + side / 2, y + side / 2, 1.5];
  const spread = (reach) => Math.sin((random() - 0.5) * Math.PI) * reach;
  return {
    name: `a ${tier} room of ${side} at ${[x, y]}`,
    center,
    inside: () => [center[0] + spread(side / 2 - 0.03), center[1] + spread(side / 2 - 0.03), 1.5 + spread(0.36)],
    outside() {
      const [along, out] = [spread(side / 2 + 0.3), side / 2 + 0.03 + random() ** 2];
      const sides = [
        [along, out, 1],
        [along, -out, 1],
        [out, along, 1],
        [-out, along, 1],
        [along, spread(side / 2), 2.6 + (isSloped ? side >> 1 : 0)],
      ];
      const [dx, dy, z] = sides[Math.floor(random() * sides.length)];
      return [center[0] + dx, center[1] + dy, z];
    },
  };
}

const CASES = [
  ...QUALITIES.flatMap((quality) => [false, true].map((isSloped) => ({ quality, isSloped, hasFloats: true }))),
  { quality: "low", isSloped: false, hasFloats: false },
];

for (const { quality, isSloped, hasFloats } of CASES) {
  const setting = hasFloats ? quality : `${quality} with no float targets`;
  const title = `on ${setting}, no light passes into or out of a room under ${isSloped ? "a sloped roof" : "a ceiling"}`;
  test(title, { tag: "@full" }, async ({ page }) => {
    test.slow();
    if (!hasFloats) {
      await page.evaluate(() => {
        const calls = WebGL2RenderingContext.prototype;
        const { getExtension, getSupportedExtensions } = calls;
        const isOffered = (name) => !/^EXT_color_buffer_(half_)?float$/.test(name);
        calls.getExtension = function (name) {
          return isOffered(name) ? getExtension.call(this, name) : null;
        };
        calls.getSupportedExtensions = function () {
          return getSupportedExtensions.call(this).filter(isOffered);
        };
      });
    }
    const [game, random, leaks] = [await startScene(page, { quality }), seeded(), []];
    // Frames above low are dear, and the first rooms have every size.
    for (const round of [...CORNERS.keys()].slice(0, quality === "low" ? undefined : 3)) {
      const room = await buildRoom(game, round, isSloped, random);
      const look = (camera) => ({ ...camera, center: room.center, turn: round, yaw: Math.floor(random() * 360) });
      const trials = [
        ...OUTSIDE.map((camera) => [look({ ...camera, pitch: 35 }), room.inside, room.outside]),
        ...[-35, 25].map((pitch) => [
          look({ view: "perspective", distance: 0, fov: 110, pitch }),
          room.outside,
          room.inside,
        ]),
      ];
      for (const [index, [camera, hidden, seen]] of trials.entries()) {
        await game.call("setCamera", camera);
        await game.light();
        const dark = await game.picture();
        const gainsFrom = async (lamps) => {
          await game.light(...lamps);
          const lit = await game.picture();
          return [lit, lit.where(([red], x, y) => red > dark.at(x, y)[0] + 3).length];
        };
        const lamps = Array.from({ length: (round + index) % 2 ? MANY : 2 }, hidden);
        const [lit, count] = await gainsFrom(lamps);
        if (count > (isSloped ? SLITS : PINHOLES)) {
          const file = lit.save(test.info().outputPath(`${round}-${index}.png`));
          leaks.push(
            `${count} pixels of ${room.name}, with ${lamps.length} lamps, from ${JSON.stringify(camera)}: ${file}`,
          );
        }
        if (index !== round) continue;
        const [, shown] = await gainsFrom(Array.from({ length: 6 }, seen));
        expect(shown, `lamps on the camera's side of ${room.name} show`).toBeGreaterThan(50);
      }
    }
    expect(leaks).toEqual([]);
  });
}
