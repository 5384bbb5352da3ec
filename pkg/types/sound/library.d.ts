import { ContentError } from "../errors.js";
import type { PackFiles } from "../assets/pack-files.js";
import type { Playable } from "./mixer.js";
export type Definition = {
    files: string[];
    layers?: import("./synth.js").Layer[];
    volume?: number;
    gap?: number;
    vary?: number;
    loop?: boolean;
    music?: boolean;
    fade?: number;
    on?: string;
    when?: Record<string, unknown>;
};
/** @type {(name: string, definition: Definition) => boolean} */
export declare const isLooping: (name: string, definition: Definition) => boolean;
/** @type {(name: string, definition: Definition) => boolean} Whether it is music or a loop, and so no effect. */
export declare const isLasting: (name: string, definition: Definition) => boolean;
export declare class Library {
    #private;
    /** @type {Map<string, Definition>} */
    definitions: Map<string, Definition>;
    /**
     * @param {PackFiles | undefined} files
     * @param {Library | undefined} earlier
     * @param {(error: ContentError) => void} onFault
     */
    constructor(files: PackFiles | undefined, earlier: Library | undefined, onFault: (error: ContentError) => void);
    /** @param {string} name */
    definition(name: string): Definition;
    /** @param {string} name Nothing once an effect can play, or has failed. */
    loadingOf(name: string): Promise<unknown> | undefined;
    /**
     * @param {string} name
     * @returns {Playable | undefined} Nothing for one that is silent or faulty.
     */
    effect(name: string): Playable | undefined;
    /**
     * Music or a loop. Nothing for one that is silent or faulty.
     * @param {string} name
     * @param {number} index Which of its files.
     */
    track(name: string, index: number): Promise<AudioBuffer | undefined>;
    /**
     * @param {string[]} names Music or loops to load as well.
     * @param {Promise<unknown>[]} others
     */
    ready(names: string[], others: Promise<unknown>[]): Promise<void>;
}
/**
 * One of several at random, but not the same twice running.
 * @param {number} count
 * @param {number} [last]
 */
export declare function pick(count: number, last?: number): number;
