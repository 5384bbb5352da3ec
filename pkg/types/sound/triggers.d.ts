import type { Game, WorldEvent } from "../index.js";
import type { Definition } from "./library.js";
/** Built-in skills that are named like a built-in sound. That has its own moment, so their start is not another. */
export declare const SOUNDED_SKILLS: string[];
export declare class Triggers {
    #private;
    /** It is kept, since reading it copies all its markers. */
    level: import("../../../pkg/runemason.js").LevelInfo;
    /**
     * @param {Game} game
     * @param {Map<string, Definition>} definitions
     * @param {unknown[]} packs
     */
    constructor(game: Game, definitions: Map<string, Definition>, packs: unknown[]);
    get time(): "day" | "night";
    /** @returns {boolean} Whether it is another. */
    readLevel(): boolean;
    /**
     * Those that say the most about an event.
     * @param {WorldEvent} event
     */
    ofEvent(event: WorldEvent): {
        names: string[];
        isNarrowed: boolean;
    };
    /**
     * Whether a pack's sound stands in for the built-in one of its name.
     * @param {string} name
     * @param {WorldEvent} [event]
     */
    replaces(name: string, event?: WorldEvent): boolean;
    /** @returns {{ music?: string, loops: string[] }} What plays unasked, here and now. */
    standing(): {
        music?: string;
        loops: string[];
    };
}
