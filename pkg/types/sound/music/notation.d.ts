export type Tune = {
    /**
     * On D, as the effects are.
     */
    scale: keyof typeof SCALES;
    meter: "3/4" | "4/4" | "6/8" | "7/8";
    /**
     * Quarter notes a minute.
     */
    tempo: number;
    strains: string[];
    /**
     * The chord that it ends on, if not D.
     */
    last?: string;
};
export type Chord = {
    tones: number[];
    bass: number;
};
export type Bar = {
    chords: Chord[];
    melody: {
        pitch: number;
        at: number;
        length: number;
    }[];
    length: number;
};
/**
 * @typedef {object} Tune
 * @property {keyof typeof SCALES} scale On D, as the effects are.
 * @property {"3/4" | "4/4" | "6/8" | "7/8"} meter
 * @property {number} tempo Quarter notes a minute.
 * @property {string[]} strains
 * @property {string} [last] The chord that it ends on, if not D.
 */
/** @typedef {{ tones: number[], bass: number }} Chord MIDI pitches: the root, third and fifth, in any octave. */
/** @typedef {{ chords: Chord[], melody: { pitch: number, at: number, length: number }[], length: number }} Bar In eighth notes. */
/** The semitones above middle C of the letters from C to B. */
declare const SCALES: {
    major: number[];
    mixolydian: number[];
    minor: number[];
    phrygian: number[];
};
/**
 * @param {string} strain
 * @param {Tune["scale"]} scale
 * @returns {Bar[]}
 */
export declare function readBars(strain: string, scale: Tune["scale"]): Bar[];
/**
 * The same note in the octave that starts at `lowest`.
 * @param {number} pitch
 * @param {number} lowest
 */
export declare function fold(pitch: number, lowest: number): number;
export {};
