import { Fields } from "./fields.js";
import type { Tile, Tilesets } from "./tileset.js";
export type Shape = {
    form: "rectangle" | "ellipse" | "point" | "polygon" | "polyline";
    at: number[];
    size: number[];
    /**
     * In degrees, clockwise about `at`.
     */
    rotation: number;
    /**
     * From `at`.
     */
    points?: number[][];
};
export type MapObject = Shape & {
    name: string;
    type: string;
    properties: import("./fields.js").Properties;
    isVisible: boolean;
    opacity: number;
    tile?: Tile;
    gid: number;
};
export type FindTile = (gid: number, user: Fields) => Tile;
/**
 * @param {Fields} fields
 * @returns {Shape}
 */
export declare function shapeOf(fields: Fields): Shape;
/**
 * @param {import("../file.js").AssetFile} map
 * @param {Tilesets} tilesets
 * @param {FindTile} findTile
 * @returns {(layer: Fields) => Promise<MapObject[]>}
 */
export declare function objectReader(map: import("../file.js").AssetFile, tilesets: Tilesets, findTile: FindTile): (layer: Fields) => Promise<MapObject[]>;
