import type { CoreWorld } from "../../pkg/runemason.js";
/** @import { CoreWorld } from "../../pkg/runemason.js" */
/** @type {WeakMap<object, CoreWorld>} */
export declare const cores: WeakMap<object, CoreWorld>;
/** @type {WeakMap<object, import("./net/link.js").Link>} */
export declare const links: WeakMap<object, import("./net/link.js").Link>;
/** @type {WeakMap<object, (error: import("./errors.js").RulesError) => boolean>} For a game's world. It says whether anyone heard. */
export declare const errorListeners: WeakMap<object, (error: import("./errors.js").RulesError) => boolean>;
/** @param {object} world */
export declare function coreOf(world: object): CoreWorld;
