import type { Instrument } from "./instruments.js";
import type { Bar, Tune } from "./notation.js";
export type Note = {
    instrument: Instrument;
    pitch: number;
    at: number;
    length: number;
    level: number;
};
export type Scoring = {
    melody?: Instrument[];
    /**
     * It follows the melody's long notes from below.
     */
    second?: Instrument;
    /**
     * They are held.
     */
    chords?: Instrument[];
    bass?: Instrument;
    patterns?: [Instrument, Pattern][];
    level: number;
};
/** @import { Instrument } from "./instruments.js" */
/** @import { Bar, Tune } from "./notation.js" */
/** @typedef {{ instrument: Instrument, pitch: number, at: number, length: number, level: number }} Note */
/**
 * Who plays in a strain.
 * @typedef {object} Scoring
 * @property {Instrument[]} [melody]
 * @property {Instrument} [second] It follows the melody's long notes from below.
 * @property {Instrument[]} [chords] They are held.
 * @property {Instrument} [bass]
 * @property {[Instrument, Pattern][]} [patterns]
 * @property {number} level
 */
/**
 * A pattern's steps share the bar equally. A digit is a tone of the chord, counted up from its root: the fifth, the octave,
 * the tenth, the twelfth and two octaves. For a drum, `x` is a stroke and `o` a soft one.
 * @satisfies {Record<string, Record<Tune["meter"], string>>}
 */
declare const PATTERNS: {
    rising: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    rocking: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    sparse: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    pulse: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    gallop: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    heartbeat: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    march: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    charge: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    backbeat: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    eighths: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    fill: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
    once: {
        "3/4": string;
        "4/4": string;
        "6/8": string;
        "7/8": string;
    };
};
export type Pattern = keyof typeof PATTERNS;
/**
 * Times are in eighth notes.
 * @param {Bar} bar
 * @param {Tune["meter"]} meter
 * @param {Scoring} scoring
 * @returns {Note[]}
 */
export declare function notesOf(bar: Bar, meter: Tune["meter"], { melody, second, chords, bass, patterns, level }: Scoring): Note[];
export {};
