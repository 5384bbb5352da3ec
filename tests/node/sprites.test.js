// The sprites and overlays that packs name: which of a sheet's pixels each frame shows, and what is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { readOverlays, readShape } from "../../www/shell/assets/looks.js";
import { createWorld } from "../../www/shell/index.js";
import { openContent } from "../../www/shell/open-content.js";
import { encodeDc6 } from "../support/dc6.js";
import { encodeDcc } from "../support/dcc.js";
import { paletteColor, solidFrame } from "../support/game-folder.js";
import { asepriteFiles, CELL, cellPixel, gridPng } from "../support/sheets.js";

const PALETTE = Buffer.from(Array.from({ length: 256 }, (_, index) => paletteColor(index).reverse()).flat());
const json = (value) => Buffer.from(JSON.stringify(value));

async function open(sections, files) {
  const opened = await openContent({ content: { version: 1, builtIn: false, ...sections }, files });
  opened.content.free();
  return opened;
}

async function read(sprite, given) {
  const { files } = await open({ shapes: { hero: { sprite } } }, given);
  const [data] = await files.each("shapes", ["hero"], (shape, opener) => readShape(shape, opener, []));
  return data;
}

/** For each of our animations, each direction's frames as their cells' ids. A flipped one's is negative. */
function shown({ pages, flipbooks }) {
  const decoded = pages.map(({ bytes }) => PNG.sync.read(Buffer.from(bytes)));
  const idOf = ({ page, place: [left, top, right] }) =>
    Math.sign(right - left) * decoded[page].data[4 * (top * decoded[page].width + Math.min(left, right))];
  const entries = flipbooks.map(({ name, seconds, pictures }) => [name, chunks(pictures.map(idOf), seconds.length)]);
  return Object.fromEntries(entries);
}

function chunks(list, size) {
  return Array.from({ length: list.length / size }, (_, at) => list.slice(at * size, (at + 1) * size));
}

/** Each overlay's measure, its definition, and each direction's frames as the red of their first pixels. */
async function bake(overlays, given) {
  const { files, measured = "{}" } = await open({ overlays }, given);
  const { manifest, pages } = await readOverlays(files);
  const page = PNG.sync.read(Buffer.from(await Object.values(pages)[0].arrayBuffer()));
  const pixel = ({ x, y }) => [...page.data.subarray(4 * (y * page.width + x)).subarray(0, 4)];
  const describe = ([name, def]) => {
    const { extend, ...measure } = JSON.parse(measured).overlays?.[name] ?? {};
    const ids = def.sprites.map((sprite) => pixel(sprite)[0]);
    return [name, { measure, def, pixel, ids: chunks(ids, def.frames) }];
  };
  return Object.fromEntries(Object.entries(manifest.overlays).map(describe));
}

test("Aseprite's tags play under our names, for their own durations, standing on the bottom centre", async () => {
  const files = asepriteFiles("hero", { Death: [5], Idle: [[1, 250], 2], Running: [3, 4], taunt: [6] });
  const data = await read({ file: "hero.json", scale: 2, animations: { cast: "TAUNT" } }, files);
  assert.deepEqual(shown(data), { idle: [[1, 2]], run: [[3, 4]], dead: [[5]], cast: [[6]] });
  const [{ name, seconds, pictures }] = data.flipbooks;
  assert.deepEqual([name, seconds, pictures[0].extent], ["idle", [0.25, 0.1], [-4, -24, 8, 0]]);
  assert.deepEqual(data.contents.animations[1], { name: "Idle", seconds: 0.35 });
  assert.equal(data.contents.mapped.run, "Running");
});

