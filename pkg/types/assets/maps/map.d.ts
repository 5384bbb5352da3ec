import { Projection } from "./projection.js";
import type { Properties } from "./fields.js";
import type { Image, Tile, Tileset } from "./tileset.js";
export type Inherited = {
    /**
     * Its own is the last.
     */
    names: string[];
    properties: Properties;
    isVisible: boolean;
    /**
     * What red, green, blue and alpha are multiplied by.
     */
    color: number[];
    /**
     * In pixels of the screen.
     */
    offset: number[];
};
export type Layer = Inherited & {
    gids: Uint32Array;
    tiles: Map<number, Tile>;
    objects: import("./objects.js").MapObject[];
    image?: Image;
    repeats: boolean[];
    isTopDown: boolean;
};
export type TiledMap = {
    file: import("../file.js").AssetFile;
    width: number;
    height: number;
    projection: Projection;
    renderOrder: string;
    tilesets: Tileset[];
    /**
     * From the bottom.
     */
    layers: Layer[];
};
export type Chunk = {
    x: number;
    y: number;
    width: number;
    gids: Uint32Array;
};
/**
 * @param {import("../file.js").AssetFile} file
 * @returns {Promise<TiledMap>}
 */
export declare function readMap(file: import("../file.js").AssetFile): Promise<TiledMap>;
/**
 * Those that shape the land, whatever their letter case.
 * @param {Properties} properties
 * @returns {Properties}
 */
export declare function landProperties(properties: Properties): Properties;
