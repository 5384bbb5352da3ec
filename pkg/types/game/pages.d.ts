import type { PageInfo } from "../../../pkg/runemason.js";
/**
 * Literal URLs are what bundlers look for.
 * @returns {Record<string, Record<string, URL>>} By manifest and file.
 */
export declare const builtInPageUrls: () => Record<string, Record<string, URL>>;
export type Picture = import("./late-pages.js").Page & {
    bytes: number;
    name: string;
};
/**
 * Starts on the built-in pages, so that they come down beside the wasm. Failures are told by `loadPages`.
 * @param {boolean} takesPreviews
 */
export declare function preloadPages(takesPreviews: boolean): void;
/**
 * @param {PageInfo[]} pages
 * @param {{
 *   overlays: unknown, atlases?: Record<string, Record<string, Blob>>, takesPreviews: boolean, signal?: AbortSignal,
 *   onLoaded: (bytes: number) => void,
 * }} options
 * @returns {Promise<import("./late-pages.js").Page[]>}
 */
export declare function loadPages(pages: PageInfo[], { overlays, atlases, takesPreviews, signal, onLoaded }: {
    overlays: unknown;
    atlases?: Record<string, Record<string, Blob>>;
    takesPreviews: boolean;
    signal?: AbortSignal;
    onLoaded: (bytes: number) => void;
}): Promise<import("./late-pages.js").Page[]>;
/** @param {string} manifest */
export declare function besideManifest(manifest: string): string;
