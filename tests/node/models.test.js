// glTF models, from the file to furniture's masks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ContentError, createWorld } from "runemason";
import { createBaker } from "runemason/bake";
import { boundsOf, gltfOf, modelFiles, UNITS_PER_METRE, vase } from "../support/models.js";

const VOXEL = 160 / UNITS_PER_METRE;
const baker = await createBaker();

const importJson = (json, options) => baker.importModel({ model: Buffer.from(JSON.stringify(json)) }, "model", options);
const lectern = () => baker.importModel(modelFiles("lectern.glb"), "lectern.glb");
const embedded = () => JSON.parse(modelFiles("embedded.gltf")["embedded.gltf"]);

/** A box on the origin, with its size in voxels along glTF's x, y and z, and without the sides named. */
function box(size, without = []) {
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
    size.map((length, axis) => ((corner >> axis) & 1) * length * VOXEL),
  );
  const sides = {
    left: [0, 4, 6, 2],
    right: [1, 3, 7, 5],
    bottom: [0, 1, 5, 4],
    top: [2, 6, 7, 3],
    back: [0, 2, 3, 1],
    front: [4, 5, 7, 6],
  };
  const quads = Object.entries(sides).filter(([name]) => !without.includes(name));
  return gltfOf(
    points,
    quads.flatMap(([, [a, b, c, d]]) => [
      [a, b, c],
      [a, c, d],
    ]),
  );
}

test("Blender's lectern keeps its nodes' places, its colours and its glow", () => {
  const { shape, warnings } = lectern();
  assert.deepEqual(warnings, []);
  assert.equal(shape.parts.length, 5);
  // The figures are lectern.py's. Blender's x is our -x, since our axes are left-handed.
  const desk = shape.parts.find(({ color }) => String(color) === "150,100,50");
  assert.deepEqual(boundsOf(desk), [
    [-55, -39, 117],
    [55, 39, 153],
  ]);
  const cloth = shape.parts.find(({ color: [red, green] }) => red > 4 * green);
  assert.deepEqual(boundsOf(cloth), [
    [-30, -40, 40],
    [30, -40, 120],
  ]);
  const gem = shape.parts.find(({ glow }) => glow === 1);
  assert.deepEqual(gem.color, [0, 255, 255]);
  const [low, high] = boundsOf(gem);
  assert.deepEqual(
    low.map((at, axis) => (at + high[axis]) / 2),
    [-35, 25, 165],
  );
});

test("Blender's three formats give one shape", () => {
  const apart = baker.importModel(modelFiles("in parts.gltf", "in parts.bin", "wood.png"), "in parts.gltf");
  assert.deepEqual(apart, lectern());
  assert.deepEqual(importJson(embedded()), lectern());
});

test("a rigged mesh has the size that Blender shows, whatever else its file holds", () => {
  const { shape, warnings } = baker.importModel(modelFiles("rigged.glb"), "rigged.glb");
  // rigged.py scales a cube by 0.5, 0.8 and 1.2, and then lays it on its side.
  assert.deepEqual(shape.parts.map(boundsOf), [
    [
      [-25, -60, 0],
      [25, 60, 80],
    ],
  ]);
  // Its shape key pulls one corner a tenth of the way in.
  const { points } = shape.parts[0].form.triangles;
  const depths = points.map(([, y]) => Math.round((100 * Math.abs(y)) / UNITS_PER_METRE));
  assert.deepEqual([depths.sort(), warnings], [[54, 60, 60, 60, 60, 60, 60, 60], []]);
});

test("a JPEG texture gives its colour", () => {
  const { shape, warnings } = baker.importModel(modelFiles("jpeg.glb"), "jpeg.glb");
  const isWood = ({ color }) => [150, 100, 50].every((channel, index) => Math.abs(color[index] - channel) <= 3);
  assert.deepEqual([shape.parts.filter(isWood).length, warnings], [1, []]);
});

