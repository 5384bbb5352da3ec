// From a Tiled file to a level's grid.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FileFault } from "../../www/shell/assets/file.js";
import { checkMapPictures, measureMap } from "../../www/shell/assets/maps.js";
import {
  ENCODINGS,
  encoded,
  FLIP_H,
  mapOf,
  objectLayer,
  openerOf,
  png,
  properties,
  tileLayer,
  tileset,
  xml,
} from "../support/maps.js";

const measure = (map, { tiles, files, name = "yard.tmx", actors } = {}) =>
  measureMap({ map: name, tiles }, openerOf({ [name]: map, ...files }), actors);
const having = (values) => ({ properties: properties(values) });
const BOX = { objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 16 }] } };
const LAND = tileset({
  tiles: [
    { id: 1, ...having({ Solid: "TRUE" }) },
    { id: 2, ...BOX },
    { id: 3, ...having({ water: true }), ...BOX },
    { id: 4, ...having({ height: 3 }) },
    { id: 5, class: "fence", ...having({ solid: false, life: 5, owner: "none" }), ...BOX },
  ],
});
const places = ({ markers }) => markers.map(({ at, size, points }) => (points ? [at, size, points] : [at, size]));

test("a map gives one grid in either format and every encoding, with its tileset inside or beside it", async () => {
  const typed = { text: "two\nlines <&>", count: 3, share: 0.25, open: false, loot: { gold: 2, rare: true } };
  const chest = { name: "Chest", type: "chest", x: 40 / 3, y: 8, point: true, ...having(typed) };
  const ground = tileLayer("Ground", ["12345", "6.111", "11111"]);
  ground.data[14] = 2 + FLIP_H;
  const layers = [{ type: "group", name: "All", layers: [ground, objectLayer("Things", [chest])] }];
  const files = { "sets/land.tsx": { ...LAND, type: "tileset" }, "land.tsj": { ...LAND, type: "tileset" } };
  const texts = new Set();
  for (const name of ["yard.tmx", "yard.tmj"]) {
    for (const encoding of [...ENCODINGS, "xml"]) {
      for (const set of [LAND, ...Object.keys(files).map((source) => ({ firstgid: 1, source }))]) {
        texts.add(
          JSON.stringify(
            await measure(encoded(mapOf(layers, { width: 5, height: 3, tilesets: [set] }), encoding), { name, files }),
          ),
        );
      }
    }
  }
  assert.deepEqual(
    [...texts].map((text) => JSON.parse(text)),
    [
      {
        cells: [".##~.", ".....", "....#"],
        heights: [
          [0, 0, 0, 0, 3],
          [0, 0, 0, 0, 0],
          [0, 0, 0, 0, 0],
        ],
        markers: [{ name: "Chest", type: "chest", at: [-1.166669, -0.5], size: [0, 0], properties: typed }],
        pieces: [],
      },
    ],
  );
});

test("layers and their groups block and raise, though hidden, and the pack's rules have the last word", async () => {
  const map = mapOf(
    [
      tileLayer("Ground", ["44231", "11116"]),
      {
        type: "group",
        name: "Walls",
        visible: false,
        ...having({ solid: true }),
        layers: [tileLayer("Low", [".....", "1...."])],
      },
      tileLayer("Bridge", [".7...", ".7..."], having({ height: "2" })),
    ],
    { tilesets: [LAND] },
  );
  const plain = await measure(map);
  assert.deepEqual(
    [plain.cells, plain.heights[1]],
    [
      ["~~##.", "#...."],
      [0, 2, 0, 0, 0],
    ],
  );
  const tiles = [
    { layer: "Bridge", water: false, height: 0 },
    { tileset: "land", tile: [1, 2], solid: false },
    { tile: [2], water: true },
    { layer: "Walls", piece: "wall", tier: "stone", yaw: 1 },
    { tile: "fence", solid: true },
  ];
  const ruled = await measure(map, { tiles });
  assert.deepEqual([ruled.cells, ruled.heights], [["~..~.", "#...#"], undefined]);
  assert.deepEqual(ruled.pieces, [{ kind: "wall", tier: "stone", cell: [-2, 0], yaw: 1 }]);

  await assert.rejects(
    measure(map, { tiles: [{ layer: "walls" }] }),
    /no layer "walls".*"Bridge", "Ground", "Low", "Walls"$/,
  );
  await assert.rejects(measure(map, { tiles: [{ tileset: "sea" }] }), /no tileset "sea".*: "land"$/);
  await assert.rejects(measure(map, { tiles: [{ tile: "gate" }] }), /no class "gate".*: "fence"$/);
  await assert.rejects(measure(map, { tiles: [{ tile: [8] }] }), /no tile 8, which tiles\[0\]/);
});

