import type { Volumes } from "../sound.js";
import type { Recipe } from "./recipes.js";
export type Playable = Partial<Recipe> & {
    buffer?: AudioBuffer;
    volume?: number;
    vary?: number;
};
export type Placing = {
    /**
     * From -1, left, to 1.
     */
    pan?: number;
    /**
     * From 0 to 1.
     */
    loudness?: number;
    /**
     * From 0 to 1: how hard the blow or how large the thing. A heavy sound is lower and louder.
     */
    weight?: number;
    /**
     * The player must hear it, so it may take a voice that is kept from the crowd.
     */
    isVital?: boolean;
};
export declare class Mixer {
    #private;
    /**
     * @param {BaseAudioContext} context
     * @param {Volumes} volumes
     */
    constructor(context: BaseAudioContext, volumes: Volumes);
    /** Where music goes in. Nothing while it is turned off, so that none is made in vain. */
    get musicInput(): GainNode | undefined;
    /** @param {Volumes} volumes */
    setVolumes(volumes: Volumes): void;
    /**
     * @param {string} name
     * @param {Placing} [placing]
     * @param {Playable} [playable] By default, the built-in recipe of that name.
     * @returns {boolean} Whether it was given a voice.
     */
    play(name: string, placing?: Placing, playable?: Playable): boolean;
    /**
     * Starts music or a loop, which takes none of the effects' voices.
     * @param {AudioBuffer} buffer
     * @param {{ isMusic: boolean, isRecorded: boolean, loop: boolean, volume: number, fades: [number, number], onEnd: () => void }} manner
     *   `fades` are the seconds in and out.
     * @returns {() => void} Fades it out.
     */
    hold(buffer: AudioBuffer, { isMusic, isRecorded, loop, volume, fades: [fadeIn, fadeOut], onEnd }: {
        isMusic: boolean;
        isRecorded: boolean;
        loop: boolean;
        volume: number;
        fades: [number, number];
        onEnd: () => void;
    }): () => void;
    /** Lets the wind drop. */
    calm(): void;
    /**
     * Eases the wind toward a pitch and a strength.
     * @param {number} hz
     * @param {number} strength From 0, for none, to 1.
     */
    blow(hz: number, strength: number): void;
}