test("a texture is read where its mapping puts it", () => {
  const json = embedded();
  const blackThenBlue = Object.assign(new PNG({ width: 2, height: 1 }), {
    data: Buffer.from([0, 0, 0, 255, 0, 0, 255, 255]),
  });
  json.images = [{ uri: `data:image/png;base64,${PNG.sync.write(blackThenBlue).toString("base64")}` }];
  const { baseColorTexture } = json.materials.find(({ name }) => name === "Desk").pbrMetallicRoughness;
  baseColorTexture.extensions = { KHR_texture_transform: { scale: [0.25, 1], offset: [0.6, 0] } };
  const colors = importJson(json).shape.parts.map(({ color }) => String(color));
  assert.ok(colors.includes("0,0,255") && !colors.includes("0,0,0"));
});

test("a missing texture is a warning, and a missing buffer an error", () => {
  const { warnings } = baker.importModel(modelFiles("in parts.gltf", "in parts.bin"), "in parts.gltf");
  assert.match(warnings[0].message, /texture 0 was left out.*"wood.png"/);
  assert.throws(
    () => baker.importModel(modelFiles("in parts.gltf"), "in parts.gltf"),
    /needs "in parts.bin" beside it/,
  );
});

test("a closed box is solid, and an open one is its walls", () => {
  const layersOf = (json) => baker.voxelise(importJson(json).shape)[0];
  const full = "rrrr rrrr rrrr rrrr";
  assert.deepEqual(layersOf(box([4, 3, 4])), {
    corner: [-2, -2],
    layers: [full.replaceAll("r", "g"), full, full, full],
  });
  const ring = "rrrr r..r r..r rrrr";
  assert.deepEqual(layersOf(box([4, 2, 4], ["top", "bottom"])).layers, [ring.replaceAll("r", "g"), ring, ring]);
});

test("a single sheet can be furniture, standing or lying", async () => {
  const sides = ["left", "right", "bottom", "top", "back", "front"];
  for (const kept of ["front", "top"]) {
    const { shape } = importJson(
      box(
        [4, 4, 4],
        sides.filter((side) => side !== kept),
      ),
    );
    const sheet = {
      title: "Sheet",
      group: "furniture",
      masks: baker.voxelise(shape),
      tiers: { wood: { life: 1, cost: {}, shape: "sheet" } },
    };
    const world = await createWorld({ content: { version: 1, pieces: { sheet }, shapes: { sheet: shape } } });
    world.send({ type: "place", kind: "sheet", cell: [0, 0, 0] });
    world.step();
    assert.deepEqual(world.checkPlacement({ kind: "sheet", cell: [0, 0, 0] }), { ok: false, reason: "voxel" }, kept);
    assert.equal(world.pieces().length, 1);
    world.destroy();
  }
});

test("the pieces of a kit keep their proportions, in metres or centimetres, whether or not they can be furniture", () => {
  const heightOf = ({ shape }) => boundsOf(shape.parts[0])[1][2];
  const post = (metres, options) => importJson(box([metres / VOXEL / 4, metres / VOXEL, metres / VOXEL / 4]), options);
  const kit = [0.1, 1, 4, 12].map((metres) => post(metres));
  assert.deepEqual(kit.map(heightOf), [10, 100, 400, 1200]);
  assert.deepEqual(
    kit.map(({ scale, warnings }) => [scale, warnings.length]),
    [
      [1, 1],
      [1, 0],
      [1, 0],
      [1, 1],
    ],
  );
  assert.match(kit[3].warnings[0].message, /12.000 m across, which is too large for furniture.* 0.381 at most/);
  assert.throws(() => baker.voxelise(kit[3].shape), /reaches further/);
  for (const { shape } of [kit[0], post(12, { scale: kit[3].maxScale })]) assert.equal(baker.voxelise(shape).length, 4);

  const inCentimetres = [50, 100, 400].map((length) => post(length));
  assert.deepEqual(inCentimetres.map(heightOf), [50, 100, 400]);
  assert.match(inCentimetres[0].warnings[0].message, /read as centimetres/);
  assert.equal(heightOf(post(20, { scale: 0.01 })), 20);
  assert.throws(() => post(100, { scale: 1 }), { name: "ContentError", message: /another scale/ });
  for (const options of [{ scale: 0 }, { scale: "2" }, { size: 2 }]) {
    assert.throws(() => post(1, options), { name: "ArgumentError" });
  }
});