test("objects are measured in cells, by their kind, their turn and their layer's offset", async () => {
  const corners = [
    { x: 0, y: 0 },
    { x: 16, y: -8 },
  ];
  const objects = [
    { x: 16, y: 32, width: 32, height: 8 },
    { x: 16, y: 32, width: 32, height: 8, rotation: 90 },
    { x: 16, y: 32, gid: 1, width: 32, height: 8 },
    { x: 16, y: 32, gid: 1 },
    { x: 16, y: 32, polyline: corners },
    { x: 32, y: 32, width: 16, height: 0, rotation: 30 },
  ];
  const layers = [objectLayer("A", objects), objectLayer("B", [objects[0]], { offsetx: 8, offsety: -16 })];
  assert.deepEqual(places(await measure(mapOf(layers))), [
    [
      [-1, 0],
      [2, 0.5],
    ],
    [
      [-1.5, 0],
      [0.5, 2],
    ],
    [
      [-1, -0.5],
      [2, 0.5],
    ],
    [
      [-1, -1],
      [1, 1],
    ],
    [
      [-1, 0],
      [0, 0],
      [
        [-1, 0],
        [0, -0.5],
      ],
    ],
    [
      [0, 0],
      [0.866025, 0.5],
      [
        [0, 0],
        [0.866025, 0.5],
        [0.866025, 0.5],
        [0, 0],
      ],
    ],
    [
      [-0.5, -1],
      [2, 0.5],
    ],
  ]);
  // There a tile's height is a cell on both axes, and a tile object stands on its bottom corner.
  const isometric = mapOf([objectLayer("A", [objects[0], objects[2]])], { orientation: "isometric", tilewidth: 32 });
  assert.deepEqual(places(await measure(isometric)), [
    [
      [-1, 0],
      [2, 0.5],
    ],
    [
      [-2, -1],
      [1, 1],
    ],
  ]);
});

test("an object takes what it lacks from its template, and then from its tile", async () => {
  const object = { name: "Gate", gid: 16, width: 32, height: 16, ...having({ life: 9, locked: true }) };
  const template = { type: "template", tileset: { firstgid: 11, source: "../land.tsx" }, object };
  const files = { "land.tsx": { ...LAND, type: "tileset" }, "kit/gate.tx": template, "kit/gate.tj": template };
  const objects = [
    { template: "kit/gate.tx", x: 0, y: 16, ...having({ locked: false }) },
    { template: "kit/gate.tj", x: 0, y: 16, name: "Door", type: "door", width: 16 },
  ];
  const { markers } = await measure(mapOf([objectLayer("A", objects)]), { files });
  const inherited = { life: 9, owner: "none", solid: false };
  assert.deepEqual(
    markers.map(({ name, type, size, properties }) => [name, type, size, properties]),
    [
      ["Gate", "fence", [2, 1], { ...inherited, locked: false }],
      ["Door", "door", [1, 1], { ...inherited, locked: true }],
    ],
  );
});

test("solid objects block the cells that they cover, unless they spawn an actor", async () => {
  const triangle = [
    { x: 0, y: 0 },
    { x: 40, y: 0 },
    { x: 0, y: 40 },
  ];
  const walls = [
    { x: 0, y: 0, polygon: triangle },
    { x: 50, y: 2, width: 3, height: 3 },
    { x: 8, y: 56, point: true },
  ];
  const things = [
    { gid: 3, x: 48, y: 64 },
    { gid: 3, x: 32, y: 64, type: "Cave bat" },
    { x: 16, y: 32, width: 48, height: 16, ...having({ water: true, height: 180 }) },
  ];
  const map = mapOf([objectLayer("Walls", walls, having({ solid: true })), objectLayer("Things", things)], {
    tilesets: [LAND],
  });
  assert.deepEqual((await measure(map, { actors: ["cave_bat"] })).cells, ["##.#", "#...", ".~~~", "...#"]);
});

test("an infinite map is the rectangle that holds its tiles", async () => {
  const chunk = (x, rows) => ({ x, y: -2, width: 2, height: 2, data: tileLayer("", rows).data });
  const layers = [
    { type: "tilelayer", name: "Ground", chunks: [chunk(-2, [".2", ".1"]), chunk(0, ["1.", "12"])] },
    { type: "tilelayer", name: "Empty", chunks: [] },
    objectLayer("Things", [{ x: -16, y: -32, point: true }]),
  ];
  for (const encoding of ["csv", "zlib", "xml"]) {
    const grid = await measure(encoded(mapOf(layers, { infinite: true, tilesets: [LAND] }), encoding));
    assert.deepEqual(
      [grid.cells, grid.markers[0].at],
      [
        ["#..", "..#"],
        [-1, -1],
      ],
    );
  }
});

