import type { Binding } from "./bindings.js";
import type { Game } from "../game.js";
/** The player's keyboard, mouse and gamepad. */
export declare class Controls {
    #private;
    /** Whether a held slot, or a held `attack`, goes again whenever the player is free to. */
    repeats: boolean;
    /** @param {Game} game */
    constructor(game: Game);
    /** While false, no input reaches the player. */
    get enabled(): boolean;
    set enabled(enabled: boolean);
    /** The skills that `slot` bindings cast. By default, the player's spells in their order. */
    get slots(): (string | number | undefined)[];
    set slots(slots: (string | number | undefined)[]);
    /** A copy of the bindings. */
    get bindings(): import("./bindings.js").Bindings;
    /**
     * @param {string} code
     * @param {Binding | null} binding `null` unbinds it.
     */
    bind(code: string, binding: Binding | null): void;
    /** Lets go of everything. A charge is cancelled, not fired. */
    releaseAll(): void;
    /**
     * The game's own hooks, out of callers' reach.
     * @param {Controls} controls
     */
    static hooks(controls: Controls): {
        poll: () => void;
        destroy: () => void;
    };
}