test("a model's front is -y, and its shape says so", () => {
  // The cloth hangs on the lectern's front, which is -Y in Blender.
  const { shape } = lectern();
  const cloth = shape.parts.find(({ color: [red, green] }) => red > 4 * green);
  assert.deepEqual([shape.front, boundsOf(cloth)[1][1]], ["-y", -40]);
});

test("whole numbers may have a decimal point, and accents in names may be stored either way", () => {
  const {
    "in parts.gltf": text,
    "in parts.bin": data,
    ...rest
  } = modelFiles("in parts.gltf", "in parts.bin", "wood.png");
  const json = JSON.parse(text);
  json.buffers[0].uri = encodeURI("caf\u00e9.bin");
  const pointed = JSON.stringify(json).replace(/(?<=[:[,])\d+(?=[,}\]])/g, "$&.0");
  assert.match(pointed, /"mesh":0\.0/);
  const files = { ...rest, "cafe\u0301.gltf": Buffer.from(pointed), "cafe\u0301.bin": data };
  assert.deepEqual(baker.importModel(files, "caf\u00e9.gltf"), lectern());
});

test("65,536 triangles are read, and more are refused", () => {
  const { parts } = importJson(vase(128, 256)).shape;
  assert.equal(
    parts.reduce((sum, { form }) => sum + form.triangles.faces.length, 0),
    65_536,
  );
  assert.throws(() => importJson(vase(129, 256)), /past the limit of 65536 triangles/);
});

test("each kind of wrong model is named", () => {
  const changed = (change) => {
    const json = embedded();
    change(json);
    return JSON.stringify(json);
  };
  const glb = modelFiles("lectern.glb")["lectern.glb"];
  const cases = [
    ["", /is not glTF 2.0/],
    ["BLENDER-v500", /Blender's own file/],
    [glb.subarray(0, 5000), /cut short after 5000 bytes/],
    [Buffer.alloc(64 * 2 ** 20 + 1), /over the limit of 64 MB/],
    [
      changed((json) => Object.assign(json, { extensionsRequired: ["KHR_draco_mesh_compression"] })),
      /without compression/,
    ],
    [changed((json) => Object.assign(json, { extensionsRequired: ["EXT_texture_webp"] })), /with PNG or JPEG images/],
    [changed((json) => Object.assign(json, { extensionsUsed: ["EXT_mesh_gpu_instancing"] })), /without GPU instances/],
    ['{ "version": 1 }', /is not glTF 2.0/],
    [changed((json) => Object.assign(json.buffers[0], { uri: "../beside.bin" })), /outside its folder/],
    [changed((json) => Object.assign(json.nodes[0], { children: [0] })), /inside itself/],
    [changed((json) => Object.assign(json.accessors[0], { count: 2 ** 30 })), /reaches past its buffer/],
    [
      changed((json) => Object.assign(json.nodes[0], { scale: [3e38, 3e38, 3e38], translation: [3e38, 0, 0] })),
      /not a finite number/,
    ],
    [changed((json) => json.nodes.map((node) => delete node.mesh)), /has no triangles/],
  ];
  for (const [content, message] of cases) {
    assert.throws(() => baker.importModel({ model: Buffer.from(content) }, "model"), { name: "ContentError", message });
  }
});

test("no number in a model's JSON can be changed so that the reader fails in any other way", () => {
  const text = JSON.stringify(embedded());
  const numbers = [...text.matchAll(/(?<=[:[,])-?[\d.e-]+/g)];
  const stride = process.env.RUNEMASON_FULL ? 1 : 5;
  let refused = 0;
  for (const { 0: number, index } of numbers.filter((_, place) => place % stride === 0)) {
    for (const other of [0, 7, 2 ** 32 - 1]) {
      const model = Buffer.from(text.slice(0, index) + other + text.slice(index + number.length));
      try {
        baker.importModel({ model }, "model");
      } catch (error) {
        assert.ok(error instanceof ContentError, `${other} after ${text.slice(index - 40, index)}: ${error}`);
        refused++;
      }
    }
  }
  assert.ok(refused > 20);
});
