import { CoreContent } from "../../pkg/runemason.js";
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;
export type Progress = {
    loaded: number;
    total: number;
};
export type Runtime = {
    builtIn: CoreContent;
    memory: WebAssembly.Memory;
};
/**
 * An abort ends only this caller's wait; the download goes on for the others.
 * @param {{ wasm?: WasmSource, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @returns {Promise<Runtime>}
 */
export declare function loadRuntime({ wasm, signal, onProgress }: {
    wasm?: WasmSource;
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
}): Promise<Runtime>;
