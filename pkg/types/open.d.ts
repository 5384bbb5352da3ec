import { CoreWorld } from "../../pkg/runemason.js";
export type Pack = object | string | URL;
export type WorldOptions = {
    /**
     * A whole number; 0 by default.
     */
    seed?: number;
    /**
     * `"flat"` by default. `"none"` draws only actors and effects.
     */
    level?: string;
    /**
     * Packs laid over the built-in content, by id.
     */
    content?: Pack | readonly Pack[];
    /**
     * A baked `overlays.json` laid over the built-in one: its URL, or a path in Node.
     */
    overlays?: string | URL;
    /**
     * `"perSecond"` by default.
     */
    overlayTiming?: import("../../pkg/runemason.js").OverlayTiming;
    /**
     * Bytes from `world.save()`, which hold their own level, seed and timing.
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
 * @property {string} [level] `"flat"` by default. `"none"` draws only actors and effects.
 * @property {Pack | readonly Pack[]} [content] Packs laid over the built-in content, by id.
 * @property {string | URL} [overlays] A baked `overlays.json` laid over the built-in one: its URL, or a path in Node.
 * @property {import("../../pkg/runemason.js").OverlayTiming} [overlayTiming] `"perSecond"` by default.
 * @property {Uint8Array | ArrayBuffer} [save] Bytes from `world.save()`, which hold their own level, seed and timing.
 * @property {AbortSignal} [signal]
 * @property {(progress: import("./runtime.js").Progress) => void} [onProgress]
 * @property {import("./runtime.js").WasmSource} [wasm] The binary's URL or bytes. The first to load serves every world.
 */
export declare const WORLD_OPTIONS: string[];
/**
 * The core knows a caller's overlays by `overlaysUrl.href`.
 * @param {WorldOptions} options
 */
export declare function openCore(options: WorldOptions): Promise<{
    core: CoreWorld;
    runtime: import("./runtime.js").Runtime;
    overlaysUrl: URL | undefined;
}>;
