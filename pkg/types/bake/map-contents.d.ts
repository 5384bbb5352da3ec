/** @import { MapTile } from "./description.js" */
/**
 * @param {any} level
 * @param {import("../assets/pack-files.js").Open} open
 * @returns {Promise<Partial<import("./description.js").FileContents>>}
 */
export declare function contentsOf(level: any, open: import("../assets/pack-files.js").Open): Promise<Partial<import("./description.js").FileContents>>;
