// Dropping the same art or model on the studio again, and resizing a model: nothing that was edited is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createBaker } from "../../www/shell/bake.js";
import { resetValues, withBake, withValues } from "../../www/studio/overlays/atlas.js";
import { refit, voxelsOf } from "../../www/studio/voxels/masks.js";
import { kindsFor, poseOf, readModels, sizeOf, withPose } from "../../www/studio/voxels/models.js";
import { gltfOf } from "../support/models.js";
import { edit, emptyContent } from "./tooling/studio.js";

const baker = await createBaker();

function bake(content, name, side, settings) {
  const png = PNG.sync.write(
    Object.assign(new PNG({ width: side, height: side }), { data: Buffer.alloc(4 * side * side, 255) }),
  );
  const files = { [`${name}/1.png`]: png, [`${name}/overlay.json`]: Buffer.from(JSON.stringify(settings)) };
  const { changes, kept } = withBake(content, baker.bake(files, { sources: [name] }).atlas);
  content.draft.edit("Bake", changes);
  return kept;
}

const change = (content, name, values) => content.draft.edit("Edit", { atlas: withValues(content, name, values) });

function valuesOf(content, name) {
  const { animRate, radius, offset, box } = content.find("overlays", name);
  return { animRate, radius, offset, width: box.width };
}

test("baking again takes the new art and values, and keeps the values that were edited", () => {
  const content = emptyContent();
  assert.deepEqual(bake(content, "glow", 4, { animRate: 10, radius: 3 }), []);
  change(content, "glow", { animRate: 25, offset: [7, 8] });
  for (const radius of [5, 6]) {
    assert.deepEqual(bake(content, "glow", 8, { animRate: 12, radius }), ["glow"]);
    assert.deepEqual(valuesOf(content, "glow"), { animRate: 25, radius, offset: [7, 8], width: 8 });
  }
  resetValues(content, ["glow"]);
  assert.deepEqual(valuesOf(content, "glow"), { animRate: 12, radius: 6, offset: [0, 0], width: 8 });

  // An opened atlas does not say which of its values were edited.
  content.draft.edit("Open", { bakedValues: undefined });
  bake(content, "glow", 4, { animRate: 1, radius: 1 });
  assert.deepEqual(valuesOf(content, "glow"), { animRate: 12, radius: 6, offset: [0, 0], width: 4 });

  change(content, "fire_cast_1", { offset: [1, 2] });
  bake(content, "fire_cast_1", 4, { animRate: 3, radius: 2 });
  assert.deepEqual(valuesOf(content, "fire_cast_1"), { animRate: 3, radius: 2, offset: [1, 2], width: 4 });
});

/** A closed box on the origin, in metres. */
function boxFile(width, height, depth) {
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((at) => [at & 1 ? width : 0, at & 2 ? height : 0, at & 4 ? depth : 0]);
  const sides = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ];
  return Buffer.from(
    JSON.stringify(
      gltfOf(
        points,
        sides.flatMap(([a, b, c, d]) => [
          [a, b, c],
          [a, c, d],
        ]),
      ),
    ),
  );
}

const read = (files, earlier) =>
  readModels(
    baker,
    files,
    Object.keys(files).map((path) => ({ path, earlier })),
    () => {},
  );
const colorAt = (mask, x, y, z) => voxelsOf(mask).find((it) => it.x === x && it.y === y && it.z === z)?.color ?? ".";

