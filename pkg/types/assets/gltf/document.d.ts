import type { Document, GLTF, Texture } from "@gltf-transform/core";
import type { AssetFile } from "../file.js";
/**
 * Whatever else goes wrong on a file that has passed its checks is still the file's fault.
 * @template T
 * @param {AssetFile} file
 * @param {() => Promise<T>} work
 */
export declare function blaming<T>(file: AssetFile, work: () => Promise<T>): Promise<T>;
/** @param {AssetFile} file */
export declare function readParts(file: AssetFile): Promise<{
    json: GLTF.IGLTF;
    binary?: Uint8Array<ArrayBuffer>;
}>;
/**
 * Its pictures are left where they are, since most kinds are not drawn.
 * @param {AssetFile} file
 * @param {number[]} animations The only ones to read, in this order. A character's others would take most of a second.
 * @returns {Promise<Document>}
 */
export declare function readDocument(file: AssetFile, animations: number[]): Promise<Document>;
/**
 * @param {AssetFile} file
 * @param {Texture} texture
 * @returns {Promise<import("../looks.js").Encoded>}
 */
export declare function readImage(file: AssetFile, texture: Texture): Promise<import("../looks.js").Encoded>;
