// Reads a shape's glTF model. This and all that it imports are fetched only by a game that names one.

import { mat4 } from "../../../pkg/lib/gltf.js";
import { mapAnimations } from "./animation-names.js";
import { channelsOf, listAnimations, readTrack, readWithAnimations } from "./gltf/animations.js";
import { blaming, readImage } from "./gltf/document.js";
import { readMaterial } from "./gltf/materials.js";
import { listNodes, Skeleton, shownNodes } from "./gltf/nodes.js";
import { countTriangles, readSurface } from "./gltf/surfaces.js";

/** @import { InstancedMesh } from "@gltf-transform/extensions" */
/** @import { AssetFile } from "./file.js" */
/** @import { Placed } from "./gltf/nodes.js" */

/** Counting each mesh as often as it is shown. */
const MAX_TRIANGLES = 524_288;
const MAX_POINTS = 1_048_576;
const MAX_KEYS = 4_194_304;
/** Less would cover no pixel, and is surely meant as metres. */
const MIN_HEIGHT = 10;

/**
 * @param {{ model: any, attach?: { joint: string }[] }} shape
 * @param {import("./pack-files.js").Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<import("./looks.js").ModelData>}
 */
export function readModel({ model, attach = [] }, open, clipAnimations) {
  const file = open(model.file);
  return blaming(file, async () => {
    if (model.height != null && model.height < MIN_HEIGHT) {
      throw file.fault(`would be too small to see: "height" is in units, not metres, and a hero is about 980`);
    }
    const listed = await listAnimations(file, (model.animationFiles ?? []).map(open));
    const names = listed.map(({ name }) => name);
    const mapped = mapAnimations(file, names, model.animations ?? {}, clipAnimations);
    const read = await readWithAnimations(
      file,
      [...new Set(mapped.values())].map((name) => listed[names.indexOf(name)]),
    );
    const nodes = listNodes(read.document);
    const played = read.animations.map((it) => ({ ...it, channels: channelsOf(it, nodes) }));
    const skeleton = new Skeleton(file);
    const animated = new Set(played.flatMap(({ channels }) => channels.map(({ placed }) => placed)));
    const shown = shownNodes(file, nodes, model);
    const surfaces = await readSurfaces(file, nodes, shown, animated, skeleton);
    for (const { joint } of attach) skeleton.attach(nodes, joint);

    let keys = 0;
    const tracks = played.map(({ channels }) =>
      channels
        .flatMap(({ placed, channel }) => {
          const node = skeleton.indices.get(placed);
          keys += node === undefined ? 0 : (channel.getSampler()?.getOutput()?.getCount() ?? 0);
          if (keys > MAX_KEYS)
            throw file.fault(`has more keys in the animations that are used than the limit of ${MAX_KEYS}`);
          return (node === undefined ? undefined : readTrack(channel, node, skeleton.nodes[node].rest)) ?? [];
        })
        .sort((a, b) => a.node - b.node),
    );
    const animations = [...mapped].map(([name, theirs]) => {
      const index = played.findIndex((it) => it.name === theirs);
      return { name, seconds: played[index].seconds, tracks: tracks[index] };
    });
    const indices = new Map(nodes.map((placed, index) => [placed, index]));
    const contents = {
      animations: listed.map(({ name, seconds }) => ({ name, seconds })),
      mapped: Object.fromEntries(mapped),
      nodes: nodes.map((placed) => ({
        name: placed.name,
        hasMesh: Boolean(placed.node.getMesh()),
        isShown: shown.has(placed),
        parent: placed.parent && indices.get(placed.parent),
      })),
    };
    return { nodes: skeleton.nodes, joints: skeleton.joints, surfaces, animations, contents };
  });
}

/**
 * @param {AssetFile} file
 * @param {Placed[]} nodes
 * @param {Set<Placed>} shown
 * @param {Set<Placed>} animated
 * @param {Skeleton} skeleton
 */
