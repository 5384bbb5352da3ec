/**
 * @param {{ model: any, attach?: { joint: string }[] }} shape
 * @param {import("./pack-files.js").Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<import("./looks.js").ModelData>}
 */
export declare function readModel({ model, attach }: {
    model: any;
    attach?: {
        joint: string;
    }[];
}, open: import("./pack-files.js").Open, clipAnimations: readonly string[]): Promise<import("./looks.js").ModelData>;
