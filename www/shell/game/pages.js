// Loads the atlas pages that a game's overlays name.

import { ATLAS_SOURCE, isAtlas } from "../atlas.js";
import { download } from "../download.js";
import { LimitError, LoadError } from "../errors.js";
import { enlarge, previewUrls } from "./previews.js";

/** @import { PageInfo } from "../../../pkg/runemason.js" */

/** The baker makes none larger, and every WebGL2 device takes this. */
const MAX_PAGE_SIDE = 2048;
/** Full pages to this count take 2 GB of the GPU's memory. */
const MAX_PAGES = 128;

/**
 * Literal URLs are what bundlers look for.
 * @returns {Record<string, Record<string, URL>>} By manifest and file.
 */
export const builtInPageUrls = () => ({
  "overlays/overlays.json": {
    "overlays-0.png": new URL("../../assets/overlays/overlays-0.png", import.meta.url),
  },
  "effects/overlays.json": {
    "effects-0.png": new URL("../../assets/effects/effects-0.png", import.meta.url),
    "effects-1.png": new URL("../../assets/effects/effects-1.png", import.meta.url),
  },
});

/** @typedef {import("./late-pages.js").Page & { bytes: number, name: string }} Picture */

/** @type {Map<string, Promise<Picture>>} The built-in pages, by URL. */
const shared = new Map();
/** @type {Map<string, Promise<Picture>>} What a running game starts on: a page's preview, until the page has come. */
const atHand = new Map();
/** @type {WeakMap<Blob, Promise<Picture>>} */
const held = new WeakMap();

/**
 * Starts on the built-in pages, so that they come down beside the wasm. Failures are told by `loadPages`.
 * @param {boolean} takesPreviews
 */
export function preloadPages(takesPreviews) {
  for (const [file, url] of Object.values(builtInPageUrls()).flatMap(Object.entries)) {
    if (takesPreviews) pictureAtHand(url, file);
    else sharedPicture(url);
  }
}

/**
 * @param {PageInfo[]} pages
 * @param {{
 *   overlays: unknown, atlases?: Record<string, Record<string, Blob>>, takesPreviews: boolean, signal?: AbortSignal,
 *   onLoaded: (bytes: number) => void,
 * }} options
 * @returns {Promise<import("./late-pages.js").Page[]>}
 */
export function loadPages(pages, { overlays, atlases = {}, takesPreviews, signal, onLoaded }) {
  if (pages.length > MAX_PAGES) {
    throw new LimitError(`The overlays use ${pages.length} atlas pages, and the limit is ${MAX_PAGES}. Bake fewer.`);
  }
  const builtIn = builtInPageUrls();
  const find = (/** @type {string} */ source, /** @type {string} */ file) => {
    if (source in builtIn) {
      return takesPreviews ? pictureAtHand(builtIn[source][file], file) : sharedPicture(builtIn[source][file]);
    }
    if (Object.hasOwn(atlases, source)) return heldPicture(atlases[source], file);
    if (source === ATLAS_SOURCE && isAtlas(overlays)) return heldPicture(overlays.pages, file);
    // The core knows any other manifest by its URL.
    return picture(new URL(encodeURIComponent(file), besideManifest(source)), { signal });
  };
  const load = async (/** @type {PageInfo} */ { source, file, size: [width, height] }) => {
    const { bitmap, bytes, name, loadFull } = await find(source, file);
    const found = `${name} is ${bitmap.width} x ${bitmap.height} pixels`;
    if (bitmap.width < width || bitmap.height < height) {
      throw new LoadError(`${found}, but ${source} has sprites out to ${width} x ${height}. Bake them again.`);
    }
    if (Math.max(bitmap.width, bitmap.height) > MAX_PAGE_SIDE) {
      throw new LoadError(`${found}, and a page may have ${MAX_PAGE_SIDE} on a side.`);
    }
    onLoaded(bytes);
    return { bitmap, loadFull };
  };
  return Promise.all(pages.map(load));
}

/** @param {string} manifest */
export function besideManifest(manifest) {
  if (!/^(blob|data):/.test(manifest)) return manifest;
  throw new LoadError(
    `No page can lie beside ${manifest.slice(0, 80)}. Serve the baked folder, or give { manifest, pages }.`,
  );
}

/**
 * @param {URL} url
 * @param {RequestPriority} [priority]
 */
function sharedPicture(url, priority) {
  return once(shared, url, async () => {
    const full = await picture(url, { priority });
    atHand.set(url.href, Promise.resolve(full));
    return full;
  });
}

/**
 * @param {URL} url A built-in page's.
 * @param {string} file
 */
function pictureAtHand(url, file) {
  return once(atHand, url, async () => {
    try {
      const preview = await picture(previewUrls()[file]);
      const loadFull = async () => (await sharedPicture(url, "low")).bitmap;
      return { ...preview, bitmap: await enlarge(preview.bitmap), loadFull };
    } catch {
      // A preview only saves time, so a host or a browser that cannot give it still plays.
      return sharedPicture(url);
    }
  });
}

/**
 * A load that fails is tried again by the next to ask.
 * @param {Map<string, Promise<Picture>>} loads
 * @param {URL} url
 * @param {() => Promise<Picture>} load
 */
function once(loads, { href }, load) {
  let loading = loads.get(href);
  if (!loading) {
    loading = load();
    loading.catch(() => loads.delete(href));
    loads.set(href, loading);
  }
  return loading;
}

/**
 * @param {Record<string, Blob>} pages
 * @param {string} name
 */
function heldPicture(pages, name) {
  if (!Object.hasOwn(pages, name)) throw new LoadError(`The atlas lacks its page ${name}.`);
  const decoding = held.get(pages[name]) ?? decode(pages[name], name);
  held.set(pages[name], decoding);
  return decoding;
}

/**
 * @param {URL} url
 * @param {{ signal?: AbortSignal, priority?: RequestPriority }} [options]
 */
async function picture(url, options) {
  return decode(new Blob([await download(url, options)]), url.href);
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<Picture>}
 */
async function decode(file, name) {
  try {
    // Colours stay as baked. Multiplying by alpha keeps the colour of clear pixels out of the edges when zoomed.
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none", premultiplyAlpha: "premultiply" });
    return { bitmap, bytes: file.size, name };
  } catch (cause) {
    throw new LoadError(`${name} is not a picture that this browser can read.`, { cause });
  }
}
