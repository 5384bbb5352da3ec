import { CoreWorld } from "../../pkg/runemason.js";
export type Pack = object | string | URL;
export type GivenFiles = Record<string, Blob | Uint8Array | string | URL>;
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
     * A game whose rules are built in: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
     */
    mode?: string;
    /**
     * One of the content's `games`. By default, the only one that the packs have. `null` plays none.
     */
    game?: string | null;
    /**
     * The game's own rules, alone or over a mode's.
     */
    rules?: import("./rules/form.js").Rules<any>;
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
     * Stands in for the folder of the packs that have no URL or path.
     * A list has one for each of `content`, and then those packs read nothing else.
     */
    files?: GivenFiles | readonly GivenFiles[];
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
/** @typedef {Record<string, Blob | Uint8Array | string | URL>} GivenFiles By path: each file, or where it is. */
/**
 * @typedef {object} WorldOptions
 * @property {number} [seed] A whole number; 0 by default.
 * @property {number | string} [level] From 1 to 136, or a name: `"flat"` by default. `"none"` draws only actors and effects.
 * @property {string} [mode] A game whose rules are built in: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
 * @property {string | null} [game] One of the content's `games`. By default, the only one that the packs have. `null` plays none.
 * @property {import("./rules/form.js").Rules<any>} [rules] The game's own rules, alone or over a mode's.
 * @property {Pack | readonly Pack[]} [content] Packs laid over the built-in content, by id.
 * @property {string | URL | import("./atlas.js").AtlasOption} [overlays] A baked `overlays.json` laid over the built-in
 *   one: its URL, a path in Node, or the atlas itself.
 * @property {GivenFiles | readonly GivenFiles[]} [files] Stands in for the folder of the packs that have no URL or path.
 *   A list has one for each of `content`, and then those packs read nothing else.
 * @property {import("../../pkg/runemason.js").OverlayTiming} [overlayTiming] `"perSecond"` by default.
 * @property {Uint8Array | ArrayBuffer} [save] Bytes from `world.save()`, which hold their own mode, level, seed and timing.
 * @property {AbortSignal} [signal]
 * @property {(progress: import("./runtime.js").Progress) => void} [onProgress]
 * @property {import("./runtime.js").WasmSource} [wasm] The binary's URL or bytes. The first to load serves every world.
 */
export declare const WORLD_OPTIONS: string[];
/** @param {WorldOptions} options */
export declare function openCore(options: WorldOptions): Promise<{
    core: CoreWorld;
    runtime: import("./runtime.js").Runtime;
}>;
/**
 * The core takes a level's number as text.
 * @param {number | string} level
 * @param {string} what
 */
export declare function nameOfLevel(level: number | string, what: string): string;
