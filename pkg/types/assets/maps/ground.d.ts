import type { TiledMap } from "./map.js";
import type { Stamp } from "./stamps.js";
export type Coat = {
    stamp: Stamp;
    shift: number[];
};
export declare class Ground {
    #private;
    /**
     * @param {TiledMap} map
     * @param {(steps: number) => void} spend
     */
    constructor(map: TiledMap, spend: (steps: number) => void);
    /**
     * Lays a tile, which may reach over other cells than its own.
     * @param {Stamp} stamp
     * @param {number} column
     * @param {number} row
     */
    addTile(stamp: Stamp, column: number, row: number): void;
    /**
     * Lays an image layer or an object where it is.
     * @param {Stamp} stamp
     */
    addPlaced(stamp: Stamp): void;
    /** Its flipbooks count their pages from 0. */
    finish(): {
        pages: import("./pictures.js").Raster[];
        flipbooks: {
            name: string;
            seconds: number[];
            pictures: {
                page: number;
                place: number[];
                extent: number[];
            }[];
        }[];
        ground: Uint32Array<ArrayBuffer>;
    };
}
