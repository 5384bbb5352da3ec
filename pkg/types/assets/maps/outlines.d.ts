import type { Layer, TiledMap } from "./map.js";
import type { MapObject } from "./objects.js";
export declare const FLIPS: {
    horizontal: number;
    vertical: number;
    diagonal: number;
};
/**
 * A rectangle that is turned has the box round it, and its corners as `points`.
 * @param {TiledMap} map
 * @param {Layer} layer
 * @param {MapObject} object
 * @returns {{ at: number[], size: number[], points?: number[][] }}
 */
export declare function placeOf(map: TiledMap, layer: Layer, object: MapObject): {
    at: number[];
    size: number[];
    points?: number[][];
};
/** @type {(map: TiledMap, layer: Layer, object: MapObject) => number[]} */
export declare function middleOf(map: TiledMap, layer: Layer, object: MapObject): number[];
/**
 * Visits the cells whose middles an object covers, or else the one that it is in. A line has those that it crosses.
 * @param {TiledMap} map
 * @param {Layer} layer
 * @param {MapObject} object
 * @param {(steps: number) => void} spend
 * @param {(cell: number) => void} visit
 */
export declare function eachCellUnder(map: TiledMap, layer: Layer, object: MapObject, spend: (steps: number) => void, visit: (cell: number) => void): void;
