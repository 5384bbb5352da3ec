export { bakeOverlays, measureOverlay } from "./sprites/overlays.js";
import type { SpriteData } from "./looks.js";
import type { Open } from "./pack-files.js";
import type { Sheet } from "./sprites/cutter.js";
import type { Animation, Run } from "./sprites/runs.js";
export type Source = {
    name: string;
    sheet: Sheet;
    animation: Animation;
    sequence?: any;
};
export type OwnedRun = Run & {
    source: Source;
};
/**
 * @param {any} sprite
 * @param {Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<SpriteData>}
 */
export declare function readSprite(sprite: any, open: Open, clipAnimations: readonly string[]): Promise<SpriteData>;
