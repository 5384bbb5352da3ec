import type { Layer } from "./map.js";
import type { Picture, Raster } from "./pictures.js";
import type { Affine, Projection } from "./projection.js";
import type { Image, Tile } from "./tileset.js";
export type Region = {
    id: number;
    raster: Raster;
    /**
     * Left, top, width and height.
     */
    part: number[];
    /**
     * The corners of what is not clear, as shares of the part. None if it is all clear.
     */
    painted: number[][];
};
/** @import { Layer } from "./map.js" */
/** @import { Picture, Raster } from "./pictures.js" */
/** @import { Affine, Projection } from "./projection.js" */
/** @import { Image, Tile } from "./tileset.js" */
/**
 * @typedef {object} Region A part of a picture.
 * @property {number} id
 * @property {Raster} raster
 * @property {number[]} part Left, top, width and height.
 * @property {number[][]} painted The corners of what is not clear, as shares of the part. None if it is all clear.
 */
export declare class Stamp {
    frames: {
        region: Region;
        ms: number;
    }[];
    place: Affine;
    inverse: Affine;
    color: number[];
    repeats: boolean[];
    /** The box round what any frame paints. */
    bounds: number[];
    isBlank: boolean;
    /**
     * @param {{ region: Region, ms: number }[]} frames
     * @param {Affine} place From shares of a frame to the map's pixels.
     * @param {number[]} color
     * @param {boolean[]} repeats Across and down.
     */
    constructor(frames: {
        region: Region;
        ms: number;
    }[], place: Affine, color: number[], repeats?: boolean[]);
    /**
     * Whether its first frame paints a point.
     * @param {number[]} point
     */
    paints(point: number[]): boolean;
    /**
     * Lays a frame over what is there, with no smoothing.
     * @param {number} frame
     * @param {Raster} target
     * @param {number[]} box The map's pixels that the target shows.
     */
    paint(frame: number, { data, width, height }: Raster, [left, top, right, bottom]: number[]): void;
}
export declare class Stamps {
    #private;
    /**
     * @param {Projection} projection
     * @param {Map<Image, Picture>} pictures
     * @param {Map<Picture, Raster>} rasters
     * @param {(steps: number) => void} spend
     */
    constructor(projection: Projection, pictures: Map<Image, Picture>, rasters: Map<Picture, Raster>, spend: (steps: number) => void);
    /**
     * As it would be in the first column and row.
     * @param {Layer} layer
     * @param {Tile} tile
     * @param {number} gid
     */
    ofTile({ offset, color }: Layer, tile: Tile, gid: number): Stamp;
    /**
     * @param {Layer} layer
     * @param {Tile} tile
     * @param {import("./objects.js").MapObject} object
     */
    ofObject({ offset, color }: Layer, tile: Tile, object: import("./objects.js").MapObject): Stamp;
    /**
     * @param {Layer} layer
     * @param {Image} image
     */
    ofImage({ offset, color, repeats }: Layer, image: Image): Stamp;
}
