import type { Game, Position, WorldEvent } from "../index.js";
import type { Placing } from "./mixer.js";
export declare const EVERYWHERE: {
    pan: number;
    loudness: number;
    isVital: boolean;
};
/**
 * Nothing if it is out of earshot.
 * @param {Game["camera"]} camera
 * @param {Position} place
 * @param {boolean} isVital
 */
export declare function placingAt(camera: Game["camera"], place: Position, isVital: boolean): {
    pan: number;
    loudness: number;
    isVital: boolean;
} | undefined;
/**
 * @param {Game["camera"]} camera
 * @param {Position} place
 */
export declare function panOf({ view, yaw, turn, center, distance }: Game["camera"], place: Position): number;
/**
 * Any event is heard from its own place, or else its piece's or its actor's. One that has none is heard everywhere.
 * @param {Game} game
 * @param {WorldEvent & Record<string, any>} event
 * @returns {Placing | undefined}
 */
export declare function placingOfEvent({ world, player, camera }: Game, event: WorldEvent & Record<string, any>): Placing | undefined;