test("a faulty map is refused with its name and the cause", async () => {
  const ground = (fields) => mapOf([tileLayer("Ground", ["11", "11"], fields)]);
  const packed = (compression, bytes) => ground({ encoding: "base64", compression, data: bytes.toString("base64") });
  const altered = gzipSync(Buffer.alloc(16), { level: 0 }).fill(1, 15, 16);
  const loop = { type: "template", object: { template: "loop.tx" } };
  const entities = `<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map width="&b;"/>`;
  const cases = [
    ["", /is empty/],
    ["<!doctype html>\n<meta charset=utf-8>", /is a web page: check its path/],
    ["version https://git-lfs.github.com/spec/v1", /is a pointer of Git LFS/],
    [xml(ground()).slice(0, -40), /is cut short or damaged/],
    [JSON.stringify(ground()).slice(0, -4), /is cut short or damaged/],
    [entities, /is cut short or damaged: .*&b;/],
    ["<group>".repeat(50_000), /is nested too deeply/],
    [png(1, 1, () => [0, 0, 0]), /is not UTF-8 text/],
    [{ ...LAND, type: "tileset" }, /is a Tiled tileset, not a map/],
    [{ ...ground(), orientation: "hexagonal" }, /the orientation "hexagonal"/],
    [{ ...ground(), width: 2e9 }, /is 2000000000 x 2 tiles, and the limit is 512/],
    [{ ...ground(), tilewidth: 0 }, /"0" as the "tilewidth" of the map/],
    [ground({ data: [1, 1, 1] }), /the layer "Ground" has fewer than the 4 tiles/],
    [ground({ data: [1, 1, 1, -1] }), /"-1" in place of a tile's number/],
    [ground({ data: [1, 1, 1, 9] }), /the tile 8 in the layer "Ground", which the tileset "land" lacks/],
    [ground(having({ height: 65 })), /65 as the property "height" of the layer "Ground"/],
    [packed("gzip", gzipSync(Buffer.alloc(2 ** 22))), /does not unpack to the 4 tiles/],
    [packed("gzip", altered), /does not unpack/],
    [packed("zstd", Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 0xfb, 0xff, 0x0f, 0])), /does not unpack/],
    [packed("lzma", Buffer.alloc(16)), /"lzma" as the "compression"/],
    [mapOf(Array(65).fill({ type: "tilelayer", width: 512, height: 512 })), /16,777,216 cells in all its layers/],
    [mapOf([objectLayer("A", [{ template: "loop.tx" }])]), /names another template/, "loop.tx"],
    [{ ...ground(), tilesets: [{ firstgid: 1, source: "gone.tsx" }] }, /cannot be read/, "gone.tsx"],
    [{ ...ground(), tilesets: [{ firstgid: 1, source: "C:/land.tsx" }] }, /not a relative path/],
  ];
  for (const [map, cause, name = "yard.tmx"] of cases) {
    await assert.rejects(measure(map, { files: { "loop.tx": loop } }), (error) => {
      assert.ok(error instanceof FileFault && error.message.startsWith(`${name} `), error.stack);
      assert.match(error.message, cause);
      return true;
    });
  }
});

test("a check reads the pictures that are shown, and no others", async () => {
  const check = (files, fields) =>
    checkMapPictures(
      { map: "yard.tmx" },
      openerOf({ "yard.tmx": mapOf([tileLayer("Ground", ["13"], fields)]), ...files }),
    );
  const [whole, narrow] = [48, 32].map((width) => png(width, 16, () => [9, 9, 9]));
  await check({ "land.png": whole });
  await check({}, { visible: false });
  await assert.rejects(check({}), /land.png cannot be read/);
  await assert.rejects(check({ "land.png": whole.subarray(0, 50) }), /land.png is cut short/);
  await assert.rejects(check({ "land.png": Buffer.from("ffd8ffda0002", "hex") }), /land.png is cut short/);
  await assert.rejects(check({ "land.png": "BM and so on" }), /land.png is not a PNG/);
  await assert.rejects(
    check({ "land.png": narrow }),
    /land.png is 32 x 16 pixels, which is too small to hold the tile 2/,
  );
});
