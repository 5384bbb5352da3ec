// Finds every overlay's sprites and the pictures that hold them, for a maker's own renderer.

import { ATLAS_SOURCE, isAtlas } from "./atlas.js";
import { LoadError } from "./errors.js";
import { besideManifest, builtInPageUrls } from "./game/pages.js";

/** @import { Sprite } from "./atlas.js" */

/**
 * @param {[name: string, source: string, frames: number, sprites: Sprite[]][]} listed By the core.
 * @param {unknown} overlays The world's option.
 * @param {import("./assets/pack-files.js").PackFiles} [files]
 */
export async function findSprites(listed, overlays, files) {
  const builtIn = builtInPageUrls();
  /** @type {Map<Blob, string>} */
  const urls = new Map();
  const held = (/** @type {Record<string, Blob>} */ pages, /** @type {string} */ file) => {
    if (!Object.hasOwn(pages, file)) throw new LoadError(`The atlas lacks its page ${file}.`);
    const url = urls.get(pages[file]) ?? URL.createObjectURL(pages[file]);
    urls.set(pages[file], url);
    return url;
  };
  const find = (/** @type {string} */ source, /** @type {string} */ file) => {
    if (Object.hasOwn(builtIn, source)) return builtIn[source][file].href;
    if (source === ATLAS_SOURCE && isAtlas(overlays)) return held(overlays.pages, file);
    return new URL(encodeURIComponent(file), besideManifest(source)).href;
  };

  const all = listed.map(([name, source, frames, sprites]) => [
    name,
    byDirection(sprites, frames, (file) => find(source, file)),
  ]);
  // The core has no pictures for the packs' own overlays.
  const baked = files && (await (await import("./assets/looks.js")).readOverlays(files));
  if (baked) {
    for (const [name, { frames, sprites }] of Object.entries(baked.manifest.overlays)) {
      all.push([name, byDirection(sprites, frames, (file) => held(baked.pages, file))]);
    }
  }
  return /** @type {Record<string, Sprite[][]>} */ (Object.fromEntries(all));
}

/**
 * @param {Sprite[]} sprites
 * @param {number} frames
 * @param {(file: string) => string} urlOf
 */
function byDirection(sprites, frames, urlOf) {
  const found = sprites.map((sprite) => ({ ...sprite, page: urlOf(sprite.page) }));
  return Array.from({ length: found.length / frames }, (_, at) => found.slice(at * frames, (at + 1) * frames));
}
