/**
 * @param {import("./looks.js").MapData} map
 * @returns {(levelMap: { extent: number, side: number, pixels: Uint8ClampedArray, open: Uint8Array }) => void}
 */
export declare function mapPainter({ pages, flipbooks, width, ground }: import("./looks.js").MapData): (levelMap: {
    extent: number;
    side: number;
    pixels: Uint8ClampedArray;
    open: Uint8Array;
}) => void;