async function readSurfaces(file, nodes, shown, animated, skeleton) {
  const byNode = new Map(nodes.map((placed) => [placed.node, placed]));
  /** @type {Map<Placed | undefined, { anchor?: Placed, matrix: import("gl-matrix").mat4 }>} From the nearest that moves. */
  const anchors = new Map([[undefined, { matrix: mat4.create() }]]);
  for (const placed of nodes) {
    const { anchor, matrix = [] } = anchors.get(placed.parent) ?? {};
    anchors.set(
      placed,
      animated.has(placed)
        ? { anchor: placed, matrix: mat4.create() }
        : { anchor, matrix: mat4.multiply([], matrix, placed.node.getMatrix()) },
    );
  }
  const drawn = [...shown].flatMap((placed) =>
    (placed.node.getMesh()?.listPrimitives() ?? []).filter(countTriangles).map((primitive) => ({ placed, primitive })),
  );
  expectModest(file, drawn);

  /** @type {Map<unknown, ReturnType<typeof readImage>>} One that is inside a .gltf takes long to unpack. */
  const pictures = new Map();
  const pictureOf = (/** @type {import("@gltf-transform/core").Texture} */ texture) => {
    const picture = pictures.get(texture) ?? readImage(file, texture);
    pictures.set(texture, picture);
    return picture;
  };
  const surfaces = [];
  for (const { placed, primitive } of drawn) {
    const skin = primitive.getAttribute("JOINTS_0") && placed.node.getSkin();
    if (skin && (skin.getInverseBindMatrices()?.getType() ?? "MAT4") !== "MAT4")
      throw new Error("a skin has no matrices");
    const bones = skin?.listJoints().map((node) => byNode.get(node)) ?? [];
    const bindOf = (/** @type {number} */ joint) =>
      skin?.getInverseBindMatrices()?.getElement(joint, /** @type {number[]} */ ([])) ?? mat4.create();
    const { anchor, matrix: fixed = [] } = anchors.get(placed) ?? {};
    /** @type {number[]} */
    const joints = [];
    const jointOf = (/** @type {number} */ joint) => {
      if (joints[joint] === undefined && skin && !(bones[joint] && Array.from(bindOf(joint)).every(Number.isFinite))) {
        throw new Error("a point names a joint that is not in the scene");
      }
      joints[joint] ??= skin ? skeleton.joint(bones[joint], bindOf(joint)) : skeleton.joint(anchor);
      return joints[joint];
    };
    const material = readMaterial(primitive.getMaterial());
    const morphs =
      placed.node.getWeights().length > 0 ? placed.node.getWeights() : (placed.node.getMesh()?.getWeights() ?? []);
    const [color, emissive] = await Promise.all(
      [material.color, material.emissive].map(
        async (layer) => layer && { picture: await pictureOf(layer.texture), sampling: layer.sampling },
      ),
    );
    for (const copy of copiesOf(placed)) {
      // A skin places its mesh, whatever the mesh's own node says.
      const [matrix, resting] = skin
        ? [mat4.create(), mat4.multiply([], bones[0]?.world ?? copy, bindOf(0))]
        : [mat4.multiply([], fixed, copy), mat4.multiply([], placed.world, copy)];
      const how = {
        material,
        matrix,
        morphs,
        isMirrored: mat4.determinant(resting) < 0,
        isSkinned: Boolean(skin),
        jointOf,
      };
      surfaces.push({ ...material, color, emissive, ...readSurface(primitive, how) });
    }
  }
  return surfaces;
}

/**
 * @param {AssetFile} file
 * @param {{ placed: Placed, primitive: import("@gltf-transform/core").Primitive }[]} drawn
 */
function expectModest(file, drawn) {
  let [triangles, points] = [0, 0];
  for (const { placed, primitive } of drawn) {
    const copies = instancesOf(placed)?.listAttributes()[0]?.getCount() ?? 1;
    triangles += copies * countTriangles(primitive);
    points += copies * Number(primitive.getAttribute("POSITION")?.getCount());
  }
  if (triangles === 0) throw file.fault("has no triangles that are shown");
  if (triangles > MAX_TRIANGLES || points > MAX_POINTS) {
    throw file.fault(
      `shows ${triangles} triangles of ${points} points, and the limits are ${MAX_TRIANGLES} and ${MAX_POINTS}: decimate it`,
    );
  }
}

/** @param {Placed} placed */
function instancesOf({ node }) {
  return /** @type {InstancedMesh | null} */ (node.getExtension("EXT_mesh_gpu_instancing"));
}

/** @param {Placed} placed */
function copiesOf(placed) {
  const instances = instancesOf(placed);
  return Array.from({ length: instances?.listAttributes()[0]?.getCount() ?? 1 }, (_, index) => {
    /** @type {(name: string, rest: number[]) => number[]} */
    const own = (name, rest) => instances?.getAttribute(name)?.getElement(index, rest) ?? rest;
    return mat4.fromRotationTranslationScale(
      [],
      own("ROTATION", [0, 0, 0, 1]),
      own("TRANSLATION", [0, 0, 0]),
      own("SCALE", [1, 1, 1]),
    );
  });
}
