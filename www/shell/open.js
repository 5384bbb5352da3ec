// Makes the core's world from a caller's options.

import { CoreWorld } from "../../pkg/runemason.js";
import { expect, toJson } from "./arguments.js";
import { ATLAS_SOURCE, isAtlas } from "./atlas.js";
import { downloadText, locate, unlessAborted } from "./download.js";
import { callCore } from "./errors.js";
import { givenOverlays, packFiles } from "./handles.js";
import { LAYER_CACHE, lay } from "./layers.js";
import { checkRules } from "./rules/form.js";
import { loadRuntime } from "./runtime.js";

/** @typedef {object | string | URL} Pack A content pack, or its URL, or in Node its path. */
/** @typedef {import("./assets/file.js").GivenFiles} GivenFiles */

/**
 * @typedef {object} WorldOptions
 * @property {number} [seed] A whole number; 0 by default.
 * @property {number | string} [level] From 1 to 136, or a name: `"flat"` by default. `"none"` draws only actors and effects.
 * @property {string} [mode] A game whose rules are built in: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
 * @property {string | null} [game] One of the content's `games`. By default, the only one that the packs have. `null` plays none.
 * @property {import("./rules/form.js").Rules<any>} [rules] The game's own rules, alone or over a mode's.
 * @property {Pack | readonly Pack[]} [content] Packs laid over the built-in content, by id.
 * @property {string | URL | import("./atlas.js").AtlasOption} [overlays] A baked `overlays.json` laid over the built-in
 *   one: its URL, a path in Node, or the atlas itself.
 * @property {GivenFiles | readonly GivenFiles[]} [files] Stands in for the folder of the packs that have no URL or path.
 *   A list has one for each of `content`, and then those packs read nothing else.
 * @property {import("../../pkg/runemason.js").OverlayTiming} [overlayTiming] `"perSecond"` by default.
 * @property {Uint8Array | ArrayBuffer} [save] Bytes from `world.save()`, which hold their own mode, level, seed and timing.
 * @property {AbortSignal} [signal]
 * @property {(progress: import("./runtime.js").Progress) => void} [onProgress]
 * @property {import("./runtime.js").WasmSource} [wasm] The binary's URL or bytes. The first to load serves every world.
 */

export const WORLD_OPTIONS = [
  "seed",
  "level",
  "mode",
  "game",
  "rules",
  "content",
  "files",
  "overlays",
  "overlayTiming",
  "save",
  "signal",
  "onProgress",
  "wasm",
];

/** The key of an option that callers of the package cannot give: a function that may refuse each of the packs' files. */
export const FILE_GUARD = Symbol("file guard");
/** What faults call the rules that were read from the packs' files. */
const MEASURED_SOURCE = "the packs' files";

/**
 * @typedef {WorldOptions & {
 *   [LAYER_CACHE]?: { lay: typeof lay }, [FILE_GUARD]?: (url: URL, pack: URL) => Promise<void> | void,
 * }} OpenOptions
 */

/** @param {OpenOptions} options */
export async function openCore(options) {
  const { seed = 0, mode, game, rules, level, overlayTiming = "perSecond", save } = options;
  expect(Number.isSafeInteger(seed), "seed: should be a whole number.");
  expect(mode === undefined || typeof mode === "string", `mode: should be a mode's name, such as "campaign".`);
  expect(game === undefined || game === null || typeof game === "string", "game: should be a game's name, or null.");
  expect(mode === undefined || game === undefined, "Give only one of mode and game.");
  if (rules !== undefined) checkRules(rules);
  const levelName = level === undefined ? level : nameOfLevel(level, "level");

  expect(
    save === undefined || ArrayBuffer.isView(save) || save instanceof ArrayBuffer,
    "save: should be a Uint8Array.",
  );

  const { content, runtime, files } = await openContent(options);
  try {
    const core = callCore(() => {
      if (save) return CoreWorld.load(content, bytesOf(save));
      return new CoreWorld(content, mode, game === null ? "" : game, levelName, seed, String(overlayTiming));
    });
    if (files) packFiles.set(core, files);
    givenOverlays.set(core, options.overlays);
    return { core, runtime };
  } catch (error) {
    files?.store.release();
    throw error;
  } finally {
    content.free();
  }
}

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
  const [runtime, ...layers] = await Promise.all([
    loadRuntime({ ...options, onProgress: report }),
    ...manifests.map((manifest) => readLayer(manifest, ATLAS_SOURCE, signal)),
    ...[packs].flat().map((pack, index) => readLayer(pack, `content[${index}]`, signal)),
  ]);
  signal?.throwIfAborted();

  const content = (options[LAYER_CACHE] ?? { lay }).lay(runtime.builtIn, layers, manifests.length);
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
 * The core takes a level's number as text.
 * @param {number | string} level
 * @param {string} what
 */
export function nameOfLevel(level, what) {
  expect(
    typeof level === "string" || Number.isSafeInteger(level),
    `${what}: should be a level's number or its name, such as 1 or "flat".`,
  );
  return String(level);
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
 * @param {unknown} value
 * @returns {value is string | URL}
 */
function isPlace(value) {
  return typeof value === "string" || value instanceof URL;
}

/** @param {ArrayBufferView | ArrayBuffer} data */
function bytesOf(data) {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}