const WEST_THEN_EAST = (west, east, tie) => [[tie], ...Array(7).fill([west]), [tie], ...Array(7).fill([east])];
for (const [names, walk] of [
  ["walk_down walk_left walk_up walk_right", [[1], [2], [3], [4]]],
  ["WalkE WalkN WalkW WalkS", [[4], [3], [2], [1]]],
  ["walkdown walkup walkright", [[1], [-3], [2], [3]]],
  ["front_walk back_walk side_walk", [[1], [-3], [2], [3]]],
  ["Walk-N Walk-NE Walk-E Walk-SE Walk-S", [[5], [-4], [-3], [-2], [1], [2], [3], [4]]],
  ["walk_south walk_down_left walk_west walk_northwest walk_up", [[1], [2], [3], [4], [5], [-4], [-3], [-2]]],
  ["walk_7 walk_1 walk_2 walk_3 walk_4 walk_5 walk_6 walk_0", [[8], [2], [3], [4], [5], [6], [7], [1]]],
  ["down left up right", [[1], [2], [3], [4]]],
  ["walk_right", WEST_THEN_EAST(-1, 1, 1)],
  ["walk", [[1]]],
  ["walk walk_back", [[1]]],
  ["walk_a walk_b walk_c walk_d walk_e", [[1]]],
  ["walk_1 walk_2 walk_3", [[1]]],
]) {
  test(`directions are found in ${names}`, async () => {
    const tags = Object.fromEntries(names.split(" ").map((name, at) => [name, [at + 1]]));
    assert.deepEqual(shown(await read({ file: "a.json" }, asepriteFiles("a", tags))), { walk });
  });
}

test("a flipped side is mirrored about the feet, and a shorter direction is stretched", async () => {
  const files = asepriteFiles("a", { "idle down": [1, 2], "idle left": [3, 4, 5, 6], "idle up": [7] });
  const data = await read({ file: "a.json", anchor: [3, 10] }, files);
  assert.deepEqual(shown(data).idle.flat(), [1, 1, 2, 2, 3, 4, 5, 6, 7, 7, 7, 7, -3, -4, -5, -6]);
  const extents = [4, 12].map((at) => data.flipbooks[0].pictures[at].extent);
  assert.deepEqual(extents.flat(), [-1, -10, 5, 2, -5, -10, 1, 2]);
});

test("a grid's rows are directions, less their empty ends, and a sequence may have its own file", async () => {
  const rows = chunks([1, 2, 0, 3, 4, 0, 5, 6, 0, 7, 8, 9], 3);
  const sequences = {
    walk: { row: 0, fps: 4 },
    idle: { row: 0, first: 1, frames: 1 },
    dead: { row: 3, directions: 1 },
    attack: { file: "swing.png" },
  };
  const files = { "a.png": gridPng(rows), "swing.png": gridPng([[11, 12, 13]]) };
  const data = await read({ file: "a.png", grid: CELL, directions: ["n", "w", "s"], sequences }, files);
  assert.deepEqual(shown(data), {
    idle: [[6], [4], [2], [-4]],
    walk: chunks([5, 6, 3, 4, 1, 2, -3, -4], 2),
    dead: [[7, 8, 9]],
    attack: [[13], [12], [11], [-12]],
  });
  assert.deepEqual(data.flipbooks.find(({ name }) => name === "walk").seconds, [0.25, 0.25]);
});

test("sequences are joined by their names, and without an idle it stands on its walk", async () => {
  const names = ["die", "walk_left", "walk_up", "walk_down"];
  const files = Object.fromEntries(names.map((name, at) => [`${name}.png`, gridPng([[at + 1]])]));
  const sequences = Object.fromEntries(names.map((name) => [name, { file: `${name}.png` }]));
  const all = shown(await read({ sequences }, files));
  assert.deepEqual(Object.entries(all).flat(), ["walk", [[4], [2], [3], [-2]], "dead", [[1]]]);
  const coin = await read({ file: "coin.png", grid: CELL }, { "coin.png": gridPng([[1, 2]]) });
  assert.deepEqual(shown(coin), { idle: [[1, 2]] });
});

for (const [kind, meta] of [
  ["that names its sheets", (other) => ({ related_multi_packs: [`a-${other}.json`] })],
  ["that only numbers them", () => ({ smartupdate: "$TexturePacker:SmartUpdate:1$" })],
]) {
  test(`a multipack ${kind} is read whole, with a picture's path from the artist's machine`, async () => {
    const frame = { frame: { x: 0, y: 0, w: 8, h: 12 } };
    const sheet = (at) =>
      json({ frames: { [`idle_${at}.png`]: frame }, meta: { image: `C:\\art\\a-${at}.png`, ...meta(1 - at) } });
    const files = { "a-0.json": sheet(0), "a-1.json": sheet(1), "a-0.png": gridPng([[1]]), "a-1.png": gridPng([[2]]) };
    assert.deepEqual(shown(await read({ file: "a-1.json" }, files)), { idle: [[1, 2]] });
  });
}

