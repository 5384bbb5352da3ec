import type { AssetFile } from "./file.js";
/**
 * @param {AssetFile} file
 * @param {Uint8Array} bytes
 * @returns {string} Its kind.
 */
export declare function checkAudio(file: AssetFile, bytes: Uint8Array): string;
