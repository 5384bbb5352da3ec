import type { Fault } from "../../pkg/runemason.js";
/** @import { Failure, Fault } from "../../pkg/runemason.js" */
/** What every error of this package extends. */
export declare class RunemasonError extends Error {
    name: string;
}
/** A bad option or argument. */
export declare class ArgumentError extends RunemasonError {
    name: string;
}
/** A malformed command. An illegal one gives a `rejected` event instead. */
export declare class CommandError extends RunemasonError {
    name: string;
}
/** A faulty pack or `overlays.json`, refused whole. */
export declare class ContentError extends RunemasonError {
    /** Every fault, with its file and JSON path. */
    faults: Fault[];
    name: string;
    /**
     * @param {string} message
     * @param {Fault[]} faults
     */
    constructor(message: string, faults: Fault[]);
}
/** A world or game was used after `destroy()`. */
export declare class DestroyedError extends RunemasonError {
    name: string;
}
/** A stated limit was reached, and nothing was changed. */
export declare class LimitError extends RunemasonError {
    name: string;
}
/** A file could not be fetched, or was not what it should be. */
export declare class LoadError extends RunemasonError {
    name: string;
}
/** The core met a bug, and every world and game that was alive has stopped. New ones can be made. */
export declare class PanicError extends RunemasonError {
    name: string;
}
/** A handler of a maker's rules threw. Its commands and its changes to `vars` were dropped, and the world goes on. */
export declare class RulesError extends RunemasonError {
    handler: string;
    tick: number;
    stack: string | undefined;
    name: string;
    /** @type {import("../../pkg/runemason.js").AnyEvent[]} Those that `step` would have returned. */
    events: import("../../pkg/runemason.js").AnyEvent[];
    /**
     * @param {string} handler Such as `tick` or `on.died`; or `vars`, if those grew past their limit.
     * @param {number} tick
     * @param {unknown} cause What it threw.
     */
    constructor(handler: string, tick: number, cause: unknown);
}
/** A save that cannot be opened. */
export declare class SaveError extends RunemasonError {
    /** One of `foreign`, `truncated`, `altered`, `newer`, `tooLarge` and `missingContent`. */
    code: string;
    name: string;
    /**
     * @param {string} message
     * @param {string} code
     */
    constructor(message: string, code: string);
}
/** The browser cannot draw with WebGL2. */
export declare class WebGLError extends RunemasonError {
    name: string;
}
/**
 * Calls into the core, and throws what it refuses as a named error.
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export declare function callCore<T>(call: () => T): T;
