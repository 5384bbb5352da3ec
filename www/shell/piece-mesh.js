// A piece's mesh as the typed arrays that renderers take.

import { expect, toJson } from "./arguments.js";
import { callCore } from "./errors.js";

/**
 * @typedef {object} PieceLook What a mesh depends on. A piece or a ghost will do.
 * @property {string} kind
 * @property {string} [tier] By default, its lowest.
 * @property {number} [yaw]
 * @property {boolean} [mirror]
 * @property {number} [twist]
 * @property {boolean} [open]
 */

/**
 * @typedef {object} PieceMesh
 * @property {Float32Array} positions x, y and z in cells, from the middle of the piece's base.
 * @property {Float32Array} normals
 * @property {Uint8Array} colors Red, green and blue, in sRGB.
 * @property {Float32Array} glows From 0 to 1: how far each vertex shows its own colour whatever the light.
 * @property {Uint32Array} indices Three to a triangle, in the order that makes (b - a) x (c - a) point outward.
 */

/** The numbers that the core gives for each vertex. */
const STRIDE = 10;

/**
 * @param {import("../../pkg/runemason.js").CoreWorld} core
 * @param {PieceLook} look
 * @returns {PieceMesh}
 */
export function pieceMesh(core, look) {
  expect(typeof look?.kind === "string", 'pieceMesh takes a piece, or an object with a "kind".');
  const { kind, tier, yaw, mirror, twist, open = false } = look;
  expect(typeof open === "boolean", 'pieceMesh: "open" should be true or false.');
  const json = toJson({ kind, tier, yaw, mirror, twist, cell: [0, 0, 0] }, "pieceMesh's argument");
  const [vertices, indices] = callCore(() => core.pieceMesh(json, open));
  const part = (/** @type {number} */ from, /** @type {number} */ to) =>
    vertices.filter((_, at) => at % STRIDE >= from && at % STRIDE < to);
  return {
    positions: part(0, 3),
    normals: part(3, 6),
    colors: new Uint8Array(part(6, 9)),
    glows: part(9, 10),
    indices,
  };
}
