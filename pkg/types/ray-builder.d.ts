import { Hand } from "./hand.js";
import type * as Core from "../../pkg/runemason.js";
export type Ray = {
    /**
     * `[x, y, z]` in cells.
     */
    origin: ArrayLike<number>;
    /**
     * `[x, y, z]`, of any length but 0.
     */
    direction: ArrayLike<number>;
};
/** @import * as Core from "../../pkg/runemason.js" */
/**
 * @typedef {object} Ray In the world's axes, with z up.
 * @property {ArrayLike<number>} origin `[x, y, z]` in cells.
 * @property {ArrayLike<number>} direction `[x, y, z]`, of any length but 0.
 */
/** A building tool that rays aim. `world.createBuilder` makes one. */
export declare class RayBuilder extends Hand {
    #private;
    /**
     * @param {object} world
     * @param {number} [actor]
     */
    constructor(world: object, actor?: number);
    /**
     * Points the tool, and says what a click would do. It gives the same object until that changes.
     * @param {Ray | null} ray `null` points at nothing.
     * @param {Core.Gesture} [gesture]
     * @returns {Core.PlanInfo}
     */
    aim(ray: Ray | null, gesture?: Core.Gesture): Core.PlanInfo;
}
