/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_workshop_free: (a: number, b: number) => void;
export const bake: (a: any, b: any, c: any) => [number, number, number];
export const check: (a: any, b: any) => [number, number, number];
export const directionOrder: (a: number) => [number, number];
export const importModel: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
export const inspect: (a: any, b: number, c: number, d: any) => [number, number, number];
export const paintMasks: (a: number, b: number, c: number, d: number) => [number, number, number];
export const replay: (a: any, b: number, c: number, d: any) => [number, number, number];
export const start: () => void;
export const voxelise: (a: number, b: number, c: number, d: number) => [number, number, number];
export const workshop_add: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
export const workshop_empty: () => number;
export const workshop_orientations: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
export const writeManifest: (a: number, b: number) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_exn_store: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
