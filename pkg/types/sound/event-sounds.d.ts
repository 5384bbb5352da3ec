import type { Game, WorldEvent } from "../index.js";
import type { Placing } from "./mixer.js";
import type { SoundName } from "./recipes.js";
export type Place = readonly [number, number, number];
export type Heard = {
    name: SoundName;
    placing: Placing;
};
export declare class EventSounds {
    #private;
    /** @param {Game} game */
    constructor(game: Game);
    /** Footfalls and channelled fire have no events. Call this many times a second. */
    update(): Heard[];
    /** @param {WorldEvent} event */
    hear(event: WorldEvent): Heard[];
}
