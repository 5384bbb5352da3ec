import type * as Core from "../../pkg/runemason.js";
import type { Runner } from "./rules/runner.js";
import type { World } from "./world.js";
/**
 * @param {World} world
 * @param {number} count
 * @param {string} call
 * @param {string[]} [wanted] The only types of event to make, besides those that the rules hear.
 * @returns {Core.AnyEvent[]}
 */
export declare function runTicks(world: World, count: number, call: string, wanted?: string[]): Core.AnyEvent[];
/**
 * A world's core, with all changes to `vars` in it.
 * @param {World} world
 * @param {string} call
 */
export declare function settled(world: World, call: string): Core.CoreWorld;
/**
 * Hands the errors of handlers to a game's listeners, or else throws the first.
 * @param {World} world
 * @param {Runner | undefined} runner
 * @param {Core.AnyEvent[]} events
 */
export declare function reportErrors(world: World, runner: Runner | undefined, events?: Core.AnyEvent[]): void;
