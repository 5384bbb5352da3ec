// Lays a caller's files over the built-in content.

import { ContentError, callCore } from "./errors.js";

/** @import { CoreContent } from "../../pkg/runemason.js" */

/** @typedef {{ source: string, text: string, url?: URL }} Layer */

/** The key of an option that callers of the package cannot give: a `LayerCache` or `FixedLayers`. */
export const LAYER_CACHE = Symbol("layer cache");

/**
 * @param {CoreContent} under
 * @param {Layer[]} layers
 * @param {number} manifests How many of them, from the first, are baked overlays.
 */
export function lay(under, layers, manifests) {
  if (layers.length === 0) return under.share();
  const [sources, texts] = [layers.map(({ source }) => source), layers.map(({ text }) => text)];
  return callCore(() => under.with(sources, texts, manifests));
}

/** For layers that never change, which it reads once. */
export class FixedLayers {
  /** @type {WeakMap<CoreContent, CoreContent>} By the built-in content, which is made anew after a panic. */
  #laid = new WeakMap();

  /** @type {typeof lay} */
  lay(under, layers, manifests) {
    const laid = this.#laid.get(under) ?? lay(under, layers, manifests);
    this.#laid.set(under, laid);
    return lay(laid, [], 0);
  }
}

/** Keeps all but the last layer read, so that an edit of that one does not pay for a mesh or an atlas before it. */
export class LayerCache {
  /** @type {Layer[]} */
  #layers = [];
  /** @type {CoreContent | undefined} Nothing if they do not load without the last. */
  #content;
  /** @type {CoreContent | undefined} */
  #under;

  /** @type {typeof lay} */
  lay(under, layers, manifests) {
    if (layers.length <= Math.max(1, manifests)) return lay(under, layers, manifests);
    const earlier = layers.slice(0, -1);
    const isKept = (/** @type {Layer} */ { source, text }, /** @type {number} */ index) =>
      source === this.#layers[index].source && text === this.#layers[index].text;
    if (under !== this.#under || earlier.length !== this.#layers.length || !earlier.every(isKept)) {
      this.free();
      [this.#under, this.#layers] = [under, earlier];
      try {
        this.#content = lay(under, earlier, manifests);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
      }
    }
    return this.#content ? lay(this.#content, layers.slice(-1), 0) : lay(under, layers, manifests);
  }

  free() {
    this.#content?.free();
    this.#content = undefined;
    this.#layers = [];
  }
}