test("a model is known by its file, whatever it is retitled", () => {
  const content = emptyContent();
  const [{ shape, masks }] = read({ "a.gltf": boxFile(1, 1, 1) });
  const kinds = (...paths) => kindsFor(content, paths).map(({ kind, isNew }) => `${isNew ? "new" : "old"} ${kind}`);
  assert.deepEqual(kinds("a/desk.glb", "b/desk.glb", "table.glb"), ["new desk", "new desk_2", "new table_2"]);
  for (const kind of ["desk", "table_2"]) {
    content.define("Import", ["pieces", kind, { masks, tiers: { wood: { shape: kind } } }], ["shapes", kind, shape]);
    edit(content, "pieces", kind, (piece) => Object.assign(piece, { title: "Altar" }));
  }
  // As in a pack that was opened, and then as in a draft that did the importing.
  assert.deepEqual(kinds("Desk.gltf", "table.glb"), ["old desk", "old table_2"]);
  content.draft.edit("Import", { modelFiles: { desk: "desk", table_2: "table" } });
  assert.deepEqual(kinds("table_2.glb", "altar.glb", "desk.glb"), ["new table_2_2", "new altar", "old desk"]);
  assert.equal(kindsFor(content, ["_ _.glb"])[0].title, "Model");
});

test("painted and erased voxels follow a mesh that is resized, turned or imported again", () => {
  // A metre is 560 units and a voxel 160, so the box is 4 voxels wide, 2 deep and 4 high.
  const files = { "box.gltf": boxFile(640 / 560, 640 / 560, 320 / 560) };
  const [{ shape, masks: plain }] = read(files);
  assert.deepEqual(sizeOf(shape), [640, 320, 640]);
  const strokes = { r: [4, 0, 1], w: [-4, 2, 0], g: [3, 3, -1], ".": [0, 0, 3] };
  let masks = plain;
  for (const [color, voxel] of Object.entries(strokes))
    masks = baker.paintMasks(masks, { voxels: [voxel], color, twist: 0 });
  const changed = (pose, change) => refit(baker, { shape, masks }, withPose(shape, pose), change)[0];
  const colors = (mask, ...voxels) => voxels.map((voxel) => colorAt(mask, ...voxel)).join("");

  const doubled = changed({ scale: 2, turn: 0 }, { factor: 2 });
  assert.equal(
    colors(doubled, [8, 0, 2], [9, 1, 3], [-8, 5, 1], [7, 6, -1], [1, 1, 7], [2, 1, 7], [4, 0, 1]),
    "rrwg.r.",
  );
  assert.equal(colors(changed({ scale: 0.5, turn: 0 }, { factor: 0.5 }), [2, 0, 0], [-2, 1, 0], [1, 1, -1]), "rwg");

  // A mesh that reaches toward +x shows which way the engine turns it.
  const arm = { parts: [{ form: { rod: { from: [0, 80, 80], to: [800, 80, 80], radius: 80 } }, color: [0, 0, 0] }] };
  assert.notEqual(colorAt(baker.voxelise(withPose(arm, { scale: 1, turn: 90 }))[0], -1, 4, 0), ".");
  assert.equal(colors(changed({ scale: 1, turn: 90 }, { isTurned: true }), [-1, 4, 1], [-1, 0, 3], [4, 0, 1]), "r..");

  assert.deepEqual(read(files, { shape, masks })[0].masks, masks);
  const posed = withPose(shape, { scale: 2, turn: 90 });
  assert.deepEqual(sizeOf(read(files, { shape: posed, masks: baker.voxelise(posed) })[0].shape), [640, 1280, 1280]);
});

test("the pieces of a kit that is too large shrink alike", () => {
  const [post, crate] = read({ "post.gltf": boxFile(1, 9, 1), "crate.gltf": boxFile(1, 1, 1) });
  assert.ok(post.isShrunk && sizeOf(post.shape)[2] <= 2560);
  assert.equal(poseOf(crate.shape).scale, poseOf(post.shape).scale);
  assert.equal(sizeOf(crate.shape)[0], sizeOf(post.shape)[0]);
  assert.deepEqual([post.warnings, post.shape.front], [[], "-y"]);

  // Only the tall piece shows that this kit is in centimetres.
  const kit = read({ "post.gltf": boxFile(20, 200, 20), "peg.gltf": boxFile(20, 20, 20) });
  assert.deepEqual(
    kit.map(({ shape }) => sizeOf(shape)),
    [
      [112, 112, 1120],
      [112, 112, 112],
    ],
  );
});
