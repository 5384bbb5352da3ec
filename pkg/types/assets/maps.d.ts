export type Reader<T> = (level: any, open: import("./pack-files.js").Open, actors?: readonly string[]) => Promise<T>;
/** @type {Reader<object>} The level's `grid`. It reads no picture, and is the same however the map was saved. */
export declare const measureMap: Reader<object>;
/** @type {Reader<void>} Reads the header of each picture that the map shows. */
export declare const checkMapPictures: Reader<void>;
/** @type {Reader<import("./looks.js").MapData>} */
export declare const drawMap: Reader<import("./looks.js").MapData>;
