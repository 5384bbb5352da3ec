// Ties each public world to its core, and each room to what a game needs of it, out of callers' reach.

import { DestroyedError } from "./errors.js";

/** @import { CoreWorld } from "../../pkg/runemason.js" */

/** @type {WeakMap<object, CoreWorld>} */
export const cores = new WeakMap();

/** @type {WeakMap<object, import("./net/link.js").Link>} */
export const links = new WeakMap();

/** @type {WeakMap<object, (error: import("./errors.js").RulesError | import("./errors.js").ContentError) => boolean>} For a game's world. It says whether anyone heard. */
export const errorListeners = new WeakMap();

/** @type {WeakMap<CoreWorld, import("./assets/pack-files.js").PackFiles>} For a world whose packs name files. */
export const packFiles = new WeakMap();

/** @type {WeakMap<CoreWorld, unknown>} The option `overlays`, whose pages may be in memory. */
export const givenOverlays = new WeakMap();

/** @param {object} world */
export function coreOf(world) {
  const core = cores.get(world);
  if (!core) throw new DestroyedError("This world has been destroyed.");
  return core;
}

/**
 * Gives a helper for a world's present core, and a new one once a restart has changed that. The collector frees them.
 * @template T
 * @param {object} world
 * @param {() => T} make
 * @returns {() => T}
 */
export function beside(world, make) {
  let [core, helper] = [coreOf(world), make()];
  return () => {
    if (core !== coreOf(world)) [core, helper] = [coreOf(world), make()];
    return helper;
  };
}
