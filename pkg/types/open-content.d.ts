import { LAYER_CACHE, lay } from "./layers.js";
import type { WorldOptions } from "./open.js";
/** @import { Pack, WorldOptions } from "./open.js" */
/** The key of an option that callers of the package cannot give: a function that may refuse each of the packs' files. */
export declare const FILE_GUARD: unique symbol;
export type OpenOptions = WorldOptions & {
    [LAYER_CACHE]?: {
        lay: typeof lay;
    };
    [FILE_GUARD]?: (url: URL, pack: URL) => Promise<void> | void;
};
/**
 * @typedef {WorldOptions & {
 *   [LAYER_CACHE]?: { lay: typeof lay }, [FILE_GUARD]?: (url: URL, pack: URL) => Promise<void> | void,
 * }} OpenOptions
 */
/**
 * Lays a caller's content over the built-in, with the rules that are in its files. The caller frees it. The core knows a
 * caller's overlays by their URL, if they have one.
 * @param {OpenOptions} options
 * @param {(warning: string) => void} [warn]
 */
export declare function openContent(options: OpenOptions, warn?: (warning: string) => void): Promise<{
    content: import("../../pkg/runemason.js").CoreContent;
    runtime: import("./runtime.js").Runtime;
    files?: undefined;
    measured?: undefined;
} | {
    content: import("../../pkg/runemason.js").CoreContent;
    runtime: import("./runtime.js").Runtime;
    files: import("./assets/pack-files.js").PackFiles;
    measured: string | undefined;
}>;
