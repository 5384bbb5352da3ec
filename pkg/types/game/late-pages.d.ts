import type { CoreGame } from "../../../pkg/runemason.js";
export type Page = {
    bitmap: ImageBitmap;
    /**
     * Only while `bitmap` is a preview.
     */
    loadFull?: () => Promise<ImageBitmap>;
};
/** @import { CoreGame } from "../../../pkg/runemason.js" */
/**
 * @typedef {object} Page
 * @property {ImageBitmap} bitmap
 * @property {() => Promise<ImageBitmap>} [loadFull] Only while `bitmap` is a preview.
 */
export declare class LatePages {
    #private;
    /**
     * @param {Page[]} pages
     * @param {boolean} waitsForUse Whether a full page is fetched only once a frame has drawn from its preview.
     */
    constructor(pages: Page[], waitsForUse: boolean);
    get bitmaps(): ImageBitmap[];
    /**
     * Starts on the full pages that are due, and gives each to the core when it comes.
     * @param {CoreGame} core
     */
    loadDue(core: CoreGame): Promise<void>[];
    /** Makes those that have failed due again. */
    retry(): void;
    /** Other games may share the downloads, so they go on, and their outcomes are ignored. */
    release(): void;
}
