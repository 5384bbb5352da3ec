import type { CoreContent } from "../../pkg/runemason.js";
export type Layer = {
    source: string;
    text: string;
    url?: URL;
};
/** @import { CoreContent } from "../../pkg/runemason.js" */
/** @typedef {{ source: string, text: string, url?: URL }} Layer */
/** The key of an option that callers of the package cannot give: a `LayerCache` or `FixedLayers`. */
export declare const LAYER_CACHE: unique symbol;
/**
 * @param {CoreContent} under
 * @param {Layer[]} layers
 * @param {number} manifests How many of them, from the first, are baked overlays.
 */
export declare function lay(under: CoreContent, layers: Layer[], manifests: number): CoreContent;
/** For layers that never change, which it reads once. */
export declare class FixedLayers {
    #private;
    /** @type {typeof lay} */
    lay(under: CoreContent, layers: Layer[], manifests: number): CoreContent;
}
/** Keeps all but the last layer read, so that an edit of that one does not pay for a mesh or an atlas before it. */
export declare class LayerCache {
    #private;
    /** @type {typeof lay} */
    lay(under: CoreContent, layers: Layer[], manifests: number): CoreContent;
    free(): void;
}
