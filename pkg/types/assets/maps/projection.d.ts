export type Affine = number[];
/** @typedef {number[]} Affine As a canvas takes it: where x leads, where y leads, and the origin. */
export declare class Projection {
    #private;
    isIsometric: boolean;
    tileSize: number[];
    /** Where an image layer starts. */
    corner: number[];
    /** The top left of the box round the first cell. */
    cellCorner: number[];
    /**
     * Pixels count from the corner of the first column and row, which on an isometric map is the top of its diamond.
     * @param {boolean} isIsometric
     * @param {number[]} tileSize
     * @param {number[]} first The column and row that Tiled calls the first by.
     * @param {number} rows As the file declares them.
     */
    constructor(isIsometric: boolean, tileSize: number[], first: number[], rows: number);
    /** @param {number[]} cells */
    toPixels([column, row]: number[]): number[];
    /** @param {number[]} pixels */
    toCells([x, y]: number[]): number[];
    /**
     * On an isometric map, objects are measured along the grid, with a tile's height to a cell.
     * @param {number[]} lengths
     */
    objectToCells([x, y]: number[]): number[];
    /**
     * From pixels about an object's own place, before it is turned, to the map's.
     * @param {import("./objects.js").Shape} object
     * @param {number[]} offset Its layer's.
     * @returns {Affine}
     */
    placeOf({ at, rotation }: import("./objects.js").Shape, offset: number[]): Affine;
    /**
     * The top left of a tile object's picture, from its place.
     * @param {import("./objects.js").MapObject} object
     */
    cornerOf({ tile, size }: import("./objects.js").MapObject): number[];
}
/**
 * @param {number} degrees Clockwise.
 * @param {number[]} origin
 * @returns {Affine}
 */
export declare function turned(degrees: number, origin: number[]): Affine;
/** @type {(affine: Affine, point: number[]) => number[]} */
export declare const applied: (affine: Affine, point: number[]) => number[];
/** @type {(outer: Affine, inner: Affine) => Affine} */
export declare function composed(outer: Affine, [a, b, c, d, e, f]: Affine): Affine;
/** @type {(affine: Affine) => Affine} */
export declare function inverted([a, b, c, d, e, f]: Affine): Affine;
/** @type {(box: number[]) => number[][]} A box is its left, top, right and bottom. */
export declare const cornersOf: (box: number[]) => number[][];
/** @param {number[][]} points */
export declare function boxOf(points: number[][]): number[];
