// Measures a model at rest.

import { mat4, vec3 } from "../../../pkg/lib/gltf.js";
import { VERTEX } from "../assets/gltf/surfaces.js";

/**
 * The width, height and depth of what is shown, in the file's metres.
 * @param {import("../assets/looks.js").ModelData} model
 */
export function sizeOf({ nodes, joints, surfaces }) {
  /** @type {import("gl-matrix").mat4[]} */
  const places = [];
  for (const { parent, rest } of nodes) {
    const own = mat4.fromRotationTranslationScale([], rest.slice(3, 7), rest.slice(0, 3), rest.slice(7));
    places.push(parent === undefined ? own : mat4.multiply([], places[parent], own));
  }
  const matrices = joints.map(({ node, bind }) => mat4.multiply([], places[node], Array.from(bind)));
  const [least, most] = [Infinity, -Infinity].map((start) => [start, start, start]);
  const [point, moved] = [vec3.create(), vec3.create()];
  for (const { vertices } of surfaces) {
    for (let at = 0; at < vertices.length; at += VERTEX.size) {
      vec3.zero(point);
      for (let slot = 0; slot < 4; slot++) {
        const weight = vertices[at + VERTEX.weights + slot];
        if (weight === 0) continue;
        vec3.transformMat4(moved, vertices.subarray(at, at + 3), matrices[vertices[at + VERTEX.joints + slot]]);
        vec3.scaleAndAdd(point, point, moved, weight);
      }
      vec3.min(least, least, point);
      vec3.max(most, most, point);
    }
  }
  return most.map((high, axis) => high - least[axis]);
}
