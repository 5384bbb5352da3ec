// The pages that are composed from a map's tiles, and what stands up on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { draw } from "../../www/shell/assets/maps/draw.js";
import { readMap } from "../../www/shell/assets/maps/map.js";
import { Roles } from "../../www/shell/assets/maps/roles.js";
import { FLIP_D, FLIP_H, FLIP_V, mapOf, objectLayer, openerOf, png, tileLayer, tileset } from "../support/maps.js";

const [RED, GREEN, BLUE, WHITE, PINK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [255, 0, 255],
];
const HAS_HOLES = 2 ** 31;
/** Red, blue, one in quarters, and one whose right half is pink. Each has a pixel of green round it. */
const TILES = [
  () => RED,
  () => BLUE,
  (x, y) => [RED, GREEN, BLUE, WHITE][(x >> 3) + 2 * (y >> 3)],
  (x) => (x < 8 ? WHITE : PINK),
];
const LAND = png(72, 18, (x, y) => ((x % 18) % 17 && y % 17 ? TILES[Math.floor(x / 18)]((x % 18) - 1, y - 1) : GREEN));
const land = (fields) => tileset({ margin: 1, spacing: 2, transparentcolor: "#ff00ff", ...fields });

async function drawn(layers, { files, tiles = [], actors = [], ...fields } = {}) {
  const open = openerOf({ "yard.tmx": mapOf(layers, { tilesets: [land()], ...fields }), "land.png": LAND, ...files });
  return draw(new Roles(await readMap(open("yard.tmx")), tiles, actors), async ({ bytes }) =>
    PNG.sync.read(Buffer.from(bytes)),
  );
}

const bookOf = (map, cell) => map.flipbooks[(map.ground[cell] % HAS_HOLES) - 1];

function pixel({ pages }, { page, place }, [x, y]) {
  const at = 4 * ((place[1] + y) * pages[page].width + place[0] + x);
  return pages[page].data[at + 3] === 255 ? [...pages[page].data.subarray(at, at + 3)] : undefined;
}

/** The far corners of a cell's margins: top left, top right, bottom left and bottom right. */
const corners = (map, cell) =>
  [
    [-4, -4],
    [19, -4],
    [-4, 19],
    [19, 19],
  ].map((at) => pixel(map, bookOf(map, cell).pictures[0], at));

test("tiles are flipped as Tiled flips them, and their edges are repeated", async () => {
  const data = [0, FLIP_H, FLIP_V, FLIP_D, FLIP_D + FLIP_H].map((flips) => 3 + flips);
  const map = await drawn([tileLayer("Ground", ["....."], { data })]);
  assert.deepEqual(
    data.map((_, cell) => corners(map, cell)),
    [
      [RED, GREEN, BLUE, WHITE],
      [GREEN, RED, WHITE, BLUE],
      [BLUE, WHITE, RED, GREEN],
      [RED, BLUE, GREEN, WHITE],
      [BLUE, RED, WHITE, GREEN],
    ],
  );
});

test("layers are stacked with their tint, opacity and offset, and each different stack is composed once", async () => {
  const map = await drawn([
    tileLayer("Ground", ["11111.."]),
    { type: "group", tintcolor: "#00ffff", layers: [tileLayer("Tinted", ["4....4."])] },
    tileLayer("Faint", [".2....."], { opacity: 0.2 }),
    tileLayer("Hidden", ["2222222"], { visible: false }),
    tileLayer("Moved", [".2....."], { offsetx: 24 }),
  ]);
  const CYAN = [0, 255, 255];
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((cell) => corners(map, cell).slice(0, 2)),
    [
      [CYAN, RED],
      [
        [204, 0, 51],
        [204, 0, 51],
      ],
      [RED, BLUE],
      [BLUE, RED],
      [RED, RED],
      [CYAN, undefined],
    ],
  );
  assert.deepEqual(
    [...map.ground].map((entry) => entry >= HAS_HOLES),
    [false, false, false, false, false, true, false],
  );
  assert.equal(map.ground[6], 0);
  assert.equal((await drawn([tileLayer("A", ["1111"]), tileLayer("B", ["44.."])])).flipbooks.length, 2);
});

test("an image layer lies on the ground, and may repeat", async () => {
  const files = { "sky.png": png(32, 16, (x) => (x < 16 ? RED : BLUE)) };
  const map = await drawn([{ type: "imagelayer", image: "sky.png", offsetx: 16, repeatx: true }], { files });
  assert.deepEqual(
    [0, 1, 2, 3].map((cell) => corners(map, cell)[0]),
    [BLUE, RED, BLUE, RED],
  );
  assert.deepEqual([map.ground[4], map.flipbooks.length], [0, 2]);
});

