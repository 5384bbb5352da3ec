import type { FileDescription } from "./description.js";
import type { Files } from "./files.js";
import type { Section } from "../assets/pack-files.js";
export declare const SECTIONS: string[];
/**
 * @param {Section} section
 * @param {string} definition As JSON.
 * @param {Files} given
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<FileDescription>}
 */
export declare function readFiles(section: Section, definition: string, given: Files, clipAnimations: readonly string[]): Promise<FileDescription>;
