// Loads the wasm and the built-in content once, however many worlds ask and whenever they do.

import init, { CoreContent, wasmMemory } from "../../pkg/runemason.js";
import { manifestUrls, packUrls, wasmUrl } from "./builtin.js";
import { guardCore, onPanic } from "./crashes.js";
import { download, downloadText, locate } from "./download.js";
import { callCore, LoadError } from "./errors.js";

/** @typedef {string | URL | BufferSource | WebAssembly.Module} WasmSource */
/** @typedef {{ loaded: number, total: number }} Progress Bytes so far, out of those known of so far. */
/** @typedef {{ builtIn: CoreContent, memory: WebAssembly.Memory }} Runtime */

/** @type {Promise<() => Runtime> | undefined} */
let loading;
/** @type {Set<(progress: Progress) => void>} */
const watchers = new Set();

guardCore();

/**
 * An abort ends only this caller's wait; the download goes on for the others.
 * @param {{ wasm?: WasmSource, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @returns {Promise<Runtime>}
 */
export async function loadRuntime({ wasm, signal, onProgress }) {
  signal?.throwIfAborted();
  if (!loading) {
    loading = start(wasm ?? wasmUrl());
    loading.catch(() => {
      loading = undefined;
    });
  }
  const waiting = new AbortController();
  /** @type {Promise<never>} */
  const aborted = new Promise((_, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
  });
  // Queued, so that a listener that throws cannot fail a download that others share.
  const watcher = (/** @type {Progress} */ progress) => queueMicrotask(() => onProgress?.(progress));
  watchers.add(watcher);
  try {
    return (await Promise.race([loading, aborted]))();
  } finally {
    waiting.abort();
    watchers.delete(watcher);
  }
}

/**
 * The texts are kept, so that a runtime can be made again after a panic with no download.
 * @param {WasmSource} wasm
 */
async function start(wasm) {
  const manifests = Object.entries(manifestUrls());
  const files = [...manifests, ...Object.entries(packUrls())];
  const counterFor = progressCounters();
  const [, ...texts] = await Promise.all([
    instantiate(wasm, counterFor()),
    ...files.map(([, url]) => downloadText(url, { onBytes: counterFor() })),
  ]);
  const sources = files.map(([source]) => source);
  /** @type {Runtime | undefined} */
  let runtime = newRuntime(sources, texts, manifests.length);
  onPanic(() => {
    runtime = undefined;
  });
  return () => {
    runtime ??= newRuntime(sources, texts, manifests.length);
    return runtime;
  };
}

/**
 * @param {string[]} sources
 * @param {string[]} texts
 * @param {number} manifests
 * @returns {Runtime}
 */
function newRuntime(sources, texts, manifests) {
  const empty = new CoreContent();
  try {
    return { builtIn: callCore(() => empty.with(sources, texts, manifests)), memory: wasmMemory() };
  } finally {
    empty.free();
  }
}

/** @type {Promise<unknown>} */
let lastInstantiation = Promise.resolve();

/**
 * @param {WasmSource} wasm
 * @param {import("./download.js").OnBytes} onBytes
 */
async function instantiate(wasm, onBytes) {
  const url = typeof wasm === "string" || wasm instanceof URL ? await locate(wasm) : undefined;
  const binary = url ? await download(url, { onBytes }) : wasm;
  // A load that failed on another file may still be in `init`, which must not run twice at once.
  const instantiation = lastInstantiation.then(() => init({ module_or_path: binary }));
  lastInstantiation = instantiation.catch(() => {});
  try {
    return await instantiation;
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new LoadError(
      `${url ?? "The wasm option"} is not Runemason's WebAssembly module, or needs a newer browser: ${reason}`,
      { cause },
    );
  }
}

/** Gives a counter for each file, and tells the watchers the sum of them all. */
function progressCounters() {
  const sum = { loaded: 0, total: 0 };
  return () => {
    const own = { loaded: 0, total: 0 };
    return (/** @type {number} */ loaded, /** @type {number} */ announced) => {
      // A compressed response announces fewer bytes than it gives.
      const total = Math.max(loaded, announced);
      sum.loaded += loaded - own.loaded;
      sum.total += total - own.total;
      Object.assign(own, { loaded, total });
      for (const watcher of watchers) watcher({ ...sum });
    };
  };
}