for (const [name, encode] of Object.entries({ "a.dcc": encodeDcc, "a.dc6": encodeDc6 })) {
  test(`${name} keeps its own directions and anchor, as a sprite and as an overlay`, async () => {
    // SW, NW, NE, SE, S, W, N and E.
    const inFile = [1, 2, 3, 4, 5, 6, 7, 8];
    const files = { [name]: encode(inFile.map((index) => [solidFrame(index)])), "pal.dat": PALETTE };
    const data = await read({ palette: "pal.dat", sequences: { idle: { file: name } } }, files);
    assert.deepEqual(shown(data).idle.flat(), [5, 1, 6, 2, 7, 3, 8, 4]);
    assert.deepEqual(data.flipbooks[0].pictures[0].extent, [-8, -16, 8, 0]);
    const { fx } = await bake({ fx: { file: name, palette: "pal.dat" } }, files);
    assert.deepEqual([fx.ids.flat(), fx.measure], [inFile, { length: 1, animRate: 16, directions: 8 }]);
    await assert.rejects(read({ file: name }, files), /a\.dc. has no colours of its own/);
  });
}

test("what is measured is what is baked, also from a definition that carries its measure", async () => {
  const files = {
    ...asepriteFiles("fx", { burst: [1, [2, 300]], bolt_n: [3], bolt_e: [4], bolt_s: [5] }),
    "grid.png": gridPng(chunks([1, 2, 3, 4, 5, 6], 3)),
  };
  const cases = {
    timed: [{ file: "fx.json", animation: "burst" }, 10, [[1, 2, 2, 2]]],
    rated: [{ file: "fx.json", animation: "burst", animRate: 25 }, 25, [[1, 2]]],
    stretched: [{ file: "fx.json", animation: "burst", length: 8 }, 10, [[1, 1, 2, 2, 2, 2, 2, 2]]],
    turned: [{ file: "fx.json", animation: "bolt" }, 10, [[5], [4], [3], [4]]],
    whole: [{ file: "grid.png", grid: CELL }, 16, [[1, 2, 3, 4, 5, 6]]],
    row: [{ file: "grid.png", grid: CELL, row: 1, first: 1 }, 16, [[5, 6]]],
    halves: [{ file: "grid.png", grid: CELL, directions: 2, frames: 2 }, 16, chunks([1, 2, 3, 4], 2)],
  };
  const each = (make) => Object.fromEntries(Object.entries(cases).map(([name, it]) => [name, make(it[0], name)]));
  const own = await bake(
    each((overlay) => overlay),
    files,
  );
  const carried = await bake(
    each((overlay, name) => ({ ...overlay, ...own[name].measure })),
    files,
  );
  for (const [name, [, animRate, ids]] of Object.entries(cases)) {
    assert.deepEqual(own[name].measure, { length: ids[0].length, animRate, directions: ids.length }, name);
    assert.deepEqual([own[name].ids, own[name].def.animRate], [ids, animRate], name);
    assert.deepEqual(carried[name].def, own[name].def, name);
  }
  const { def, pixel } = own.turned;
  assert.deepEqual(
    [1, 3].flatMap((at) => [def.sprites[at].anchorX, ...pixel(def.sprites[at])]),
    [...[-4, ...cellPixel(4, 7, 0)], ...[-2, ...cellPixel(4, 2, 0)]],
  );
});

test("a world plays a pack's overlay for its length, with no picture to read", async () => {
  const overlays = {
    fire_cast_1: { file: "fx.json" },
    puff: { file: "absent.png", grid: CELL, frames: 4, animRate: 25 },
  };
  const files = { "fx.json": asepriteFiles("fx", { burst: [1, [2, 300]] })["fx.json"] };
  const content = { version: 1, overlays, shapes: { hero: { sprite: { file: "absent.json" } } } };
  const world = await createWorld({ content, files });
  for (const overlay of Object.keys(overlays)) world.send({ type: "playOverlay", overlay, at: [0, 0] });
  const ends = world.step(20).filter(({ type }) => type === "overlayExpired");
  assert.deepEqual(
    ends.flatMap(({ overlayName, tick }) => [overlayName, tick]),
    ["puff", 4, "fire_cast_1", 10],
  );
  world.destroy();
});

