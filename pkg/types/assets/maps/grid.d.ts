import type { Roles } from "./roles.js";
/** @param {Roles} roles */
export declare function gridOf({ map, layers }: Roles): {
    cells: string[];
    heights: number[][] | undefined;
    markers: object[];
    pieces: object[];
};
