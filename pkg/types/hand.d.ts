import type * as Core from "../../pkg/runemason.js";
export type Host = {
    core: () => Core.CoreGame | Core.CoreBuilder;
    /**
     * Throws once it is destroyed.
     */
    world: () => Core.CoreWorld;
    redraw?: () => void;
};
/** @import * as Core from "../../pkg/runemason.js" */
/**
 * @typedef {object} Host
 * @property {() => Core.CoreGame | Core.CoreBuilder} core
 * @property {() => Core.CoreWorld} world Throws once it is destroyed.
 * @property {() => void} [redraw]
 */
export declare class Hand {
    #private;
    /** @param {Host} host */
    constructor(host: Host);
    /**
     * Takes a tool in hand. `null` puts it away, with its ghost.
     * @param {Core.AnyTool | null} tool
     */
    hold(tool: Core.AnyTool | null): void;
    /** Turns furniture by sixteenths, a blueprint by quarters, and any other piece to the next way that it fits. */
    turn(steps?: number): void;
    /** Mirrors the piece or the blueprint in hand, or mirrors it back. */
    mirror(): void;
    /**
     * The CSS colour in which ghosts and the stability view show a stability.
     * @param {number} stability
     */
    stabilityColor(stability: number): string;
}
