import type { Game, Position } from "../index.js";
import type { Mixer, Placing } from "./mixer.js";
export declare class Follower {
    #private;
    /**
     * @param {Game} game
     * @param {{ hasBuiltIn: boolean, hasMusic?: boolean, mixer: () => Mixer | undefined, onEnd: () => void }} options
     */
    constructor(game: Game, { hasBuiltIn, hasMusic, mixer, onEnd }: {
        hasBuiltIn: boolean;
        hasMusic?: boolean;
        mixer: () => Mixer | undefined;
        onEnd: () => void;
    });
    get definitions(): Map<string, import("./library.js").Definition>;
    /** Takes up the world that a `restart` has brought, and says whether the game still lives. */
    catchUp(): boolean;
    /**
     * @param {string} name
     * @param {Required<Omit<Placing, "weight">>} placing
     * @param {Position} [at]
     */
    call(name: string, placing: Required<Omit<Placing, "weight">>, at?: Position): void;
    /** @param {string} name */
    silence(name: string): void;
    /** @param {string[]} names */
    ready(names: string[]): Promise<void>;
    end(): void;
}
