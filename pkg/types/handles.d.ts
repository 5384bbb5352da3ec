import type { CoreWorld } from "../../pkg/runemason.js";
/** @import { CoreWorld } from "../../pkg/runemason.js" */
/** @type {WeakMap<object, CoreWorld>} */
export declare const cores: WeakMap<object, CoreWorld>;
/** @type {WeakMap<object, import("./net/link.js").Link>} */
export declare const links: WeakMap<object, import("./net/link.js").Link>;
/** @type {WeakMap<object, (error: import("./errors.js").RulesError | import("./errors.js").ContentError) => boolean>} For a game's world. It says whether anyone heard. */
export declare const errorListeners: WeakMap<object, (error: import("./errors.js").RulesError | import("./errors.js").ContentError) => boolean>;
/** @type {WeakMap<CoreWorld, import("./assets/pack-files.js").PackFiles>} For a world whose packs name files. */
export declare const packFiles: WeakMap<CoreWorld, import("./assets/pack-files.js").PackFiles>;
/** @type {WeakMap<CoreWorld, unknown>} The option `overlays`, whose pages may be in memory. */
export declare const givenOverlays: WeakMap<CoreWorld, unknown>;
/** @param {object} world */
export declare function coreOf(world: object): CoreWorld;
/**
 * Gives a helper for a world's present core, and a new one once a restart has changed that. The collector frees them.
 * @template T
 * @param {object} world
 * @param {() => T} make
 * @returns {() => T}
 */
export declare function beside<T>(world: object, make: () => T): () => T;
