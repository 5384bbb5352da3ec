import type { TiledMap } from "./map.js";
import type { Stamp } from "./stamps.js";
export declare class Uprights {
    #private;
    /** @type {{ at: number[], flipbook: number }[]} In columns and rows. */
    list: {
        at: number[];
        flipbook: number;
    }[];
    /** @param {TiledMap} map */
    constructor(map: TiledMap);
    /**
     * @param {Stamp} stamp
     * @param {number} column
     * @param {number} row
     */
    addTile(stamp: Stamp, column: number, row: number): void;
    /** @param {Stamp} stamp */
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
    };
}
