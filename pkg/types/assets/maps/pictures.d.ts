import type { Encoded } from "../looks.js";
import type { Roles } from "./roles.js";
import type { Image, Tile } from "./tileset.js";
export type Raster = {
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
};
export type Picture = Encoded & {
    clear?: number[];
};
/**
 * A tile that is not animated is its own only frame.
 * @param {Tile} tile
 */
export declare function framesOf(tile: Tile): {
    tile: Tile;
    ms: number;
}[];
/**
 * The left, top, width and height of a tile in its picture.
 * @param {Tile} tile
 * @param {Picture} picture
 */
export declare function partOf({ tileset, id, part }: Tile, { size, fault }: Picture): number[];
/**
 * Reads the files of those that are shown, and checks that each tile lies in its own.
 * @param {Roles} roles
 * @returns {Promise<Map<Image, Picture>>}
 */
export declare function readPictures({ map, layers }: Roles): Promise<Map<Image, Picture>>;
/**
 * @param {Picture} picture
 * @returns {Promise<Raster>}
 */
export declare function decodeInBrowser({ bytes, size: [width, height], fault }: Picture): Promise<Raster>;
