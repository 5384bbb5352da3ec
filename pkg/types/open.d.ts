import { CoreWorld } from "../../pkg/runemason.js";
import { LAYER_CACHE } from "./layers.js";
export type Pack = object | string | URL;
export type WorldOptions = {
    /**
     * A whole number; 0 by default.
     */
    seed?: number;
    /**
     * From 1 to 136, or a name: `"flat"` by default. `"none"` draws only actors and effects.
     */
    level?: number | string;
    /**
     * The rules to play by: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
     */
    mode?: string;
    /**
     * Packs laid over the built-in content, by id.
     */
    content?: Pack | readonly Pack[];
    /**
     * A baked `overlays.json` laid over the built-in
     * one: its URL, a path in Node, or the atlas itself.
     */
    overlays?: string | URL | import("./atlas.js").AtlasOption;
    /**
     * `"perSecond"` by default.
     */
    overlayTiming?: import("../../pkg/runemason.js").OverlayTiming;
    /**
     * Bytes from `world.save()`, which hold their own mode, level, seed and timing.
     */
    save?: Uint8Array | ArrayBuffer;
    signal?: AbortSignal;
    onProgress?: (progress: import("./runtime.js").Progress) => void;
    /**
     * The binary's URL or bytes. The first to load serves every world.
     */
    wasm?: import("./runtime.js").WasmSource;
};
/** @typedef {object | string | URL} Pack A content pack, or its URL, or in Node its path. */
/**
 * @typedef {object} WorldOptions
 * @property {number} [seed] A whole number; 0 by default.
 * @property {number | string} [level] From 1 to 136, or a name: `"flat"` by default. `"none"` draws only actors and effects.
 * @property {string} [mode] The rules to play by: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
 * @property {Pack | readonly Pack[]} [content] Packs laid over the built-in content, by id.
 * @property {string | URL | import("./atlas.js").AtlasOption} [overlays] A baked `overlays.json` laid over the built-in
 *   one: its URL, a path in Node, or the atlas itself.
 * @property {import("../../pkg/runemason.js").OverlayTiming} [overlayTiming] `"perSecond"` by default.
 * @property {Uint8Array | ArrayBuffer} [save] Bytes from `world.save()`, which hold their own mode, level, seed and timing.
 * @property {AbortSignal} [signal]
 * @property {(progress: import("./runtime.js").Progress) => void} [onProgress]
 * @property {import("./runtime.js").WasmSource} [wasm] The binary's URL or bytes. The first to load serves every world.
 */
export declare const WORLD_OPTIONS: string[];
/**
 * The core knows a caller's overlays by their URL, if they have one.
 * @param {WorldOptions & { [LAYER_CACHE]?: import("./layers.js").LayerCache }} options
 */
export declare function openCore(options: WorldOptions & {
    [LAYER_CACHE]?: import("./layers.js").LayerCache;
}): Promise<{
    core: CoreWorld;
    runtime: import("./runtime.js").Runtime;
}>;
/**
 * The core takes a level's number as text.
 * @param {number | string} level
 * @param {string} what
 */
export declare function nameOfLevel(level: number | string, what: string): string;
