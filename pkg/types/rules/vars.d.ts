import type { Container } from "./json.js";
export type Change = {
    target: Container;
    key: string;
    had: boolean;
    old: unknown;
    length: number;
};
/** @import { Container, Path } from "./json.js" */
/** @typedef {{ target: Container, key: string, had: boolean, old: unknown, length: number }} Change */
export declare class Vars {
    #private;
    /** What handlers are given. */
    guarded: Container;
    /** @param {string} json */
    constructor(json: string);
    /** What other code is given. */
    get exposed(): {
        vars: Container;
    };
    /** @param {string} json As the core has them. */
    reset(json: string): void;
    /** Keeps a handler's changes, or throws for one that JSON cannot hold. An object that is in two places becomes two. */
    commit(): void;
    /** Takes a handler's changes back. */
    rollBack(): void;
    /** What the core has yet to be told, or `""`. If this or the core throws, call `reset`. */
    takePatch(): string;
}
