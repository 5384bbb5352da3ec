// The baker's reading of DC6 files, and of the art that Missiles.txt names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createBaker } from "../../www/shell/bake.js";
import { createWorld } from "../../www/shell/index.js";
import { encodeDc6 } from "../support/dc6.js";
import { encodeDcc } from "../support/dcc.js";
import { generatedTables, paletteColor, REAL_FILES, runemason, solidFrame } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";

const baker = await createBaker();
const MISSILES = [
  "Missile CelFile AnimLen AnimSpeed Trans Light Red Green Blue xoffset yoffset zoffset",
  "fire Bolt 5 12 1 7 255 178 64 3 -10 -30",
  "Expansion",
  "rock expansion\\Rock 1 16 0 0 0 0 0 0 0 0",
  "unseen null 1 16 0 0 0 0 0 0 0 0",
];
const table = (rows) => Buffer.from(rows.map((row) => `${row.replaceAll(" ", "\t")}\r\n`).join(""));

function game(changes = {}) {
  const files = {
    "palette/ACT1/pal.dat": Buffer.from(Array.from({ length: 256 }, (_, at) => paletteColor(at).reverse()).flat()),
    "excel/Overlay.txt": Buffer.from(generatedTables({ fire: "Flame" })["Overlay.txt"]),
    "excel/Missiles.txt": table(MISSILES),
    "overlays/Flame.dc6": encodeDc6([[solidFrame(1)]]),
    "missiles/Bolt.dcc": encodeDcc([[solidFrame(2), solidFrame(3)]]),
    "missiles/Expansion/rock.DC6": encodeDc6([[solidFrame(4)]]),
    ...changes,
  };
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`game/data/global/${path}`, bytes]));
}

const bake = (files, options) => baker.bake(files, { sources: ["game"], ...options });
const namesOf = ({ atlas }) => Object.keys(atlas.manifest.overlays);

test("a DC6 comes out with its own pixels, whichever way up its rows are", async () => {
  const [width, height] = [300, 3];
  const indices = Array.from({ length: width * height }, (_, at) => (at > 10 && at < 150 ? 0 : 1 + (at % 255)));
  const frames = [false, true].map((isTopDown) => ({ left: -5, top: -7, width, height, indices, isTopDown }));
  const { atlas } = bake(game({ "overlays/Flame.dc6": encodeDc6([frames]) }));
  const page = PNG.sync.read(Buffer.from(await atlas.pages["overlays-0.png"].arrayBuffer()));
  assert.equal(atlas.manifest.overlays.fire.frames, 2);
  for (const { x, y, anchorX, anchorY } of atlas.manifest.overlays.fire.sprites) {
    const cut = new PNG({ width, height });
    PNG.bitblt(page, cut, x, y, width, height, 0, 0);
    const pixels = indices.flatMap((index) => (index ? [...paletteColor(index), 255] : [0, 0, 0, 0]));
    assert.deepEqual([anchorX, anchorY, ...cut.data], [-5, -7, ...pixels]);
  }
});

test("a damaged DC6 is refused by name", () => {
  const sound = encodeDc6([[solidFrame(1, { width: 2, height: 2 })]]);
  const withWord = (at, value) => {
    const bytes = Buffer.from(sound);
    bytes.writeUInt32LE(value, at);
    return bytes;
  };
  const cuts = Array.from({ length: sound.length - 3 }, (_, length) => [sound.subarray(0, length), "is truncated"]);
  for (const [bytes, words] of [
    ...cuts,
    [withWord(0, 7), "signature is wrong"],
    [withWord(4, 5), "24-bit"],
    [withWord(16, 2 ** 31), "2147483648 directions"],
    [withWord(20, 0), "0 frames"],
    [withWord(24, 2 ** 32 - 1), "reaches past"],
    [withWord(32, 1), "pixels outside its 1 x 2"],
    [withWord(36, 1), "pixels outside its 2 x 1"],
    [withWord(32, 5000), "4096 a side"],
    [withWord(44, 2 ** 31), "from its anchor"],
  ]) {
    assert.throws(() => bake(game({ "overlays/Flame.dc6": bytes })), new RegExp(`Flame\\.dc6: .*${words}`));
  }
});

test("missiles' art has its table's values, under names that a pack's missile can use", async () => {
  const { atlas } = bake(game(), { missiles: true });
  const { overlays } = atlas.manifest;
  assert.deepEqual(Object.keys(overlays), ["fire", "missile:fire", "missile:rock", "missile:unseen"]);
  const { sprites, box, heights, ...values } = overlays["missile:fire"];
  assert.deepEqual(values, {
    ...{ frames: 2, directions: 1, animRate: 12, trans: 3, preDraw: false },
    ...{ initRadius: 7, radius: 7, color: [255, 178, 64], offset: [3, -40] },
  });
  assert.deepEqual([overlays["missile:rock"].trans, overlays["missile:rock"].sprites.length], [5, 1]);
  assert.deepEqual(overlays["missile:unseen"].sprites, []);
  const content = { version: 1, missiles: { mine: { overlay: "missile:fire", speed: 100, ticks: 9 } } };
  await assert.rejects(createWorld({ content }), /no overlay "missile:fire"/);
  (await createWorld({ content, overlays: atlas })).destroy();
});

test("missiles are baked only when they are asked for, so their faults stop no other bake", () => {
  const files = game({ "excel/Missiles.txt": table([...MISSILES, "lost Absent 1 16 0 0 0 0 0 0 0 0"]) });
  assert.deepEqual([namesOf(bake(files)), bake(files).warnings], [["fire"], []]);
  assert.deepEqual(namesOf(bake(game({ "excel/Missiles.txt": Buffer.from([0]) }))), ["fire"]);
  assert.deepEqual(namesOf(bake(files, { only: ["Missile:Rock"] })), ["missile:rock"]);
  assert.throws(() => bake(files, { missiles: true }), /line 6: .* no source has data\/global\/missiles\/Absent\.dcc/);
  assert.equal(namesOf(bake(files, { missiles: true, skipMissing: true })).length, 4);
  const loose = { ...game(), "mine.txt": table(MISSILES.slice(0, 2)) };
  assert.deepEqual(namesOf(bake(loose, { sources: ["game", "mine.txt"] })), ["fire", "missile:fire"]);
  const wrong = game({ "excel/Missiles.txt": table([MISSILES[0], "a Bolt 1 16 9 0 0 0 0 0 0 0"]) });
  assert.throws(() => bake(wrong, { missiles: true }), /Missiles\.txt: line 2: Trans is "9"/);
});

test("the command bakes missiles, and inspects a DC6", (t) => {
  const root = testFolder(t, game());
  assert.match(runemason("bake", join(root, "game"), "--missiles", "--out", join(root, "out")).stdout, /4 overlays/);
  const { stdout } = runemason("inspect", join(root, "game/data/global/overlays/Flame.dc6"));
  assert.deepEqual(JSON.parse(stdout).sprites, [{ width: 16, height: 16, anchorX: -8, anchorY: -16 }]);
});

test("the game's own table finds a real missile's art", { skip: !REAL_FILES }, () => {
  const real = (path) => readFileSync(join(REAL_FILES, path));
  const files = game({
    "excel/Missiles.txt": real("lod-1.13/data/global/excel/Missiles.txt"),
    "missiles/bloodsmall01.dcc": real("dcc/BloodSmall01.dcc"),
  });
  const { overlays } = bake(files, { missiles: true, skipMissing: true }).atlas.manifest;
  const { frames, directions, animRate, trans } = overlays["missile:blood1"];
  assert.deepEqual([frames, directions, animRate, trans], [9, 8, 16, 5]);
});
