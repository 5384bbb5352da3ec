/**
 * The one of a file's names that a maker means, in any letter case and with or without the armature before it.
 * @param {string} written
 * @param {readonly string[]} names
 */
export declare function findName(written: string, names: readonly string[]): string | undefined;
/**
 * @param {import("./file.js").AssetFile} file
 * @param {string} noun
 * @param {string} written
 * @param {readonly string[]} names
 */
export declare function unknownName(file: import("./file.js").AssetFile, noun: string, written: string, names: readonly string[]): import("./file.js").FileFault;
/**
 * The file's name for each of ours that it can play.
 * @param {import("./file.js").AssetFile} file
 * @param {readonly string[]} names The file's.
 * @param {Record<string, string>} given The pack's choices.
 * @param {readonly string[]} clipAnimations
 */
export declare function mapAnimations(file: import("./file.js").AssetFile, names: readonly string[], given: Record<string, string>, clipAnimations: readonly string[]): Map<string, string>;
