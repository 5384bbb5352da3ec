// Loads the atlas pages that a game's overlays name.

import { download } from "../download.js";
import { LimitError, LoadError } from "../errors.js";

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

/** @typedef {{ bitmap: ImageBitmap, bytes: number }} Picture */

/** @type {Map<string, Promise<Picture>>} */
const shared = new Map();

/** Starts on the built-in pages, so that they come down beside the wasm. Failures are told by `loadPages`. */
export function preloadPages() {
  for (const url of Object.values(builtInPageUrls()).flatMap(Object.values)) sharedPicture(url);
}

/**
 * @param {PageInfo[]} pages
 * @param {{ signal?: AbortSignal, onLoaded: (bytes: number) => void }} options
 * @returns {Promise<ImageBitmap[]>}
 */
export function loadPages(pages, { signal, onLoaded }) {
  if (pages.length > MAX_PAGES) {
    throw new LimitError(`The overlays use ${pages.length} atlas pages, and the limit is ${MAX_PAGES}. Bake fewer.`);
  }
  const builtIn = builtInPageUrls();
  const load = async (/** @type {PageInfo} */ { source, file, size: [width, height] }) => {
    // The core knows a caller's manifest by its URL.
    const url = builtIn[source]?.[file] ?? new URL(encodeURIComponent(file), besideManifest(source));
    const { bitmap, bytes } = await (source in builtIn ? sharedPicture(url) : picture(url, signal));
    const found = `${url} is ${bitmap.width} x ${bitmap.height} pixels`;
    if (bitmap.width < width || bitmap.height < height) {
      throw new LoadError(`${found}, but ${source} has sprites out to ${width} x ${height}. Bake them again.`);
    }
    if (Math.max(bitmap.width, bitmap.height) > MAX_PAGE_SIDE) {
      throw new LoadError(`${found}, and a page may have ${MAX_PAGE_SIDE} on a side.`);
    }
    onLoaded(bytes);
    return bitmap;
  };
  return Promise.all(pages.map(load));
}

/** @param {string} manifest */
function besideManifest(manifest) {
  if (!/^(blob|data):/.test(manifest)) return manifest;
  throw new LoadError(`No page can lie beside ${manifest.slice(0, 80)}. Serve the baked folder, and give its URL.`);
}

/** @param {URL} url */
function sharedPicture(url) {
  let loading = shared.get(url.href);
  if (!loading) {
    loading = picture(url);
    loading.catch(() => shared.delete(url.href));
    shared.set(url.href, loading);
  }
  return loading;
}

/**
 * @param {URL} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<Picture>}
 */
async function picture(url, signal) {
  const file = new Blob([await download(url, { signal })]);
  try {
    // Colours stay as baked. Multiplying by alpha keeps the colour of clear pixels out of the edges when zoomed.
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none", premultiplyAlpha: "premultiply" });
    return { bitmap, bytes: file.size };
  } catch (cause) {
    throw new LoadError(`${url} is not a picture that this browser can read.`, { cause });
  }
}