test("two animations on one cell each keep their own time", async () => {
  const animation = (duration, ...ids) => ids.map((tileid) => ({ tileid, duration }));
  const tilesets = [
    land({
      tiles: [
        { id: 0, animation: animation(200, 0, 1) },
        { id: 3, animation: animation(300, 3, 2) },
      ],
    }),
  ];
  const map = await drawn([tileLayer("Low", ["1"]), tileLayer("High", ["4"])], { tilesets });
  const { seconds, pictures } = bookOf(map, 0);
  assert.deepEqual(seconds, [0.2, 0.1, 0.1, 0.2, 0.2, 0.1, 0.1, 0.2]);
  assert.deepEqual(
    pictures.map((it) => pixel(map, it, [12, 2])),
    [RED, BLUE, GREEN, GREEN, BLUE, RED, GREEN, GREEN],
  );
});

test("tall tiles and tile objects stand up, unless a shape or an actor takes their place", async () => {
  const files = { "tree.png": png(16, 48, () => GREEN), "mat.png": png(16, 48, (_, y) => (y < 32 ? undefined : BLUE)) };
  const tiles = Object.keys(files).map((image, id) => ({ id, image }));
  const tilesets = [land(), { firstgid: 5, name: "props", tilewidth: 16, tileheight: 48, tiles }];
  const objects = [
    { gid: 1, x: 32, y: 32, width: 32, height: 16 },
    { gid: 2, x: 0, y: 16, type: "ghoul" },
  ];
  const rules = [{ tileset: "land", tile: [2], shape: "well", yaw: 2 }];
  const map = await drawn([tileLayer("A", ["56..", "3..."]), objectLayer("B", objects)], {
    files,
    tilesets,
    tiles: rules,
    actors: ["ghoul"],
  });
  // A cell's side, seen square on, is 113 pixels.
  const standing = map.uprights.map(({ at, flipbook }) => {
    const [picture] = map.flipbooks[flipbook].pictures;
    return [at, picture.extent.map(Math.round), pixel(map, picture, [0, 0]), pixel(map, picture, [-1, 0])];
  });
  assert.deepEqual(standing, [
    [[-1.5, -0.5], [-57, -339, 57, 0], GREEN, undefined],
    [[1, 0.5], [-113, -113, 113, 0], RED, undefined],
  ]);
  assert.deepEqual([corners(map, 1)[0], map.ground[0], map.ground[4]], [BLUE, 0, 0]);
  assert.deepEqual(map.props, [{ at: [-1.5, 0.5], shape: "well", yaw: 2 }]);
});

test("an isometric floor fills its diamonds, and a cube on it stands where Tiled shows it", async () => {
  const isInDiamond = (x, y) => Math.abs(x - 15.5) / 2 + Math.abs(y - 7.5) < 7.5;
  const files = { "land.png": png(64, 32, (x, y) => (x >= 32 ? BLUE : isInDiamond(x, y - 16) ? RED : undefined)) };
  const fields = {
    orientation: "isometric",
    tilewidth: 32,
    tilesets: [tileset({ tilewidth: 32, tileheight: 32 })],
    files,
  };
  const map = await drawn([tileLayer("Floor", ["11", "11"]), tileLayer("Walls", [".2", ".."])], fields);
  assert.deepEqual([map.isIsometric, [...map.ground]], [true, [1, 1, 1, 1]]);
  for (let at = 0; at < 40 * 24; at++) {
    assert.deepEqual(pixel(map, map.flipbooks[0].pictures[0], [(at % 40) - 4, Math.floor(at / 40) - 4]), RED);
  }
  assert.deepEqual(map.uprights, [{ at: [0.5, -0.5], flipbook: 1 }]);
  assert.deepEqual(map.flipbooks[1].pictures[0].extent, [-80, -120, 80, 40]);
});

test("a large map is composed at a lower resolution, on no more than 8 pages", {
  skip: !process.env.RUNEMASON_FULL,
}, async () => {
  const files = { "sky.png": png(4096, 2048, (x) => (x % 256 < 128 ? RED : BLUE)) };
  const fields = { width: 32, height: 32, tilewidth: 256, tileheight: 256, files };
  const layers = [0, 1, 2, 3].map((at) => ({
    type: "imagelayer",
    image: "sky.png",
    offsety: 2048 * at,
    offsetx: 4096 * (at % 2),
  }));
  const map = await drawn(layers, fields);
  assert.ok(map.pages.length <= 8 && map.pages.every(({ width, height }) => Math.max(width, height) <= 2048));
  const [picture] = bookOf(map, 0).pictures;
  assert.deepEqual(
    [picture.place[2] - picture.place[0], pixel(map, picture, [63, 0]), pixel(map, picture, [64, 0])],
    [128, RED, BLUE],
  );
});
