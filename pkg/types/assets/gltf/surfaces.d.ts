import type { Primitive } from "@gltf-transform/core";
import type { readMaterial } from "./materials.js";
/** @import { Accessor, Primitive } from "@gltf-transform/core" */
/** @import { Layer, readMaterial } from "./materials.js" */
/** The numbers of a vertex, and where each part of it starts. */
export declare const VERTEX: {
    size: number;
    normal: number;
    color: number;
    places: number;
    joints: number;
    weights: number;
};
/**
 * Lines and points have none.
 * @param {Primitive} primitive
 */
export declare function countTriangles(primitive: Primitive): number;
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
export declare function readSurface(primitive: Primitive, { material, matrix, morphs, isMirrored, isSkinned, jointOf }: {
    material: ReturnType<typeof readMaterial>;
    matrix: import("gl-matrix").mat4;
    morphs: number[];
    isMirrored: boolean;
    isSkinned: boolean;
    jointOf: (joint: number) => number;
}): {
    vertices: Float32Array<ArrayBuffer>;
    indices: Uint32Array<ArrayBuffer>;
};
