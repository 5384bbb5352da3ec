export declare const MESHOPT = "EXT_meshopt_compression";
import type { GLTF } from "@gltf-transform/core";
import type { AssetFile } from "../file.js";
/** @import { GLTF } from "@gltf-transform/core" */
/** @import { AssetFile } from "../file.js" */
/**
 * @param {AssetFile} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {{ json: GLTF.IGLTF, binary?: Uint8Array<ArrayBuffer> }}
 */
export declare function unpack(file: AssetFile, bytes: Uint8Array<ArrayBuffer>): {
    json: GLTF.IGLTF;
    binary?: Uint8Array<ArrayBuffer>;
};
/**
 * The library trusts every offset, count and index.
 * @param {AssetFile} file
 * @param {GLTF.IGLTF} json
 * @param {(Uint8Array | undefined)[]} buffers
 */
export declare function checkRanges(file: AssetFile, json: GLTF.IGLTF, buffers: (Uint8Array | undefined)[]): void;
