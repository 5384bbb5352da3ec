// What glTF says about a model's look and pose is honoured, or refused by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createBaker } from "runemason/bake";
import { addAccessor, boundsOf, gltfOf } from "../support/models.js";

const baker = await createBaker();
const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

/** A square metre that faces +z, with `change` made to its JSON. Its two faces' middles are at u = 1/3 and 2/3. */
function square(change) {
  const json = gltfOf(
    [
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
    ],
    [
      [0, 2, 3],
      [0, 1, 2],
    ],
  );
  const [primitive] = json.meshes[0].primitives;
  primitive.attributes.TEXCOORD_0 = addAccessor(json, "VEC2", [0, 0, 1, 0, 1, 1, 0, 1]);
  change(json, primitive);
  return baker.importModel({ model: Buffer.from(JSON.stringify(json)) }, "model");
}

/** The square in a material, whose texture 0 is these texels in a row. */
function painted(material, { texels = [RED, BLUE], sampler = {}, change = () => {} } = {}) {
  const png = Object.assign(new PNG({ width: texels.length, height: 1 }), { data: Buffer.from(texels.flat()) });
  const images = [{ uri: `data:image/png;base64,${PNG.sync.write(png).toString("base64")}` }];
  return square((json, primitive) => {
    Object.assign(json, { materials: [material], images, samplers: [sampler], textures: [{ source: 0, sampler: 0 }] });
    primitive.material = 0;
    change(json, primitive);
  });
}

/** Each face's colour and glow, the one at u = 1/3 first. The game's x is glTF's -x. */
function looks({ shape }) {
  const faces = shape.parts.flatMap(({ color, glow, form: { triangles } }) =>
    triangles.faces.map((face) => ({
      x: face.reduce((sum, index) => sum + triangles.points[index][0], 0),
      look: glow ? `${color} glow ${glow}` : String(color),
    })),
  );
  return faces.sort((one, other) => other.x - one.x).map(({ look }) => look);
}

const both = (look) => [look, look];
const surface = (pbrMetallicRoughness) => ({ pbrMetallicRoughness });
const mapped = (transform) =>
  surface({ baseColorTexture: { index: 0, extensions: { KHR_texture_transform: transform } } });
const messages = ({ warnings }) => warnings.map(({ message }) => message).join("\n");

test("a colour is in linear light, from either kind of material", () => {
  // sRGB's own curve gives 188 for a half, and 25 for a hundredth.
  assert.deepEqual(looks(painted(surface({ baseColorFactor: [0.5, 0.01, 0, 1] }))), both("188,25,0"));
  const older = (own) => ({ extensions: { KHR_materials_pbrSpecularGlossiness: own } });
  const change = (json) => Object.assign(json, { extensionsRequired: ["KHR_materials_pbrSpecularGlossiness"] });
  assert.deepEqual(looks(painted(older({ diffuseFactor: [1, 0, 0, 1] }), { change })), both("255,0,0"));
  assert.deepEqual(looks(painted(older({ diffuseTexture: { index: 0 } }))), ["255,0,0", "0,0,255"]);
  assert.throws(() => painted(older({ diffuseTexture: { index: 7 } })), /is damaged/);
});

test("a texture wraps as its sampler says, over the set of places that its transform names", () => {
  const shifted = (wrapS) => looks(painted(mapped({ offset: [1, 0] }), { sampler: { wrapS } }));
  const [repeat, mirror, clamp] = [10497, 33648, 33071];
  assert.deepEqual(shifted(repeat), ["255,0,0", "0,0,255"]);
  assert.deepEqual(shifted(mirror), ["0,0,255", "255,0,0"]);
  assert.deepEqual(shifted(clamp), both("0,0,255"));
  const change = (json, { attributes }) =>
    Object.assign(attributes, { TEXCOORD_1: addAccessor(json, "VEC2", Array(8).fill(0.9)) });
  assert.deepEqual(looks(painted(mapped({ texCoord: 1 }), { change })), both("0,0,255"));
});

test("emission has a strength and a texture, and an unlit material shows its own colour", () => {
  const red = surface({ baseColorFactor: [1, 0, 0, 1] });
  const shining = (emissiveFactor, emissiveStrength) =>
    looks(painted({ ...red, emissiveFactor, extensions: { KHR_materials_emissive_strength: { emissiveStrength } } }));
  assert.deepEqual(shining([1, 1, 1], 0), both("255,0,0"));
  assert.deepEqual(shining([0.1, 0.05, 0], 100), both("255,188,0 glow 1"));
  assert.deepEqual(shining([0, 0, 1], 0.2), both("255,0,124 glow 0.2"));
  const patch = painted(
    { ...red, emissiveFactor: [1, 1, 1], emissiveTexture: { index: 0 } },
    { texels: [CLEAR, BLUE] },
  );
  assert.deepEqual(looks(patch), ["255,0,0", "0,0,255 glow 1"]);
  assert.deepEqual(looks(painted({ ...red, extensions: { KHR_materials_unlit: {} } })), both("255,0,0 glow 1"));
});

