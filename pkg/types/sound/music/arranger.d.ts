import type { Instrument } from "./instruments.js";
import type { Note } from "./parts.js";
import type { Sting, Theme } from "./tunes.js";
export type Measure = {
    seconds: number;
    notes: Note[];
};
export type Ensemble = {
    leads: Instrument[];
    plucked: Instrument;
    chords: Instrument;
    pace: number;
    isDark?: boolean;
};
export declare class Arranger {
    #private;
    /** From 0 to 4. It is read at each bar. */
    intensity: number;
    act: number;
    /** @param {() => number} roll Gives numbers from 0 to 1. */
    constructor(roll: () => number);
    /**
     * A theme never ends.
     * @param {Theme} theme
     * @returns {Generator<Measure, void>}
     */
    theme(theme: Theme): Generator<Measure, void>;
    /**
     * @param {Sting} sting
     * @returns {Generator<Measure, void>}
     */
    sting(sting: Sting): Generator<Measure, void>;
}
