import { CoreContent } from "../../pkg/runemason.js";
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;
export type Progress = {
    loaded: number;
    total: number;
};
export type Extent = "overlays" | "first" | "whole";
export type Runtime = {
    builtIn: CoreContent;
    extent: Extent;
    memory: WebAssembly.Memory;
};
export type File = {
    source: string;
    text: string;
};
/**
 * An abort ends only this caller's wait; the download goes on for the others.
 * @param {{ wasm?: WasmSource, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @param {{ extent?: Extent | Promise<Extent>, wantsLateCode?: boolean }} [needs] Packs and saves need the late code.
 * @returns {Promise<Runtime>}
 */
export declare function loadRuntime({ wasm, signal, onProgress }: {
    wasm?: WasmSource;
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
}, { extent, wantsLateCode }?: {
    extent?: Extent | Promise<Extent>;
    wantsLateCode?: boolean;
}): Promise<Runtime>;
/**
 * For a room, whose network code is in the wasm's late part.
 * @param {WasmSource} [wasm]
 */
export declare function loadLateCode(wasm?: WasmSource): Promise<void>;
