// Reads a level's Tiled map.

/** @type {(level: any, open: import("./pack-files.js").Open) => Promise<object>} The level's `grid`. */
export const measureMap = () => Promise.reject(new Error("unwritten"));
/** @type {(level: any, open: import("./pack-files.js").Open) => Promise<void>} */
export const checkMapPictures = () => Promise.reject(new Error("unwritten"));
/** @type {(level: any, open: import("./pack-files.js").Open) => Promise<import("./looks.js").MapData>} */
export const drawMap = () => Promise.reject(new Error("unwritten"));
