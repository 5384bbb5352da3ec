// Makes the rooms' worlds. The host's files are read once, and every room shares the content that they make.
import { join } from "node:path";
import { ScriptError } from "../scripts/lib/shell.js";
import { downloadText, locate } from "../www/shell/download.js";
import { RunemasonError } from "../www/shell/errors.js";
import { LAYER_CACHE, LayerCache, lay } from "../www/shell/layers.js";
import { openCore } from "../www/shell/open.js";

/** @import { CoreContent } from "../pkg/runemason.js" */

/** The layers never change here. */
class HostContent extends LayerCache {
  /** @type {WeakMap<CoreContent, CoreContent>} By the built-in content, which is made anew after a panic. */
  #laid = new WeakMap();

  /** @type {typeof lay} */
  lay(under, layers, manifests) {
    const laid = this.#laid.get(under) ?? lay(under, layers, manifests);
    this.#laid.set(under, laid);
    return lay(laid, [], 0);
  }
}

/** @param {import("./server.js").Settings} settings */
export async function loadWorlds({ packs, overlays }) {
  try {
    const manifest = overlays && (await downloadText(await locate(join(overlays, "overlays.json"))));
    const shared = {
      content: packs,
      overlays: manifest === undefined ? undefined : { manifest, pages: {} },
      [LAYER_CACHE]: new HostContent(),
    };
    const open = (/** @type {import("../www/shell/open.js").WorldOptions} */ setup) =>
      openCore({ ...setup, ...shared });
    (await open({})).core.free();
    return open;
  } catch (error) {
    throw error instanceof RunemasonError ? new ScriptError(error.message) : error;
  }
}
