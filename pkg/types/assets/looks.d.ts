export type Encoded = {
    bytes: Uint8Array;
    size: readonly number[];
    /**
     * For one that cannot be decoded after all.
     */
    fault: (cause: string) => Error;
};
export type Sampling = {
    isPixelated: boolean;
    wrapping: number[];
    mipmaps: number;
};
export type Textured = {
    picture: Encoded;
    sampling: Sampling;
};
export type Contents = {
    animations: {
        name: string;
        seconds: number;
    }[];
    /**
     * The file's name for each of ours that it plays.
     */
    mapped: Record<string, string>;
    nodes: {
        name: string;
        hasMesh: boolean;
        isShown?: boolean;
        parent?: number;
    }[];
};
export type ModelData = {
    nodes: {
        parent?: number;
        rest: number[];
    }[];
    joints: {
        node: number;
        bind: ArrayLike<number>;
        name: string;
    }[];
    surfaces: {
        color?: Textured;
        emissive?: Textured;
        emission: number[];
        cutoff: number;
        isBlended: boolean;
        isDoubleSided: boolean;
        isUnlit: boolean;
        vertices: Float32Array;
        indices: Uint32Array;
    }[];
    animations: {
        name: string;
        seconds: number;
        tracks: {
            node: number;
            property: number;
            interpolation: number;
            times: Float32Array;
            values: Float32Array;
        }[];
    }[];
    contents: Contents;
};
export type Picture = {
    /**
     * Its index.
     */
    page: number;
    /**
     * Left, top, right and bottom, in the page's pixels. Swapping two flips it.
     */
    place: number[];
    /**
     * The same in pixels of the screen at zoom 1, from the point that it stands on. Ground has none to speak of.
     */
    extent: number[];
};
export type Flipbook = {
    /**
     * Ours.
     */
    name: string;
    /**
     * How long each frame lasts, above 0. There is at least one.
     */
    seconds: number[];
    /**
     * Each direction's frames in turn. Directions go evenly clockwise from straight down the screen: S, SW, W.
     */
    pictures: Picture[];
};
export type SpriteData = {
    pages: Encoded[];
    flipbooks: Flipbook[];
    contents: Contents;
};
export type MapData = {
    /**
     * With 4 pixels repeated round each picture of the ground, and 4 clear round the others.
     */
    pages: OffscreenCanvas[];
    /**
     * Each has one direction.
     */
    flipbooks: Flipbook[];
    width: number;
    /**
     * For each cell, row by row: 0 for none, or else one more than its flipbook.
     * The top bit is set if its picture has holes.
     */
    ground: Uint32Array;
    /**
     * Whether a cell is the diamond inside its picture.
     */
    isIsometric: boolean;
    uprights: {
        at: number[];
        flipbook: number;
    }[];
    props: {
        at: number[];
        shape: string;
        yaw: number;
    }[];
};
/**
 * @typedef {object} Encoded A picture's file, whose header has been checked.
 * @property {Uint8Array} bytes
 * @property {readonly number[]} size
 * @property {(cause: string) => Error} fault For one that cannot be decoded after all.
 */
/** @typedef {{ isPixelated: boolean, wrapping: number[], mipmaps: number }} Sampling */
/** @typedef {{ picture: Encoded, sampling: Sampling }} Textured */
/**
 * @typedef {object} Contents What a shape's files offer.
 * @property {{ name: string, seconds: number }[]} animations
 * @property {Record<string, string>} mapped The file's name for each of ours that it plays.
 * @property {{ name: string, hasMesh: boolean, isShown?: boolean, parent?: number }[]} nodes
 */
/**
 * @typedef {object} ModelData
 * @property {{ parent?: number, rest: number[] }[]} nodes
 * @property {{ node: number, bind: ArrayLike<number>, name: string }[]} joints
 * @property {{ color?: Textured, emissive?: Textured, emission: number[], cutoff: number, isBlended: boolean,
 *   isDoubleSided: boolean, isUnlit: boolean, vertices: Float32Array, indices: Uint32Array }[]} surfaces
 * @property {{ name: string, seconds: number, tracks: { node: number, property: number, interpolation: number,
 *   times: Float32Array, values: Float32Array }[] }[]} animations
 * @property {Contents} contents
 */
/**
 * @typedef {object} Picture
 * @property {number} page Its index.
 * @property {number[]} place Left, top, right and bottom, in the page's pixels. Swapping two flips it.
 * @property {number[]} extent The same in pixels of the screen at zoom 1, from the point that it stands on. Ground has none to speak of.
 */
/**
 * @typedef {object} Flipbook
 * @property {string} name Ours.
 * @property {number[]} seconds How long each frame lasts, above 0. There is at least one.
 * @property {Picture[]} pictures Each direction's frames in turn. Directions go evenly clockwise from straight down the screen: S, SW, W.
 */
/** @typedef {{ pages: Encoded[], flipbooks: Flipbook[], contents: Contents }} SpriteData */
/**
 * @typedef {object} MapData Places are in cells.
 * @property {OffscreenCanvas[]} pages With 4 pixels repeated round each picture of the ground, and 4 clear round the others.
 * @property {Flipbook[]} flipbooks Each has one direction.
 * @property {number} width
 * @property {Uint32Array} ground For each cell, row by row: 0 for none, or else one more than its flipbook.
 *   The top bit is set if its picture has holes.
 * @property {boolean} isIsometric Whether a cell is the diamond inside its picture.
 * @property {{ at: number[], flipbook: number }[]} uprights
 * @property {{ at: number[], shape: string, yaw: number }[]} props
 */
/**
 * @param {any} shape
 * @param {import("./pack-files.js").Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<ModelData | SpriteData>}
 */
export declare function readShape(shape: any, open: import("./pack-files.js").Open, clipAnimations: readonly string[]): Promise<ModelData | SpriteData>;
/**
 * All the packs' overlays in one atlas, if they have any.
 * @param {import("./pack-files.js").PackFiles} files
 */
export declare function readOverlays(files: import("./pack-files.js").PackFiles): Promise<import("../atlas.js").Atlas | undefined>;
/**
 * Reads every file that holds a look, and gives the faults of all.
 * @param {import("./pack-files.js").PackFiles} files
 * @returns {Promise<import("../../../pkg/runemason.js").Fault[]>}
 */
export declare function checkLooks(files: import("./pack-files.js").PackFiles): Promise<import("../../../pkg/runemason.js").Fault[]>;
