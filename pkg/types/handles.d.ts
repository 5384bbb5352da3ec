import type { CoreWorld } from "../../pkg/runemason.js";
/** @import { CoreWorld } from "../../pkg/runemason.js" */
/** @type {WeakMap<object, CoreWorld>} */
export declare const cores: WeakMap<object, CoreWorld>;
/** @type {WeakMap<object, import("./net/link.js").Link>} */
export declare const links: WeakMap<object, import("./net/link.js").Link>;
/** @param {object} world */
export declare function coreOf(world: object): CoreWorld;
