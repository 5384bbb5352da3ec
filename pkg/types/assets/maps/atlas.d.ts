import type { Raster } from "./pictures.js";
/** Round each picture. Slots also start at multiples of it, so that two halvings mix no two pictures. */
export declare const MARGIN = 4;
export declare const MAX_PICTURE: number;
/** @type {(width: number, height: number) => Raster} */
export declare const blank: (width: number, height: number) => Raster;
export declare class Atlas {
    #private;
    /** @type {{ page: number, place: number[] }[]} For each picture. */
    slots: {
        page: number;
        place: number[];
    }[];
    /** @param {number[][]} sizes Each picture's width and height. */
    constructor(sizes: number[][]);
    get pageCount(): number;
    /**
     * @param {(index: number) => Raster} make A picture with its margins.
     * @returns {Raster[]}
     */
    fill(make: (index: number) => Raster): Raster[];
}
/**
 * Halves pictures until they fit so many pages.
 * @param {number[][]} sizes
 * @param {number} pages
 * @param {number} [shrink] What to divide them by at first.
 * @returns {{ atlas: Atlas, sizes: number[][] }}
 */
export declare function fit(sizes: number[][], pages: number, shrink?: number): {
    atlas: Atlas;
    sizes: number[][];
};
/**
 * A box of the map's pixels, grown by the margins of a picture that shows it.
 * @param {number[]} box
 * @param {number[]} size
 */
export declare function withMargins(box: number[], size: number[]): number[];
