import type { Layer, TiledMap } from "./map.js";
import type { MapObject } from "./objects.js";
export type Role = {
    solid: boolean;
    water: boolean;
    /**
     * Whether it covers the water of lower layers.
     */
    isBridge: boolean;
    height: number;
    /**
     * Whether its own picture is shown.
     */
    isDrawn: boolean;
    upright?: boolean;
    shape?: string;
    piece?: string;
    tier?: string;
    yaw: number;
};
export type Rule = Partial<Role> & {
    layer?: string;
    tileset?: string;
    tile?: Set<number> | string;
};
export declare class Roles {
    #private;
    map: TiledMap;
    /** Each layer, with the roles of its tiles by their global ids, and of its objects. */
    layers: {
        layer: Layer;
        tiles: Map<number, Role>;
        objects: {
            object: MapObject;
            role: Role;
        }[];
    }[];
    /**
     * @param {TiledMap} map
     * @param {any[]} rules
     * @param {readonly string[]} actors
     */
    constructor(map: TiledMap, rules: any[], actors: readonly string[]);
}
