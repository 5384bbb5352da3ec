import type { MapData } from "../looks.js";
import type { Picture, Raster } from "./pictures.js";
import type { Roles } from "./roles.js";
/**
 * @param {Roles} roles
 * @param {(picture: Picture) => Promise<Raster>} decode
 * @returns {Promise<Omit<MapData, "pages"> & { pages: Raster[] }>}
 */
export declare function draw(roles: Roles, decode?: (picture: Picture) => Promise<Raster>): Promise<Omit<MapData, "pages"> & {
    pages: Raster[];
}>;
