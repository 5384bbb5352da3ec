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
export declare class Builder {
    #private;
    /** @param {Host} host */
    constructor(host: Host);
    /**
     * Takes a tool in hand. `null` puts it away, with its ghost.
     * @param {Core.AnyTool | null} tool
     */
    hold(tool: Core.AnyTool | null): void;
    /**
     * Points the tool, shows its ghost, and says what a click would do. It gives the same object until that changes.
     * @param {readonly [number, number] | null} pixel In CSS pixels of the canvas. `null` points at nothing.
     * @param {Core.Gesture} [gesture]
     * @returns {Core.PlanInfo}
     */
    aim(pixel: readonly [number, number] | null, gesture?: Core.Gesture): Core.PlanInfo;
    /** Turns furniture by sixteenths, a blueprint by quarters, and any other piece to the next way that it fits. */
    turn(steps?: number): void;
    /** Mirrors the piece or the blueprint in hand, or mirrors it back. */
    mirror(): void;
    /**
     * Paints every piece by its stability, or stops.
     * @param {boolean} isShown
     */
    showStability(isShown: boolean): void;
    /**
     * The CSS colour in which ghosts and the stability view show a stability.
     * @param {number} stability
     */
    stabilityColor(stability: number): string;
    /**
     * A square picture of a kind's own mesh, for `putImageData`.
     * @param {Core.Portrait} portrait
     */
    picture(portrait: Core.Portrait): ImageData;
}
