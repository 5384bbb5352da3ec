import type { PageInfo } from "../../../pkg/runemason.js";
/**
 * Literal URLs are what bundlers look for.
 * @returns {Record<string, Record<string, URL>>} By manifest and file.
 */
export declare const builtInPageUrls: () => Record<string, Record<string, URL>>;
export type Picture = {
    bitmap: ImageBitmap;
    bytes: number;
    name: string;
};
/** Starts on the built-in pages, so that they come down beside the wasm. Failures are told by `loadPages`. */
export declare function preloadPages(): void;
/**
 * @param {PageInfo[]} pages
 * @param {{ overlays: unknown, atlases?: Record<string, Record<string, Blob>>, signal?: AbortSignal, onLoaded: (bytes: number) => void }} options
 * @returns {Promise<ImageBitmap[]>}
 */
export declare function loadPages(pages: PageInfo[], { overlays, atlases, signal, onLoaded }: {
    overlays: unknown;
    atlases?: Record<string, Record<string, Blob>>;
    signal?: AbortSignal;
    onLoaded: (bytes: number) => void;
}): Promise<ImageBitmap[]>;
/** @param {string} manifest */
export declare function besideManifest(manifest: string): string;
