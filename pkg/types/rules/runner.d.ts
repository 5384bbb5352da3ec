import { RulesError } from "../errors.js";
import type * as Core from "../../../pkg/runemason.js";
import type { World } from "../world.js";
import type { Rules } from "./form.js";
/** @type {WeakMap<Core.CoreWorld, Runner>} A world has one once it has rules, or its `vars` are asked for. */
export declare const runners: WeakMap<Core.CoreWorld, Runner>;
/** @param {Core.CoreWorld} core */
export declare function runnerOf(core: Core.CoreWorld): Runner;
export declare class Runner {
    #private;
    /** The name of the one that is running, or ran last. */
    latestHandler: string;
    /**
     * @param {Core.CoreWorld} core
     * @param {Rules<any>} rules Whose form has been checked.
     */
    constructor(core: Core.CoreWorld, rules: Rules<any>);
    get hasRules(): boolean;
    get vars(): any;
    set vars(vars: any);
    /** The handlers that have thrown since the last call. */
    takeErrors(): RulesError[];
    /**
     * Starts a new world or migrates a loaded one, and throws if that fails.
     * @param {World} world
     * @param {boolean} isNew
     */
    open(world: World, isNew: boolean): void;
    /**
     * @param {World} world
     * @param {Core.AnyEvent[]} events
     */
    afterTick(world: World, events: Core.AnyEvent[]): void;
    /**
     * Tells the rules of a hero who was seated between ticks, which no tick will.
     * @param {World} world
     * @param {Core.AnyEvent} event
     */
    joined(world: World, event: Core.AnyEvent): undefined;
    /**
     * @param {World} world
     * @param {string} json A command.
     */
    send(world: World, json: string): void;
    /** @param {() => void} hold Gives the core a command of the handler that is running. */
    stage(hold: () => void): void;
    get heardTypes(): string[];
    /**
     * Why the rules refuse a player's command, if they do. They do if `allow` throws.
     * @param {World} world
     * @param {import("./form.js").JudgedCommand} command
     */
    judge(world: World, command: import("./form.js").JudgedCommand): string | undefined;
    /**
     * Brings the core up to date for a call that handlers may not make, since their own changes are still in doubt.
     * @param {string} call
     */
    settle(call: string): void;
    /** @param {string} call */
    expectIdle(call: string): void;
    get isRunning(): boolean;
}
