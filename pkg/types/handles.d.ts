import type { CoreWorld } from "../../pkg/runemason.js";
/** @import { CoreWorld } from "../../pkg/runemason.js" */
/** @type {WeakMap<object, CoreWorld>} */
export declare const cores: WeakMap<object, CoreWorld>;
/** @param {object} world */
export declare function coreOf(world: object): CoreWorld;
