import { PanicError } from "./errors.js";
/**
 * Calls `watcher` at once when the core panics, before the call that met the panic throws.
 * @param {(error: PanicError) => void} watcher
 * @returns {() => void} Stops it.
 */
export declare function onPanic(watcher: (error: PanicError) => void): () => void;
/**
 * What a call into the core threw, with a panic turned into its named error.
 * @param {unknown} thrown
 */
export declare function contain(thrown: unknown): unknown;
/**
 * Ends the present instance, and gives the error that its worlds throw from now on.
 * @param {Error} cause What left a call into it unfinished.
 */
export declare function abandonCore(cause: Error): PanicError;
/** Guards every method of every class that the core exports, so that none can be overlooked. */
export declare function guardCore(): void;
