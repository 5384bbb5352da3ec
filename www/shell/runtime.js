// Loads the wasm and the built-in content once, however many worlds ask and whenever they do.

import init, { addLatePart, CoreContent, wasmMemory } from "../../pkg/runemason.js";
import { contentUrl, figuresUrl, lateWasmUrl, manifestUrls, wasmUrl } from "./builtin.js";
import { guardCore, onPanic } from "./crashes.js";
import { download, downloadText, locate } from "./download.js";
import { callCore, LoadError } from "./errors.js";

/** @typedef {string | URL | BufferSource | WebAssembly.Module} WasmSource */
/** @typedef {{ loaded: number, total: number }} Progress Bytes so far, out of those known of so far. */
/**
 * How much of the built-in content there is: only the overlays; all but the shapes that can come later; or the whole.
 * @typedef {"overlays" | "first" | "whole"} Extent
 */
/** @typedef {{ builtIn: CoreContent, extent: Extent, memory: WebAssembly.Memory }} Runtime */
/** @typedef {{ source: string, text: string }} File */

/** @type {Set<(progress: Progress) => void>} */
const watchers = new Set();
/** @type {Map<string, Progress>} By file. */
const counts = new Map();
/** @type {Map<Extent, Runtime>} The texts are kept, so one can be made again with no download. */
const runtimes = new Map();
const loadWasm = shared(instantiate);
const loadLateWasm = shared(instantiateLate);
const loadManifests = shared(() => downloadAll(manifestUrls()));
const loadFirst = shared(() => downloadCompiled(contentUrl()));
const loadFigures = shared(() => downloadCompiled(figuresUrl()));

guardCore();
onPanic(() => runtimes.clear());

/**
 * An abort ends only this caller's wait; the download goes on for the others.
 * @param {{ wasm?: WasmSource, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @param {{ extent?: Extent | Promise<Extent>, wantsLateCode?: boolean }} [needs] Packs and saves need the late code.
 * @returns {Promise<Runtime>}
 */
export async function loadRuntime({ wasm, signal, onProgress }, { extent = "first", wantsLateCode = false } = {}) {
  signal?.throwIfAborted();
  const [started, wanted] = [loadWasm(wasm ?? wasmUrl()), Promise.resolve(extent)];
  const loading = Promise.all([
    wanted,
    loadManifests(),
    wanted.then((it) => (it === "overlays" ? [] : loadFirst())),
    wanted.then((it) => (it === "whole" ? loadFigures() : [])),
    started,
    wantsLateCode && loadLateWasm(started),
  ]);
  const waiting = new AbortController();
  /** @type {Promise<never>} */
  const aborted = new Promise((_, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
  });
  // Queued, so that a listener that throws cannot fail a download that others share.
  const watcher = (/** @type {Progress} */ progress) => queueMicrotask(() => onProgress?.(progress));
  watchers.add(watcher);
  try {
    const [extent, manifests, first, figures] = await Promise.race([loading, aborted]);
    if (extent === "overlays") return runtimeOf(extent, manifests, []);
    const base = runtimeOf("first", manifests, first);
    return extent === "first" ? base : runtimeOf(extent, [], figures, base.builtIn);
  } finally {
    waiting.abort();
    watchers.delete(watcher);
  }
}

/**
 * For a room, whose network code is in the wasm's late part.
 * @param {WasmSource} [wasm]
 */
export function loadLateCode(wasm) {
  return loadLateWasm(loadWasm(wasm ?? wasmUrl()));
}

/**
 * Makes all callers share the first one's load. After a failure, the next tries afresh.
 * @template {unknown[]} Given
 * @template T
 * @param {(...given: Given) => Promise<T>} load
 */
function shared(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return (/** @type {Given} */ ...given) => {
    loading ??= load(...given).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/**
 * @param {Record<string, URL>} urls
 * @returns {Promise<File[]>}
 */
function downloadAll(urls) {
  return Promise.all(
    Object.entries(urls).map(async ([source, url]) => ({
      source,
      text: await downloadText(url, { onBytes: counterFor(source) }),
    })),
  );
}

/**
 * @param {URL} url Of an object of packs by their sources.
 * @returns {Promise<File[]>}
 */
async function downloadCompiled(url) {
  const text = await downloadText(url, { onBytes: counterFor(url.href) });
  try {
    return Object.entries(JSON.parse(text)).map(([source, pack]) => ({ source, text: JSON.stringify(pack) }));
  } catch (cause) {
    throw new LoadError(`${url} is not Runemason's built-in content.`, { cause });
  }
}

/**
 * @param {Extent} extent
 * @param {File[]} manifests
 * @param {File[]} packs
 * @param {CoreContent} [under]
 */
function runtimeOf(extent, manifests, packs, under) {
  let runtime = runtimes.get(extent);
  if (runtime) return runtime;
  const [base, files] = [under?.share() ?? new CoreContent(), [...manifests, ...packs]];
  const [sources, texts] = [files.map(({ source }) => source), files.map(({ text }) => text)];
  try {
    const builtIn = callCore(() => base.addCompiled(sources, texts, manifests.length));
    runtime = { builtIn, extent, memory: wasmMemory() };
  } finally {
    base.free();
  }
  runtimes.set(extent, runtime);
  return runtime;
}

/** @param {Promise<unknown>} started The first part's start. */
async function instantiateLate(started) {
  const url = lateWasmUrl();
  const [binary] = await Promise.all([download(url, { onBytes: counterFor("late") }), started]);
  try {
    addLatePart(await WebAssembly.compile(binary));
  } catch (cause) {
    throw new LoadError(`${url} is not the rest of this WebAssembly module: ${Object(cause).message}`, { cause });
  }
}

/** @param {WasmSource} wasm */
async function instantiate(wasm) {
  const url = typeof wasm === "string" || wasm instanceof URL ? await locate(wasm) : undefined;
  const binary = url ? await download(url, { onBytes: counterFor("wasm") }) : wasm;
  try {
    return await init({ module_or_path: binary });
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new LoadError(
      `${url ?? "The wasm option"} is not Runemason's WebAssembly module, or needs a newer browser: ${reason}`,
      { cause },
    );
  }
}

/**
 * Counts a file's bytes, and tells the watchers the sum of all files.
 * @param {string} file
 * @returns {import("./download.js").OnBytes}
 */
function counterFor(file) {
  return (loaded, announced) => {
    // A compressed response announces fewer bytes than it gives.
    counts.set(file, { loaded, total: Math.max(loaded, announced) });
    const sum = { loaded: 0, total: 0 };
    for (const count of counts.values()) {
      sum.loaded += count.loaded;
      sum.total += count.total;
    }
    for (const watcher of watchers) watcher({ ...sum });
  };
}