test("clear faces are left out, and glass is refused by its material's name", () => {
  const cut = (alphaMode) =>
    painted({ alphaMode, ...surface({ baseColorTexture: { index: 0 } }) }, { texels: [CLEAR, BLUE] });
  assert.deepEqual(looks(cut("OPAQUE")), ["0,0,0", "0,0,255"]);
  for (const model of ["MASK", "BLEND"].map(cut)) {
    assert.deepEqual(looks(model), ["0,0,255"]);
    assert.match(messages(model), /material 0 has alpha/);
  }
  const pane = { name: "Pane", ...surface({ baseColorFactor: [1, 1, 1, 0.3] }) };
  assert.throws(() => painted({ ...pane, alphaMode: "BLEND" }), /"Pane" is see-through \(alphaMode BLEND\)/);
  const extensions = { KHR_materials_transmission: { transmissionFactor: 1 } };
  assert.throws(() => painted({ ...pane, extensions }), /"Pane" is see-through \(KHR_materials_transmission\)/);
  assert.deepEqual(looks(painted({ ...pane, alphaMode: "MASK", alphaCutoff: 0.2 })), both("255,255,255"));
});

test("what a shape has no place for is named", () => {
  const listing = (list, name) => square((json) => Object.assign(json, { extensionsUsed: [name], [list]: [name] }));
  assert.match(messages(listing("extensionsRequired", "KHR_materials_sheen")), /"KHR_materials_sheen", which was left/);
  assert.match(messages(listing("extensionsUsed", "ACME_fur")), /"ACME_fur", which was left out/);
  assert.throws(
    () => listing("extensionsRequired", "KHR_materials_common"),
    /needs the extension "KHR_materials_common"/,
  );
  assert.match(messages(painted({ normalTexture: { index: 0 } })), /normal or occlusion maps/);
  const wired = square((json, primitive) => json.meshes[0].primitives.push({ ...primitive, mode: 1 }));
  assert.match(messages(wired), /loose edges/);
  assert.throws(() => square((json) => Object.assign(json.asset, { minVersion: "2.1" })), /needs version "2.1"/);
});

const heightOf = ({ shape }) => boundsOf(shape.parts[0])[1][2];

test("shape keys are applied, with the node's weights before the mesh's, also from sparse data", () => {
  const raised = (weights) =>
    square((json, primitive) => {
      const viewOf = (...data) => ({ bufferView: json.accessors[addAccessor(json, ...data)].bufferView });
      const indices = { ...viewOf("SCALAR", [2], Uint16Array), componentType: 5123 };
      const sparse = { count: 1, indices, values: viewOf("VEC3", [0, 2, 0]) };
      primitive.targets = [
        { POSITION: json.accessors.push({ componentType: 5126, type: "VEC3", count: 4, sparse }) - 1 },
      ];
      json.meshes[0].weights = [0.25];
      json.nodes[0].weights = weights;
    });
  assert.deepEqual([undefined, [1], [0]].map(raised).map(heightOf), [150, 300, 100]);
});

test("a skinned mesh follows its joints, and not its node", () => {
  const posed = square((json, { attributes }) => {
    const fours = (list) => list.flatMap((pair) => [...pair, 0, 0]);
    attributes.JOINTS_0 = addAccessor(json, "VEC4", fours(Array(4).fill([0, 1])), Uint16Array);
    attributes.WEIGHTS_0 = addAccessor(
      json,
      "VEC4",
      fours([
        [1, 0],
        [1, 0],
        [0.5, 0.5],
        [0.5, 0.5],
      ]),
    );
    const lowered = (metres) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -metres, 0, 1];
    // The second joint was bound at a height of 1, and is now at 3.
    json.skins = [{ joints: [1, 2], inverseBindMatrices: addAccessor(json, "MAT4", [0, 1].flatMap(lowered)) }];
    json.nodes = [{ mesh: 0, skin: 0, scale: [9, 9, 9] }, { children: [2] }, { translation: [0, 3, 0] }];
    json.scenes[0].nodes = [0, 1];
  });
  assert.equal(heightOf(posed), 200);
});

test("a hidden node's meshes are left out", () => {
  const above = (visible) =>
    square((json) => {
      json.nodes.push({ children: [2], extensions: { KHR_node_visibility: { visible } } });
      json.nodes.push({ mesh: 0, translation: [0, 1, 0] });
      json.scenes[0].nodes.push(1);
    });
  assert.deepEqual([true, false].map(above).map(heightOf), [200, 100]);
});
