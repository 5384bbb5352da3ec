// Loads the wasm and the built-in content once, however many worlds ask and whenever they do.

import init, { CoreContent, wasmMemory } from "../../pkg/runemason.js";
import { manifestUrls, packUrls, wasmUrl } from "./builtin.js";
import { guardCore, onPanic } from "./crashes.js";
import { download, downloadText, locate } from "./download.js";
import { LoadError } from "./errors.js";
import { lay } from "./layers.js";

/** @typedef {string | URL | BufferSource | WebAssembly.Module} WasmSource */
/** @typedef {{ loaded: number, total: number }} Progress Bytes so far, out of those known of so far. */
/** @typedef {{ builtIn: CoreContent, hasPacks: boolean, memory: WebAssembly.Memory }} Runtime */
/** @typedef {{ source: string, text: string }} File */

/** @type {Set<(progress: Progress) => void>} */
const watchers = new Set();
/** @type {Map<string, Progress>} By file. */
const counts = new Map();
/** @type {Map<boolean, Runtime>} By `hasPacks`. The texts are kept, so one can be made again with no download. */
const runtimes = new Map();
const loadWasm = shared(instantiate);
const loadManifests = shared(() => downloadAll(manifestUrls()));
const loadPacks = shared(() => downloadAll(packUrls()));

guardCore();
onPanic(() => runtimes.clear());

/**
 * An abort ends only this caller's wait; the download goes on for the others.
 * @param {{ wasm?: WasmSource, signal?: AbortSignal, onProgress?: (progress: Progress) => void }} options
 * @param {boolean | Promise<boolean>} [wantsPacks] Without them, the built-in content is only the overlays.
 * @returns {Promise<Runtime>}
 */
export async function loadRuntime({ wasm, signal, onProgress }, wantsPacks = true) {
  signal?.throwIfAborted();
  const loading = Promise.all([
    loadWasm(wasm ?? wasmUrl()),
    loadManifests(),
    Promise.resolve(wantsPacks).then((isWanted) => (isWanted ? loadPacks() : [])),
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
    const [, manifests, packs] = await Promise.race([loading, aborted]);
    return runtimeOf(manifests, packs);
  } finally {
    waiting.abort();
    watchers.delete(watcher);
  }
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
 * @param {File[]} manifests
 * @param {File[]} packs
 */
function runtimeOf(manifests, packs) {
  const hasPacks = packs.length > 0;
  let runtime = runtimes.get(hasPacks);
  if (runtime) return runtime;
  const empty = new CoreContent();
  try {
    runtime = { builtIn: lay(empty, [...manifests, ...packs], manifests.length), hasPacks, memory: wasmMemory() };
  } finally {
    empty.free();
  }
  runtimes.set(hasPacks, runtime);
  return runtime;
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
