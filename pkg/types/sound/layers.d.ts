import type { Layer } from "./synth.js";
export type Maker = (hz: number[], seconds: number, gain: number, more?: Partial<Layer>) => Layer;
export declare const [noise, sine, triangle, saw]: [Maker, Maker, Maker, Maker];
/** @param {number} semitones Above the D below middle C. */
export declare const note: (semitones: number) => number;
export declare const [bell, bar, plank]: [(hz: number, seconds: number, gain: number, at?: number) => Layer[], (hz: number, seconds: number, gain: number, at?: number) => Layer[], (hz: number, seconds: number, gain: number, at?: number) => Layer[]];
/** @type {(hz: number, seconds: number, gain: number, at?: number) => Layer} */
export declare const thump: (hz: number, seconds: number, gain: number, at?: number) => Layer;
/** @type {(hz: number, gain: number, at?: number) => Layer} The transient: the first instant of contact. */
export declare const crack: (hz: number, gain: number, at?: number) => Layer;
/**
 * The low end of something heavy. Small speakers lack the sine, and the ear infers it from the saw's overtones.
 * @type {(hz: number, seconds: number, gain: number, at?: number) => Layer[]}
 */
export declare const boom: (hz: number, seconds: number, gain: number, at?: number) => Layer[];
/** @type {(semitones: number, seconds: number, gain: number, at?: number) => Layer[]} */
export declare const horn: (semitones: number, seconds: number, gain: number, at?: number) => Layer[];
/** @type {(notes: number[], apart: number, seconds: number, gain: number, at?: number) => Layer[]} */
export declare const chime: (notes: number[], apart: number, seconds: number, gain: number, at?: number) => Layer[];
/** @type {(notes: number[], seconds: number, gain: number, at?: number) => Layer[]} A soft chord that swells. */
export declare const pad: (notes: number[], seconds: number, gain: number, at?: number) => Layer[];
/** @type {(hz: number[], seconds: number, gain: number, at?: number) => Layer} Wood or a hinge under strain. */
export declare const creak: (hz: number[], seconds: number, gain: number, at?: number) => Layer;
/**
 * Bits that fall one after another, unevenly and ever more softly.
 * @type {(count: number, hz: number, over: number, gain: number) => Layer[]}
 */
export declare const debris: (count: number, hz: number, over: number, gain: number) => Layer[];
