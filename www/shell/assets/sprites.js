// Reads the sheets of sprites and overlays.

/** @type {(overlay: any, open: import("./pack-files.js").Open) => Promise<{ length: number, animRate: number, directions: number }>} */
export const measureOverlay = () => Promise.reject(new Error("unwritten"));
/** @type {(files: import("./pack-files.js").PackFiles) => Promise<import("../atlas.js").Atlas>} */
export const bakeOverlays = () => Promise.reject(new Error("unwritten"));
/** @type {(sprite: any, open: import("./pack-files.js").Open, clipAnimations: readonly string[]) => Promise<import("./looks.js").SpriteData>} */
export const readSprite = () => Promise.reject(new Error("unwritten"));
