export type PieceLook = {
    kind: string;
    /**
     * By default, its lowest.
     */
    tier?: string;
    yaw?: number;
    mirror?: boolean;
    twist?: number;
    open?: boolean;
};
export type PieceMesh = {
    /**
     * x, y and z in cells, from the middle of the piece's base.
     */
    positions: Float32Array;
    normals: Float32Array;
    /**
     * Red, green and blue, in sRGB.
     */
    colors: Uint8Array;
    /**
     * From 0 to 1: how far each vertex shows its own colour whatever the light.
     */
    glows: Float32Array;
    /**
     * Three to a triangle, in the order that makes (b - a) x (c - a) point outward.
     */
    indices: Uint32Array;
};
/**
 * @param {import("../../pkg/runemason.js").CoreWorld} core
 * @param {PieceLook} look
 * @returns {PieceMesh}
 */
export declare function pieceMesh(core: import("../../pkg/runemason.js").CoreWorld, look: PieceLook): PieceMesh;
