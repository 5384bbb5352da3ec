import type { Open, PackFiles } from "../pack-files.js";
/**
 * @param {any} overlay
 * @param {Open} open
 * @returns {Promise<{ length: number, animRate: number, directions: number }>}
 */
export declare function measureOverlay(overlay: any, open: Open): Promise<{
    length: number;
    animRate: number;
    directions: number;
}>;
/**
 * @param {PackFiles} files
 * @returns {Promise<import("../../atlas.js").Atlas>}
 */
export declare function bakeOverlays(files: PackFiles): Promise<import("../../atlas.js").Atlas>;
