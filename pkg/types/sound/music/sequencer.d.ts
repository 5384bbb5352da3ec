import type { Mood } from "../soundtrack.js";
import type { Measure } from "./arranger.js";
import type { Instrument } from "./instruments.js";
import type { Note } from "./parts.js";
import type { Sting } from "./tunes.js";
export type Track = {
    measures: Iterator<Measure, void>;
    /**
     * What is left of the bar that starts at `start`.
     */
    notes: Note[];
    start: number;
    end: number;
    /**
     * Seconds, until it has begun.
     */
    fadeIn?: number;
    coming: GainNode;
    /**
     * Each fade has its own node, since one may begin before the other is over.
     */
    going: GainNode;
    panners: Map<Instrument, AudioNode>;
};
export declare class Sequencer {
    #private;
    /**
     * @param {AudioNode} destination
     * @param {() => number} [roll]
     */
    constructor(destination: AudioNode, roll?: () => number);
    /**
     * Call it a few times a second. Only a fight cuts a sting short.
     * @param {Mood | undefined} mood With none, the music fades out.
     */
    keep(mood: Mood | undefined): void;
    /** @param {Sting} sting */
    sting(sting: Sting): void;
    /** @param {number} [seconds] */
    stop(seconds?: number): void;
}
