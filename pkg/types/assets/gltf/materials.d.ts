import type { Material, Texture } from "@gltf-transform/core";
export type Layer = {
    texture: Texture;
    sampling: import("../looks.js").Sampling;
    /**
     * Which of a vertex's places it is read at.
     */
    set: number;
    /**
     * Two rows of three, for that place.
     */
    matrix: number[];
};
/** @param {Material | null} material */
export declare function readMaterial(material: Material | null): {
    factor: import("@gltf-transform/core").vec4;
    color: Layer | undefined;
    emissive: Layer | undefined;
    emission: number[];
    cutoff: number;
    isBlended: boolean;
    isDoubleSided: boolean;
    isUnlit: boolean;
};
/**
 * From linear light to sRGB.
 * @param {number} light
 */
export declare function encoded(light: number): number;
