import type { Tune } from "./notation.js";
export type Theme = "day" | "home" | "night" | "boss";
export type Sting = "dawn" | "victory" | "defeat";
/** @import { Tune } from "./notation.js" */
/** @typedef {"day" | "home" | "night" | "boss"} Theme */
/** @typedef {"dawn" | "victory" | "defeat"} Sting */
/** @type {Record<Theme, Tune[]>} Each has two strains of eight bars. */
export declare const TUNES: Record<Theme, Tune[]>;
/** @type {Record<Sting, Tune>} Each holds the tonic at first, under the effect of the same moment. */
export declare const STINGS: Record<Sting, Tune>;
