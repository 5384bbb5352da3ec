// Contains a panic. All worlds share one wasm memory, which a panic may leave half written, so all of them end, and the
// next one is made in a fresh instance.

import * as core from "../../pkg/runemason.js";
import { PanicError } from "./errors.js";

/** Each ended one instance, so their count is the number that wasm-bindgen gives the present one. */
/** @type {PanicError[]} */
const panics = [];
/** @type {Set<(error: PanicError) => void>} */
const watchers = new Set();
const { startAfresh } = core;

/**
 * Calls `watcher` at once when the core panics, before the call that met the panic throws.
 * @param {(error: PanicError) => void} watcher
 * @returns {() => void} Stops it.
 */
export function onPanic(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/**
 * What a call into the core threw, with a panic turned into its named error.
 * @param {unknown} thrown
 */
export function contain(thrown) {
  // The stack running out is a RangeError.
  return thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError ? abandonCore(thrown) : thrown;
}

/**
 * Ends the present instance, and gives the error that its worlds throw from now on.
 * @param {Error} cause What left a call into it unfinished.
 */
export function abandonCore(cause) {
  const message = "Runemason's core failed, which is a bug. Every world and game has stopped; new ones can be made.";
  const error = new PanicError(message, { cause });
  panics.push(error);
  startAfresh();
  for (const watcher of [...watchers]) watcher(error);
  return error;
}

/** Guards every method of every class that the core exports, so that none can be overlooked. */
export function guardCore() {
  for (const { prototype } of Object.values(core)) {
    if (!prototype?.free) continue;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (name !== "constructor" && typeof value === "function") prototype[name] = guarded(value, name === "free");
    }
  }
}

/**
 * @param {(...args: unknown[]) => unknown} method
 * @param {boolean} frees
 */
function guarded(method, frees) {
  /**
   * @this {{ __wbg_inst: number }}
   * @param {unknown[]} args
   */
  return function (...args) {
    const ending = panics[this.__wbg_inst];
    if (ending && frees) return;
    if (ending) throw ending;
    try {
      return method.apply(this, args);
    } catch (thrown) {
      throw contain(thrown);
    }
  };
}
