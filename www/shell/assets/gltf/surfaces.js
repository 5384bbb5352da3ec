// A primitive's triangles and vertices, as the core takes them.

import { mat3, mat4, vec3 } from "../../../../pkg/lib/gltf.js";
import { encoded } from "./materials.js";

/** @import { Accessor, Primitive } from "@gltf-transform/core" */
/** @import { Layer, readMaterial } from "./materials.js" */

/** The numbers of a vertex, and where each part of it starts. */
export const VERTEX = { size: 22, normal: 3, color: 6, places: 10, joints: 14, weights: 18 };
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/**
 * Lines and points have none.
 * @param {Primitive} primitive
 */
export function countTriangles(primitive) {
  const corners =
    (
      primitive.getAttribute("POSITION") &&
      (primitive.getIndices() ?? primitive.getAttribute("POSITION"))
    )?.getCount() ?? 0;
  const mode = primitive.getMode();
  return mode === TRIANGLES ? Math.floor(corners / 3) : [STRIP, FAN].includes(mode) ? Math.max(corners - 2, 0) : 0;
}

/**
 * @param {Primitive} primitive
 * @param {object} how
 * @param {ReturnType<typeof readMaterial>} how.material
 * @param {import("gl-matrix").mat4} how.matrix It is worked into the vertices.
 * @param {number[]} how.morphs The weight of each shape key.
 * @param {boolean} how.isMirrored At rest, in the scene.
 * @param {boolean} how.isSkinned
 * @param {(joint: number) => number} how.jointOf The core's joint for one of the skin's.
 */
export function readSurface(primitive, { material, matrix, morphs, isMirrored, isSkinned, jointOf }) {
  const count = Number(primitive.getAttribute("POSITION")?.getCount());
  const attribute = (
    /** @type {string} */ name,
    /** @type {{ getAttribute(name: string): Accessor | null }} */ owner = primitive,
  ) => {
    const accessor = owner.getAttribute(name);
    if (accessor && accessor.getCount() < count) throw new Error(`a mesh has no ${name} for some of its points`);
    return accessor;
  };
  const morphed = (/** @type {string} */ name) => {
    const [base, keys] = [
      attribute(name),
      primitive.listTargets().map((target, at) => /** @type {const} */ ([attribute(name, target), morphs[at]])),
    ];
    const used = keys.filter(([key, weight]) => key && weight);
    return (/** @type {number} */ index) => {
      const value = base?.getElement(index, [0, 0, 0]) ?? [0, 0, 0];
      for (const [key, weight] of used) vec3.scaleAndAdd(value, value, key?.getElement(index, [0, 0, 0]) ?? [], weight);
      return value;
    };
  };
  const placer = (/** @type {Layer | undefined} */ layer) => {
    const [places, [a, b, c, d, e, f]] = [
      layer && attribute(`TEXCOORD_${layer.set}`),
      layer?.matrix ?? [0, 0, 0, 0, 0, 0],
    ];
    return (/** @type {number} */ index) => {
      const [u, v] = places?.getElement(index, [0, 0]) ?? [0, 0];
      return [a * u + b * v + c, d * u + e * v + f];
    };
  };
  const [positionAt, normalAt, colors] = [morphed("POSITION"), morphed("NORMAL"), attribute("COLOR_0")];
  const placers = [placer(material.color), placer(material.emissive)];
  const sets = [0, 1, 2, 3]
    .map((set) => [attribute(`JOINTS_${set}`), attribute(`WEIGHTS_${set}`)])
    .filter((pair) => isSkinned && pair.every(Boolean));
  const normalMatrix = mat3.normalFromMat4(mat3.create(), matrix) ?? mat3.create();

  const vertices = new Float32Array(count * VERTEX.size);
  for (let index = 0; index < count; index++) {
    const put = (/** @type {number} */ at, /** @type {ArrayLike<number>} */ values) =>
      vertices.set(values, index * VERTEX.size + at);
    put(0, vec3.transformMat4([], positionAt(index), matrix));
    put(VERTEX.normal, vec3.transformMat3([], normalAt(index), normalMatrix));
    const color = colors?.getElement(index, [1, 1, 1, 1]) ?? [1, 1, 1, 1];
    put(
      VERTEX.color,
      [0, 1, 2, 3].map((at) => (at < 3 ? encoded(color[at] * material.factor[at]) : color[at] * material.factor[at])),
    );
    put(
      VERTEX.places,
      placers.flatMap((placeAt) => placeAt(index)),
    );
    const influences = strongest(/** @type {Accessor[][]} */ (sets), index);
    put(
      VERTEX.joints,
      influences.map(([joint]) => jointOf(joint)),
    );
    put(
      VERTEX.weights,
      influences.map(([, weight]) => weight),
    );
  }
  if (!vertices.every(Number.isFinite)) throw new Error("a mesh has a value that is not a number");
  const indices = triangles(primitive, count, isMirrored);
  return primitive.getAttribute("NORMAL")
    ? { vertices, indices }
    : faceted(vertices, indices, isMirrored === mat4.determinant(matrix) < 0);
}

