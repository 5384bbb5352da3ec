// Models for the glTF reader: Blender's own exports, and meshes made to order.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const UNITS_PER_METRE = 560;

/** @param {string} name */
export const modelPath = (name) => fileURLToPath(new URL(`../fixtures/models/${name}`, import.meta.url));

/** @param {string[]} names */
export const modelFiles = (...names) => Object.fromEntries(names.map((name) => [name, readFileSync(modelPath(name))]));

/**
 * An embedded glTF of one mesh, in metres with +y up.
 * @param {number[][]} points
 * @param {number[][]} faces
 */
export function gltfOf(points, faces) {
  const parts = [Float32Array.from(points.flat()), Uint32Array.from(faces.flat())].map((list) =>
    Buffer.from(list.buffer),
  );
  const bytes = Buffer.concat(parts);
  const [min, max] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) => points.reduce((most, point) => pick(most, point[axis]), points[0][axis])),
  );
  return {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, type: "VEC3", count: points.length, min, max },
      { bufferView: 1, componentType: 5125, type: "SCALAR", count: 3 * faces.length },
    ],
    bufferViews: parts.map(({ length }, index) => ({
      buffer: 0,
      byteOffset: index * parts[0].length,
      byteLength: length,
    })),
    buffers: [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString("base64")}` }],
  };
}

/**
 * Adds data to a glTF's JSON, and gives its accessor's index.
 * @param {ReturnType<typeof gltfOf>} json
 * @param {"SCALAR" | "VEC2" | "VEC3" | "VEC4" | "MAT4"} type
 * @param {number[]} numbers
 * @param {typeof Float32Array | typeof Uint16Array} Kind
 */
export function addAccessor(json, type, numbers, Kind = Float32Array) {
  const bytes = Buffer.from(new Kind(numbers).buffer);
  const uri = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
  const buffer = json.buffers.push({ byteLength: bytes.length, uri }) - 1;
  const bufferView = json.bufferViews.push({ buffer, byteOffset: 0, byteLength: bytes.length }) - 1;
  const count = numbers.length / { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }[type];
  return json.accessors.push({ bufferView, componentType: Kind === Float32Array ? 5126 : 5123, type, count }) - 1;
}

/**
 * A part's low and high corners, in centimetres.
 * @param {{ form: { triangles: { points: number[][] } } }} part
 */
export function boundsOf({ form }) {
  const along = (/** @type {number} */ axis) =>
    form.triangles.points.map((point) => (100 * point[axis]) / UNITS_PER_METRE);
  return [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => Math.round(pick(...along(axis))) + 0));
}

/**
 * An open, rippled vase two metres tall, of `2 * rings * sides` triangles.
 * @param {number} rings
 * @param {number} sides
 */
export function vase(rings, sides) {
  const [points, faces] = /** @type {number[][][]} */ ([[], []]);
  for (let ring = 0; ring <= rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const [height, angle] = [(2 * ring) / rings, (2 * Math.PI * side) / sides];
      const radius = 0.7 + 0.25 * Math.sin(3 * height) + 0.04 * Math.sin(12 * angle);
      points.push([radius * Math.cos(angle), height, -radius * Math.sin(angle)]);
      const [own, next] = [ring * sides + side, ring * sides + ((side + 1) % sides)];
      if (ring < rings) faces.push([own, next, next + sides], [own, next + sides, own + sides]);
    }
  }
  return gltfOf(points, faces);
}
