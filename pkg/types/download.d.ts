export type OnBytes = (loaded: number, total: number) => void;
/** @typedef {(loaded: number, total: number) => void} OnBytes `total` is 0 while it is unknown. */
/**
 * A caller's URL or path as a URL: relative to the page, or in Node to the working directory.
 * @param {string | URL} place
 * @returns {Promise<URL>}
 */
export declare function locate(place: string | URL): Promise<URL>;
/**
 * @param {URL} url
 * @param {{ signal?: AbortSignal, onBytes?: OnBytes, maxBytes?: number, priority?: RequestPriority }} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export declare function download(url: URL, { signal, onBytes, maxBytes, priority }?: {
    signal?: AbortSignal;
    onBytes?: OnBytes;
    maxBytes?: number;
    priority?: RequestPriority;
}): Promise<Uint8Array<ArrayBuffer>>;
/**
 * @param {URL} url
 * @param {{ signal?: AbortSignal, onBytes?: OnBytes }} [options]
 */
export declare function downloadText(url: URL, options?: {
    signal?: AbortSignal;
    onBytes?: OnBytes;
}): Promise<string>;
/**
 * Shared downloads go on for other games, so an abort ends only the wait.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export declare function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T>;
export type NodeModules = {
    url: typeof import("node:url");
    "fs/promises": typeof import("node:fs/promises");
    v8: typeof import("node:v8");
};
