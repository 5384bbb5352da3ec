/** How many of a page's pixels, each way, make one of its preview's. */
export declare const PREVIEW_SCALE = 4;
/**
 * Literal URLs are what bundlers look for.
 * @returns {Record<string, URL>} By the page's file.
 */
export declare const previewUrls: () => Record<string, URL>;
/**
 * Scales a preview up to its page's size, so that every sprite is where the manifest says.
 * @param {ImageBitmap} small It is closed.
 */
export declare function enlarge(small: ImageBitmap): Promise<ImageBitmap>;
