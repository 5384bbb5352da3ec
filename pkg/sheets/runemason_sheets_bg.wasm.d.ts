/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_corecutter_free: (a: number, b: number) => void;
export const corecutter_fileOrder: (a: number, b: number) => [number, number];
export const corecutter_finish: (a: number) => any;
export const corecutter_givePalette: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
export const corecutter_givePicture: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
export const corecutter_links: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
export const corecutter_new: () => number;
export const corecutter_openGrid: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
export const corecutter_openIndexed: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
export const corecutter_openJson: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
export const corecutter_pack: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => [number, number];
export const corecutter_steady: (a: number, b: number, c: number) => [number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __externref_drop_slice: (a: number, b: number) => void;
export const __wbindgen_start: () => void;