test("faults name the definition, the file and the cause", async () => {
  const sheet = asepriteFiles("a", { idle: [1, 2, 3], run: [4] });
  const files = {
    ...sheet,
    "grid.png": gridPng(chunks([1, 2, 3, 4, 5, 6], 3)),
    "cut.json": sheet["a.json"].subarray(0, 50),
    "cut.png": sheet["a.png"].subarray(0, 60),
    "other.json": json({ name: "x" }),
    "lost.json": json({ frames: [{ frame: { x: 0, y: 0, w: 8, h: 12 } }] }),
    "wide.json": json({ frames: [{ frame: { x: 20, y: 0, w: 8, h: 12 } }], meta: { image: "grid.png" } }),
    "a.aseprite": Buffer.from([1, 2, 3]),
    "cut.dc6": encodeDc6([[solidFrame(1)]]).subarray(0, 70),
  };
  const grid = { file: "grid.png", grid: CELL };
  const cases = [
    [{ ...grid, grid: [7, 12] }, "grid.png has 24 x 24 pixels, which a grid of 7 x 12 does not divide"],
    [{ ...grid, sequences: { a: { row: 2 } } }, 'grid.png has 2 rows, so "row" cannot be 2'],
    [{ ...grid, sequences: { a: { row: 1, directions: 2 } } }, "2 directions cannot start at row 1"],
    [{ ...grid, sequences: { a: { first: 6 } } }, 'has 6 frames, so "first" cannot be 6'],
    [
      { ...grid, sequences: { a: { row: 0, first: 1, frames: 3 } } },
      "has 3 frames in a row, too few for 3 from frame 1",
    ],
    [{ ...grid, directions: 4 }, "do not make 4 equal directions"],
    [{ ...grid, grid: [1, 1] }, "the limit for one direction is 256"],
    [{ file: "a.json", animations: { dead: "dye" } }, 'a.json has no animation "dye". It has idle, run'],
    [{ file: "a.json", sequences: { x: { frames: 1 } } }, 'a.json has several animations: give one as "animation"'],
    [{ file: "a.json", sequences: { run: { row: 0 } } }, "a.json has no rows"],
    [{ file: "cut.json" }, "cut.json is truncated or is not JSON"],
    [{ file: "cut.png" }, "cut.png is a truncated or corrupt PNG"],
    [{ file: "other.json" }, "other.json is not an Aseprite or TexturePacker sheet"],
    [{ file: "lost.json" }, "lost.png "],
    [{ file: "wide.json" }, "lies outside its picture of 24 x 24 pixels"],
    [{ file: "a.aseprite" }, "a.aseprite is Aseprite's own file"],
    [{ file: "cut.dc6" }, "cut.dc6 is truncated or corrupt"],
  ];
  const shapes = Object.fromEntries(cases.map(([sprite], at) => [`s${at}`, { sprite }]));
  const opened = (await open({ shapes }, files)).files;
  const reading = opened.each("shapes", Object.keys(shapes), (shape, opener) => readShape(shape, opener, []));
  const { faults } = await reading.catch((error) => error);
  for (const [at, [, words]] of cases.entries()) {
    const message = faults.find(({ path }) => path === `shapes.s${at}`)?.message;
    assert.ok(message?.includes(words), `${message} should say ${words}`);
  }
  await assert.rejects(bake({ fx: { file: "wide.json" } }, files), /overlays\.fx: wide\.json .*lies outside/);
  await assert.rejects(bake({ fx: { ...grid, row: 5, frames: 1 } }, files), /overlays\.fx: grid\.png has 2 rows/);
  await assert.rejects(read({ ...grid, directions: ["n", "n"] }, files), /directions: .*none twice/);
  await assert.rejects(read({ sequences: { a: {} } }, files), /sequences\.a: needs a "file"/);
});
