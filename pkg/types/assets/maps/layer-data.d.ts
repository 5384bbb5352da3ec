import type { Fields } from "./fields.js";
/**
 * @param {Fields} layer
 * @param {unknown} data The layer's own, or a chunk's.
 * @param {number} count How many tiles it should have.
 * @returns {Promise<Uint32Array>} Global ids, with their flips.
 */
export declare function decodeTiles(layer: Fields, data: unknown, count: number): Promise<Uint32Array>;
/** @param {string} text */
export declare function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined;
