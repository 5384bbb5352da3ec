import { Hand } from "../hand.js";
import type * as Core from "../../../pkg/runemason.js";
export type Host = {
    /**
     * Throws once the game is destroyed.
     */
    core: () => Core.CoreGame;
    world: () => Core.CoreWorld;
    redraw: () => void;
};
/** @import * as Core from "../../../pkg/runemason.js" */
/**
 * @typedef {object} Host
 * @property {() => Core.CoreGame} core Throws once the game is destroyed.
 * @property {() => Core.CoreWorld} world
 * @property {() => void} redraw
 */
/** The player's building tool. Without a player it builds as the host, as in a level editor. */
export declare class Builder extends Hand {
    #private;
    /** @param {Host} host */
    constructor(host: Host);
    /**
     * Points the tool, shows its ghost, and says what a click would do. It gives the same object until that changes.
     * @param {readonly [number, number] | null} pixel In CSS pixels of the canvas. `null` points at nothing.
     * @param {Core.Gesture} [gesture]
     * @returns {Core.PlanInfo}
     */
    aim(pixel: readonly [number, number] | null, gesture?: Core.Gesture): Core.PlanInfo;
    /**
     * Paints every piece by its stability, or stops.
     * @param {boolean} isShown
     */
    showStability(isShown: boolean): void;
    /**
     * A square picture of a kind's own mesh, for `putImageData`.
     * @param {Core.Portrait} portrait
     */
    picture(portrait: Core.Portrait): ImageData;
}
