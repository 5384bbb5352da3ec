// Reads a caller's packs and overlays, and lays them over the built-in content.

import { expect, toJson } from "./arguments.js";
import { ATLAS_SOURCE, isAtlas } from "./atlas.js";
import { downloadText, locate, unlessAborted } from "./download.js";
import { LAYER_CACHE, lay } from "./layers.js";
import { loadRuntime } from "./runtime.js";

/** @import { Pack, WorldOptions } from "./open.js" */

/** The key of an option that callers of the package cannot give: a function that may refuse each of the packs' files. */
export const FILE_GUARD = Symbol("file guard");
/** What faults call the rules that were read from the packs' files. */
const MEASURED_SOURCE = "the packs' files";

/**
 * @typedef {WorldOptions & {
 *   [LAYER_CACHE]?: { lay: typeof lay }, [FILE_GUARD]?: (url: URL, pack: URL) => Promise<void> | void,
 * }} OpenOptions
 */

/**
 * Lays a caller's content over the built-in, with the rules that are in its files. The caller frees it. The core knows a
 * caller's overlays by their URL, if they have one.
 * @param {OpenOptions} options
 * @param {(warning: string) => void} [warn]
 */
export async function openContent(options, warn = (warning) => console.warn(`Runemason: ${warning}`)) {
  const { content: packs = [], files: given = {}, overlays, signal, onProgress } = options;
  expect(
    overlays === undefined || isPlace(overlays) || isAtlas(overlays),
    "overlays: should be the URL or path of an overlays.json, or { manifest, pages } with a Blob for each page.",
  );
  const isFile = (/** @type {unknown} */ file) => file instanceof Blob || file instanceof Uint8Array || isPlace(file);
  const isFolder = (/** @type {unknown} */ folder) =>
    Object.getPrototypeOf(Object(folder)) === Object.prototype && Object.values(folder ?? [null]).every(isFile);
  expect(
    [given].flat().every(isFolder),
    "files: should be an object with a Blob, a Uint8Array or a URL for each path, or a list of one for each pack.",
  );
  expect(signal === undefined || typeof signal?.throwIfAborted === "function", "signal: should be an AbortSignal.");
  expect(onProgress === undefined || typeof onProgress === "function", "onProgress: should be a function.");

  const progress = { loaded: 0, total: 0 };
  const report = (/** @type {typeof progress} */ now) => onProgress?.({ ...Object.assign(progress, now) });
  const manifests = overlays === undefined ? [] : [isAtlas(overlays) ? overlays.manifest : await locate(overlays)];
  signal?.throwIfAborted();
  const reading = Promise.all([packs].flat().map((pack, index) => readLayer(pack, `content[${index}]`, signal)));
  const hasLayers = manifests.length + [packs].flat().length > 0;
  // Packs may extend any built-in shape.
  const extent = reading.then(
    (read) => (read.some(dropsBuiltIn) ? "overlays" : hasLayers ? "whole" : "first"),
    () => /** @type {const} */ ("overlays"),
  );
  const [runtime, ...read] = await Promise.all([
    loadRuntime({ ...options, onProgress: report }, { extent, wantsLateCode: hasLayers || !!options.save }),
    ...manifests.map((manifest) => readLayer(manifest, ATLAS_SOURCE, signal)),
    reading,
  ]);
  const layers = read.flat();
  signal?.throwIfAborted();

  const content = (options[LAYER_CACHE] ?? { lay }).lay(runtime.builtIn, layers, manifests.length);
  if (!hasLayers) return { content, runtime };
  content.warnings().forEach((warning) => void warn(warning));
  const named = content.namedFiles();
  if (named === undefined) return { content, runtime };
  let files;
  try {
    const { PackFiles } = await import("./assets/pack-files.js");
    const place = { page: await locate("./"), files: given, guard: options[FILE_GUARD] };
    files = new PackFiles(named, layers.slice(manifests.length), place);
    files.store.onBytes = (loaded, total) =>
      queueMicrotask(() => report({ loaded: progress.loaded + loaded, total: progress.total + total }));
    const measured = await unlessAborted(files.measure(), signal);
    const added = measured === undefined ? [] : [{ source: MEASURED_SOURCE, text: measured }];
    return { content: lay(content, added, 0), runtime, files, measured };
  } catch (error) {
    files?.store.release();
    throw error;
  } finally {
    content.free();
  }
}

/**
 * @param {Pack} layer
 * @param {string} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./layers.js").Layer>}
 */
async function readLayer(layer, name, signal) {
  if (!isPlace(layer)) return { source: name, text: toJson(layer, name) };
  if (typeof layer === "string" && layer.trimStart().startsWith("{")) return { source: name, text: layer.trim() };
  const url = await locate(layer);
  return {
    source: url.href,
    url: /^(blob|data):/.test(url.href) ? undefined : url,
    text: await downloadText(url, { signal }),
  };
}

/**
 * Faults are left for the core to tell.
 * @param {import("./layers.js").Layer} pack
 */
function dropsBuiltIn({ text }) {
  try {
    // The search spares most packs from being parsed twice.
    return text.includes('"builtIn"') && JSON.parse(text).builtIn === false;
  } catch {
    return false;
  }
}

/**
 * @param {unknown} value
 * @returns {value is string | URL}
 */
function isPlace(value) {
  return typeof value === "string" || value instanceof URL;
}
