/**
 * The width, height and depth of what is shown, in the file's metres.
 * @param {import("../assets/looks.js").ModelData} model
 */
export declare function sizeOf({ nodes, joints, surfaces }: import("../assets/looks.js").ModelData): number[];
