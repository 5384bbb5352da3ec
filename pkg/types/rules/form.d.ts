import type * as Core from "../../../pkg/runemason.js";
export type RulesWorld<Vars = Record<string, any>> = Omit<import("../world.js").World, "vars"> & {
    vars: Vars;
};
export type JudgedCommand = Extract<Core.AnyCommand, {
    type: Core.AnyBuildCommand["type"] | "craft" | "use" | "travel";
}> & {
    actor: number;
};
export type Handlers<Vars = Record<string, any>> = {
    [Type in Core.AnyEvent["type"]]?: (world: RulesWorld<Vars>, event: Extract<Core.AnyEvent, {
        type: Type;
    }>) => void;
};
export type Rules<Vars = Record<string, any>> = {
    /**
     * A whole number; 0 by default.
     */
    version?: number;
    /**
     * Once in a new world, before its first tick. Never after a load.
     */
    start?: (world: RulesWorld<Vars>) => void;
    /**
     * After a tick, for each of its events in order.
     */
    on?: Handlers<Vars>;
    /**
     * After those.
     */
    tick?: (world: RulesWorld<Vars>) => void;
    /**
     * On a player's build,
     * craft, use or travel. A text refuses it, as the message.
     */
    allow?: (world: RulesWorld<Vars>, command: JudgedCommand) => string | boolean | null | void;
    /**
     * On loading a save of a lower `version`.
     */
    migrate?: (world: RulesWorld<Vars>, from: number) => void;
};
/** @param {Rules<any>} rules */
export declare function checkRules(rules: Rules<any>): void;
