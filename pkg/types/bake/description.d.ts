export type MapTile = {
    id: number;
    solid: boolean;
    water: boolean;
    height: number;
    /**
     * Its file, and its left, top, width and
     * height in that, if it is drawn.
     */
    picture?: {
        bytes: Uint8Array;
        size: number[];
        part: number[];
    };
};
export type FileContents = {
    animations: {
        name: string;
        seconds: number;
    }[];
    /**
     * The file's name for each of ours that it plays, given or found.
     */
    mapped: Record<string, string>;
    /**
     * Each after its parent.
     */
    nodes: {
        name: string;
        hasMesh: boolean;
        isShown?: boolean;
        parent?: number;
    }[];
    /**
     * A map's layers and groups from the bottom, each after its group.
     */
    layers: {
        name: string;
        depth: number;
    }[];
    /**
     * Each with those of its tiles that the map has.
     */
    tilesets: {
        name: string;
        tiles: MapTile[];
    }[];
    /**
     * A model's width, height and depth in metres, a picture's in pixels, or a map's in cells.
     */
    size: number[];
};
export type FileDescription = {
    /**
     * Those that it uses, each at the path from the pack by which it is named.
     */
    files: import("./files.js").Files;
    /**
     * The paths of those that it asked for and that were not given.
     */
    missing: string[];
    /**
     * Unless it has a fault.
     */
    contents?: FileContents;
    /**
     * Why a game would refuse it. Reading stops there, so the lists may be incomplete.
     */
    fault?: string;
};
/**
 * @typedef {object} MapTile What a tile is, by the map and the level's rules, in the highest layer that has it.
 * @property {number} id
 * @property {boolean} solid
 * @property {boolean} water
 * @property {number} height
 * @property {{ bytes: Uint8Array, size: number[], part: number[] }} [picture] Its file, and its left, top, width and
 *   height in that, if it is drawn.
 */
/**
 * @typedef {object} FileContents What does not apply is empty.
 * @property {{ name: string, seconds: number }[]} animations
 * @property {Record<string, string>} mapped The file's name for each of ours that it plays, given or found.
 * @property {{ name: string, hasMesh: boolean, isShown?: boolean, parent?: number }[]} nodes Each after its parent.
 * @property {{ name: string, depth: number }[]} layers A map's layers and groups from the bottom, each after its group.
 * @property {{ name: string, tiles: MapTile[] }[]} tilesets Each with those of its tiles that the map has.
 * @property {number[]} size A model's width, height and depth in metres, a picture's in pixels, or a map's in cells.
 */
/**
 * @typedef {object} FileDescription
 * @property {import("./files.js").Files} files Those that it uses, each at the path from the pack by which it is named.
 * @property {string[]} missing The paths of those that it asked for and that were not given.
 * @property {FileContents} [contents] Unless it has a fault.
 * @property {string} [fault] Why a game would refuse it. Reading stops there, so the lists may be incomplete.
 */
export {};
