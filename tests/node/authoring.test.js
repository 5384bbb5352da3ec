// `runemason/bake`: baking in memory, painting masks, and what a kind's sites come to.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createWorld } from "runemason";
import { createBaker, loadBuiltIn } from "runemason/bake";
import { runemason } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";

const baker = await createBaker();

function frame(shade) {
  const png = new PNG({ width: 6, height: 4 });
  png.data.fill(shade);
  return PNG.sync.write(png);
}

test("a bake in memory gives the command's files, and a world plays it", async (t) => {
  const files = { "spark/1.png": frame(200), "spark/2.png": frame(255) };
  const reports = [];
  const { atlas } = baker.bake(files, { sources: ["spark"], onProgress: (report) => reports.push(report) });
  assert.deepEqual(reports[0], { done: 0, total: 1, overlay: "spark" });

  const folder = testFolder(t, files);
  assert.equal(runemason("bake", join(folder, "spark"), "--out", join(folder, "out")).status, 0);
  const written = baker.atlasFiles(atlas);
  assert.deepEqual(Object.keys(written).sort(), readdirSync(join(folder, "out")).sort());
  for (const [name, blob] of Object.entries(written)) {
    assert.deepEqual(Buffer.from(await blob.arrayBuffer()), readFileSync(join(folder, "out", name)), name);
  }

  const world = await createWorld({ overlays: atlas });
  world.send({ type: "playOverlay", overlay: "spark", at: [0, 0] });
  world.step();
  assert.equal(world.overlays()[0].maxFrames, 2);
});

test("wrong arguments and wrong files get named errors", async () => {
  const refusals = [
    [() => baker.bake({}, { sources: [] }), "ArgumentError", /at least one path/],
    [() => baker.bake({ "a.png": "text" }, { sources: ["a.png"] }), "ArgumentError", /should be a Uint8Array/],
    [
      () => baker.bake({ a: frame(1), "a/b": frame(1) }, { sources: ["a"] }),
      "ArgumentError",
      /both a file and a folder/,
    ],
    [() => baker.bake({}, { sources: ["game"] }), "ContentError", /game: does not exist/],
    [() => baker.voxelise({ parts: [{ form: "cube" }] }), "ContentError", /parts\[0\]\.form/],
    [() => baker.paintMasks([], { voxels: [], color: "r" }), "ContentError", /masks: invalid length/],
    [() => baker.atlasFiles({}), "ContentError", /overlays.json/],
    [() => baker.directionOrder(0), "ArgumentError", /1 to 32/],
  ];
  for (const [call, name, message] of refusals) assert.throws(call, { name, message });
  await assert.rejects(baker.orientations("wal"), /did you mean "wall"/);
});

test("eight directions are in a DCC's order: SW, NW, NE, SE, S, W, N, E", () => {
  const inFile = ["SW", "NW", "NE", "SE", "S", "W", "N", "E"];
  const clockwise = baker.directionOrder(8).map((place) => inFile[place]);
  assert.deepEqual(clockwise, ["S", "SW", "W", "NW", "N", "NE", "E", "SE"]);
});

test("a stroke grows and shrinks a mask, and turns with the other three", () => {
  const masks = Array(4).fill({ corner: [0, 0], layers: ["g", "r"] });
  const painted = baker.paintMasks(masks, { voxels: [[3, 0, 1]], color: "w" });
  assert.deepEqual(painted[0], { corner: [0, 0], layers: ["g...", "r...", "...w"] });
  // Turned by 45 degrees, its middle (3.5, 0.5) is at (2.1, 2.8).
  assert.equal(painted[2].layers[2].split(" ")[2][2], "w");
  assert.deepEqual(baker.paintMasks(painted, { voxels: [[3, 0, 1]], color: "." }), masks);
  assert.deepEqual(baker.paintMasks(masks, { voxels: [[3, 0, 1]], color: "w", alone: true }).slice(1), masks.slice(1));
  const misplaced = { g: [1, 0, 0], r: [1, 0, -1], w: [16, 0, 0] };
  for (const [color, voxel] of Object.entries(misplaced)) {
    assert.deepEqual(baker.paintMasks(masks, { voxels: [voxel], color, alone: true }), masks);
  }
});

test("a wall's front is the back of the cell before it, and turns with it", async () => {
  const turns = await baker.orientations("wall");
  const occupied = (sites) => sites.filter(({ occupies }) => occupies.length > 0).map(({ at }) => at);
  const fronts = [
    [0, -1, 0],
    [1, 0, 0],
    [0, 1, 0],
    [-1, 0, 0],
  ];
  assert.deepEqual(
    turns.flatMap(({ sites }) => occupied(sites)),
    [...fronts, ...fronts],
  );
  assert.deepEqual(
    turns.map(({ sameAs }) => sameAs),
    [null, null, null, null, 0, 1, 2, 3],
  );
  const before = turns[0].neighbours.find(({ cell }) => String(cell) === "0,-1,0");
  assert.deepEqual(occupied(before.sites), [[0, 1, 0]]);
  assert.deepEqual(await baker.orientations("table"), []);
});

test("what is said to hang on a kind is exactly what a world lets stand there", async () => {
  const { pack } = await loadBuiltIn();
  const structures = Object.keys(pack.pieces).filter((kind) => !pack.pieces[kind].masks);
  const steps = [-1, 0, 1];
  const cells = steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])));
  // A mast holds the kind in the air by a socket that nothing else needs.
  const mast = { ...pack.pieces.pillar, provides: [{ socket: "mast", at: [[0, 0, 7]] }], needs: [] };
  for (const [kind, index] of [
    ["wall", 1],
    ["stairs", 6],
    ["wedge_ceiling", 5],
  ]) {
    const held = { ...pack.pieces[kind], needs: [{ socket: "mast", at: [[0, 0, -1]], loss: 1 }] };
    const world = await createWorld({ content: { version: 1, pieces: { mast, held } } });
    const { yaw, mirror, attachments } = (await baker.orientations(kind))[index];
    world.send({ type: "place", kind: "mast", cell: [0, 0, 0] });
    world.send({ type: "place", kind: "held", cell: [0, 0, 4], yaw, mirror });
    world.step();
    const check = ({ kind, cell: [x, y, z], yaw, mirror }) =>
      world.checkPlacement({ kind, cell: [x, y, z + 4], yaw, mirror });
    const hanging = attachments.filter(({ hangs }) => hangs !== null);
    assert.ok(hanging.length > 10);
    for (const one of hanging)
      assert.deepEqual(check(one), { ok: true, stability: 99 - one.hangs }, JSON.stringify(one));

    const listed = new Set(hanging.map((one) => `${one.kind} ${one.cell}`));
    for (const other of structures) {
      for (const cell of cells.filter((one) => !listed.has(`${other} ${one}`))) {
        const stands = [0, 1, 2, 3].some((turn) => check({ kind: other, cell, yaw: turn }).ok);
        assert.ok(!stands, `${other} also hangs on ${kind} at ${cell}`);
      }
    }
    world.destroy();
  }
});
