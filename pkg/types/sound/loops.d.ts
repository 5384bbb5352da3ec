import type { Library } from "./library.js";
import type { Mixer } from "./mixer.js";
export type Track = {
    library: Library;
    /**
     * Which of its files.
     */
    index: number;
    loading: Promise<unknown>;
    /**
     * While it waits to start.
     */
    buffer?: AudioBuffer;
    voice?: {
        buffer: AudioBuffer;
        manner: string;
        stop: () => void;
    };
    /**
     * It ended or was stopped, and does not start again while it is still due.
     */
    isOver: boolean;
};
/**
 * @typedef {object} Track
 * @property {Library} library
 * @property {number} index Which of its files.
 * @property {Promise<unknown>} loading
 * @property {AudioBuffer} [buffer] While it waits to start.
 * @property {{ buffer: AudioBuffer, manner: string, stop: () => void }} [voice]
 * @property {boolean} isOver It ended or was stopped, and does not start again while it is still due.
 */
export declare class Loops {
    #private;
    /** Whether any music is due, even a silent one. */
    hasMusic: boolean;
    /** @param {string} name */
    has(name: string): boolean;
    /**
     * @param {string} name
     * @param {Library} library
     */
    call(name: string, library: Library): void;
    /** @param {string} name */
    stop(name: string): void;
    forgetCalls(): void;
    loading(): Promise<unknown>[];
    /**
     * Starts what is due, and fades out the rest.
     * @param {{ music?: string, loops: string[] }} standing
     * @param {Library} library
     * @param {Mixer | undefined} mixer
     */
    keep({ music, loops }: {
        music?: string;
        loops: string[];
    }, library: Library, mixer: Mixer | undefined): void;
    end(): void;
}