/**
 * Up to four joints, largest first, with weights that add up to 1.
 * @param {Accessor[][]} sets
 * @param {number} index
 */
function strongest(sets, index) {
  const all = sets.flatMap(([joints, weights]) => {
    const shares = weights.getElement(index, /** @type {number[]} */ ([]));
    return joints.getElement(index, /** @type {number[]} */ ([])).map((joint, at) => [joint, shares[at]]);
  });
  const kept = all
    .filter(([, weight]) => weight > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4);
  const total = kept.reduce((sum, [, weight]) => sum + weight, 0);
  return kept.length > 0 ? kept.map(([joint, weight]) => [joint, weight / total]) : [[0, 1]];
}

/**
 * @param {Primitive} primitive
 * @param {number} count Of its points.
 * @param {boolean} isMirrored
 */
function triangles(primitive, count, isMirrored) {
  const [order, mode] = [primitive.getIndices()?.getArray(), primitive.getMode()];
  const indices = new Uint32Array(3 * countTriangles(primitive));
  for (let face = 0; face < indices.length / 3; face++) {
    const [a, b, c] =
      mode === STRIP
        ? [face, face + 1 + (face % 2), face + 2 - (face % 2)]
        : mode === FAN
          ? [0, face + 1, face + 2]
          : [3 * face, 3 * face + 1, 3 * face + 2];
    // Our axes are left-handed, which turns every face over, unless the node is mirrored too.
    indices.set(
      (isMirrored ? [a, b, c] : [a, c, b]).map((corner) => order?.[corner] ?? corner),
      3 * face,
    );
  }
  if (indices.some((index) => index >= count)) throw new Error("a triangle names a point that its mesh does not have");
  return indices;
}

/**
 * Gives each triangle vertices of its own, with its normal.
 * @param {Float32Array} shared
 * @param {Uint32Array} indices
 * @param {boolean} isReversed Whether the corners go clockwise round the outward side, as the vertices stand.
 */
function faceted(shared, indices, isReversed) {
  const vertices = new Float32Array(indices.length * VERTEX.size);
  for (let first = 0; first < indices.length; first += 3) {
    const corners = Array.from(indices.subarray(first, first + 3), (it) =>
      shared.subarray(it * VERTEX.size, (it + 1) * VERTEX.size),
    );
    const [a, b, c] = corners;
    const normal = vec3.cross([], vec3.subtract([], isReversed ? c : b, a), vec3.subtract([], isReversed ? b : c, a));
    vec3.normalize(normal, normal);
    for (const [at, corner] of corners.entries()) {
      vertices.set(corner, (first + at) * VERTEX.size);
      vertices.set(normal, (first + at) * VERTEX.size + VERTEX.normal);
    }
  }
  return { vertices, indices: indices.map((_, at) => at) };
}
