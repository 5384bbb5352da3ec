import type { Game, WorldEvent } from "../index.js";
import type { Mixer } from "./mixer.js";
import type { Theme } from "./music/tunes.js";
export type Mood = {
    theme: Theme;
    intensity: number;
    act: number;
};
export declare class Soundtrack {
    #private;
    /** @type {Promise<unknown> | undefined} */
    loading: Promise<unknown> | undefined;
    /**
     * @param {Game} game
     * @param {boolean | undefined} isWanted By default, it goes by the game.
     */
    constructor(game: Game, isWanted: boolean | undefined);
    /** @param {WorldEvent} event */
    hear(event: WorldEvent): void;
    /**
     * Call it a few times a second.
     * @param {Mixer | undefined} mixer There is none while audio is held back.
     * @param {number | null} act
     * @param {boolean} hasOther Whether a pack's music is due.
     */
    keep(mixer: Mixer | undefined, act: number | null, hasOther: boolean): void;
    /**
     * @param {number | null} act
     * @returns {Mood | undefined} Nothing once the level is lost.
     */
    mood(act: number | null): Mood | undefined;
    end(): void;
}
