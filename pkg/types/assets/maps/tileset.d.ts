import { Fields } from "./fields.js";
import type { AssetFile } from "../file.js";
export type Image = {
    owner: AssetFile;
    path: string;
    /**
     * The colour that stands for transparency.
     */
    clear?: number[];
};
export type Tile = {
    tileset: Tileset;
    id: number;
    type: string;
    properties: import("./fields.js").Properties;
    image?: Image;
    /**
     * In pixels, as far as the file says.
     */
    size: number[];
    /**
     * In a collection: the left, top, width and height of the part of its picture that it shows.
     */
    part?: number[];
    /**
     * Its collision shapes.
     */
    shapes: Fields[];
    frames: {
        id: number;
        ms: number;
    }[];
};
/** @import { AssetFile } from "../file.js" */
/**
 * @typedef {object} Image A picture that is named, and not yet read.
 * @property {AssetFile} owner
 * @property {string} path
 * @property {number[]} [clear] The colour that stands for transparency.
 */
/**
 * @typedef {object} Tile
 * @property {Tileset} tileset
 * @property {number} id
 * @property {string} type
 * @property {import("./fields.js").Properties} properties
 * @property {Image} [image]
 * @property {number[]} size In pixels, as far as the file says.
 * @property {number[]} [part] In a collection: the left, top, width and height of the part of its picture that it shows.
 * @property {Fields[]} shapes Its collision shapes.
 * @property {{ id: number, ms: number }[]} frames
 */
export declare const MAX_ID: number;
/**
 * @param {Fields} fields
 * @returns {Image | undefined}
 */
export declare function imageOf(fields: Fields): Image | undefined;
export declare class Tileset {
    #private;
    file: AssetFile;
    name: string;
    /** Without one it is a collection, in which each tile has its own. */
    image: Image | undefined;
    size: number[];
    margin: number;
    spacing: number;
    count: number;
    offset: number[];
    fitsGrid: boolean;
    keepsAspect: boolean;
    alignment: number[] | undefined;
    /** @type {Map<number, Tile>} Those that the file describes, and others once they are asked for. */
    tiles: Map<number, Tile>;
    /** @param {Fields} fields */
    constructor(fields: Fields);
    /** @param {number} id */
    has(id: number): boolean;
    /** @param {number} id */
    find(id: number): Tile | undefined;
}
/** The tilesets of one map and of its templates. */
export declare class Tilesets {
    #private;
    /** @type {Tileset[]} */
    all: Tileset[];
    /** @param {AssetFile} file The map. */
    constructor(file: AssetFile);
    /**
     * @param {Fields[]} references Each is a tileset, or names one.
     * @returns {Promise<(gid: number, user: Fields) => Tile>}
     */
    read(references: Fields[]): Promise<(gid: number, user: Fields) => Tile>;
}
