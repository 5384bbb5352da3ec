// A small rigged and textured glTF figure, made to order. It is lopsided in every way, so that no mirroring goes unseen.
import { Document, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS, KHRMaterialsUnlit, KHRTextureTransform } from "@gltf-transform/extensions";
import { pack } from "gltfpack";
import { PNG } from "pngjs";

export const [RED, GREEN, BLUE, YELLOW] = [
  [220, 40, 30],
  [40, 200, 60],
  [30, 70, 230],
  [240, 220, 40],
];
const SIDES = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => ({ axis, sign })));

/** Four squares of colour. The last is half clear. */
export function quarters() {
  const png = new PNG({ width: 32, height: 32 });
  for (let at = 0; at < 32 * 32; at++) {
    const quarter = ((at >> 4) & 1) + 2 * (at >> 9);
    png.data.set([...[RED, GREEN, BLUE, YELLOW][quarter], quarter === 3 ? 100 : 255], 4 * at);
  }
  return PNG.sync.write(png);
}

/** Each side has the whole picture. */
function box(low, high) {
  const corners = SIDES.flatMap(({ axis, sign }) =>
    [0, 1, 2, 3].map((corner) => {
      const [u, v] = [corner & 1, corner >> 1];
      const shares = [sign > 0 ? 1 : 0, sign > 0 ? u : 1 - u, v];
      const position = [0, 1, 2].map((it) => low[it] + (high[it] - low[it]) * shares[(it - axis + 3) % 3]);
      return { position, normal: [0, 1, 2].map((it) => (it === axis ? sign : 0)), place: [u, v] };
    }),
  );
  return { corners, indices: SIDES.flatMap((_, side) => [0, 1, 2, 2, 1, 3].map((corner) => 4 * side + corner)) };
}

const turn = (axis, degrees) => [
  ...[0, 1, 2].map((it) => (it === axis ? Math.sin((degrees * Math.PI) / 360) : 0)),
  Math.cos((degrees * Math.PI) / 360),
];

/**
 * Two metres tall. Its skinned trunk bends at `Spine`, its right `Hand` holds a `Sword`, and `Nose` points ahead.
 * Each of `animations` lasts a second. `change` may edit the parts before they are written.
 */
export function puppet({ interpolation = "LINEAR", animations = ["Idle"], isUnlit = true, change } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const data = (type, values, Kind = Float32Array) =>
    document.createAccessor().setBuffer(buffer).setType(type).setArray(new Kind(values.flat()));
  const texture = document.createTexture("quarters").setMimeType("image/png").setImage(quarters());
  const [skin, steel] = [document.createMaterial().setBaseColorTexture(texture), document.createMaterial()];
  steel.setBaseColorFactor([0.8, 0.05, 0.8, 1]);
  const unlit = isUnlit && document.createExtension(KHRMaterialsUnlit).createUnlit();
  for (const material of unlit ? [skin, steel] : []) material.setExtension("KHR_materials_unlit", unlit);
  const meshOf = ({ corners, indices }, material) => {
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(data("SCALAR", indices, Uint16Array));
    const attributes = { POSITION: ["VEC3", "position"], NORMAL: ["VEC3", "normal"], TEXCOORD_0: ["VEC2", "place"] };
    for (const [name, [type, field]] of Object.entries(attributes)) {
      primitive.setAttribute(
        name,
        data(
          type,
          corners.map((it) => it[field]),
        ),
      );
    }
    return document.createMesh().addPrimitive(primitive);
  };
  const node = (name, at, parent) => {
    const made = document.createNode(name).setTranslation(at);
    parent.addChild(made);
    return made;
  };
  const scene = document.createScene();
  const hips = node("Hips", [0, 0, 0], scene);
  const spine = node("Spine", [0, 1, 0], hips);
  const hand = node("Hand", [-0.7, 0.4, 0], spine);
  const sword = node("Sword", [0, 0, 0], hand).setMesh(meshOf(box([-0.12, -0.12, 0], [0.12, 0.12, 1.3]), steel));
  const nose = node("Nose", [0.1, 0.7, 0.25], spine).setMesh(meshOf(box([-0.15, -0.15, 0], [0.15, 0.15, 0.5]), skin));

  const trunk = box([-0.4, 0, -0.25], [0.4, 2, 0.25]);
  const body = node("Trunk", [0, 0, 0], scene).setMesh(meshOf(trunk, skin));
  const [primitive] = body.getMesh().listPrimitives();
  primitive.setAttribute(
    "JOINTS_0",
    data(
      "VEC4",
      trunk.corners.map(() => [0, 1, 0, 0]),
      Uint8Array,
    ),
  );
  const weights = trunk.corners.map(({ position }) => (position[1] > 1 ? [0.25, 0.75, 0, 0] : [1, 0, 0, 0]));
  primitive.setAttribute("WEIGHTS_0", data("VEC4", weights));
  const binds = data(
    "MAT4",
    [0, -1].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]),
  );
  body.setSkin(document.createSkin().addJoint(hips).addJoint(spine).setInverseBindMatrices(binds));

  for (const name of animations) {
    const animation = document.createAnimation(name);
    const animate = (target, path, keys) => {
      const tangent = keys[0].map((_, at) => (at === 1 ? 2 : 0));
      const values = interpolation === "CUBICSPLINE" ? keys.flatMap((key) => [tangent, key, tangent]) : keys;
      const sampler = document.createAnimationSampler().setInterpolation(interpolation);
      sampler.setInput(data("SCALAR", [0, 0.4, 1])).setOutput(data(`VEC${keys[0].length}`, values));
      const channel = document.createAnimationChannel().setSampler(sampler).setTargetNode(target).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel);
    };
    animate(spine, "rotation", [turn(2, 0), turn(2, 70), turn(0, -40)]);
    animate(hand, "rotation", [turn(0, 0), turn(0, -150), turn(1, 60)]);
    animate(hips, "translation", [
      [0, 0, 0],
      [0.5, 0.2, 0],
      [0, 0, -0.4],
    ]);
    animate(nose, "scale", [
      [1, 1, 1],
      [1, 2, 2.5],
      [2, 1, 1],
    ]);
  }
  const transform = (material) => {
    const made = document.createExtension(KHRTextureTransform).createTransform();
    material.getBaseColorTextureInfo().setExtension("KHR_texture_transform", made);
    return made;
  };
  change?.({ document, data, skin, steel, texture, sword, nose, body, primitive, transform });
  return document;
}

const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);

export const glbOf = async (document) => Buffer.from(await io.writeBinary(document));

/** By path: `NAME.gltf`, with its buffer and picture beside it. */
export async function gltfFilesOf(document, name) {
  const { json, resources } = await io.writeJSON(document, { basename: name });
  const files = Object.entries({ [`${name}.gltf`]: JSON.stringify(json), ...resources });
  return Object.fromEntries(files.map(([path, data]) => [path, Buffer.from(data)]));
}

/** A .glb as gltfpack writes it with these options. */
export async function packed(glb, ...options) {
  let written;
  await pack(["-i", "in.glb", "-o", "out.glb", ...options], {
    read: () => glb,
    write: (_, bytes) => {
      written = Buffer.from(bytes);
    },
  });
  return written;
}

/** For a test of real files, which counts as skipped without them. */
export const ART_FILES = process.env.RUNEMASON_ART_FILES;
