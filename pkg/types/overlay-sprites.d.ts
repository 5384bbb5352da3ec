import type { Sprite } from "./atlas.js";
/** @import { Sprite } from "./atlas.js" */
/**
 * @param {[name: string, source: string, frames: number, sprites: Sprite[]][]} listed By the core.
 * @param {unknown} overlays The world's option.
 * @param {import("./assets/pack-files.js").PackFiles} [files]
 */
export declare function findSprites(listed: [name: string, source: string, frames: number, sprites: Sprite[]][], overlays: unknown, files?: import("./assets/pack-files.js").PackFiles): Promise<Record<string, Sprite[][]>>;
