// Gets a file's bytes from a URL or, in Node, from a path.

import { LoadError } from "./errors.js";

/** @typedef {(loaded: number, total: number) => void} OnBytes `total` is 0 while it is unknown. */

/**
 * A caller's URL or path as a URL: relative to the page, or in Node to the working directory.
 * @param {string | URL} place
 * @returns {Promise<URL>}
 */
export async function locate(place) {
  if (place instanceof URL) return place;
  if (inNode() && !/^(https?|file|data):/i.test(place)) return (await nodeModule("url")).pathToFileURL(place);
  return new URL(place, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/**
 * @param {URL} url
 * @param {{ signal?: AbortSignal, onBytes?: OnBytes, maxBytes?: number, priority?: RequestPriority }} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(url, { signal, onBytes, maxBytes = Infinity, priority } = {}) {
  const expectFits = (/** @type {number} */ bytes) => {
    if (bytes > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MB`);
  };
  try {
    const local = url.protocol === "file:" && inNode();
    const bytes = local
      ? await readBytes(url, signal, expectFits)
      : await fetchBytes(url, { signal, priority }, (loaded, total) => {
          expectFits(Math.max(loaded, total));
          onBytes?.(loaded, total);
        });
    onBytes?.(bytes.length, bytes.length);
    return bytes;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new LoadError(`Could not load ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * @param {URL} url
 * @param {{ signal?: AbortSignal, onBytes?: OnBytes }} [options]
 */
export async function downloadText(url, options) {
  return new TextDecoder().decode(await download(url, options));
}

/**
 * @param {URL} url
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} expectFits
 */
async function readBytes(url, signal, expectFits) {
  const { readFile, stat } = await nodeModule("fs/promises");
  const stats = await stat(url);
  // Reading a device might never end.
  if (!stats.isFile() && !stats.isFIFO()) throw new Error("it is not a file");
  expectFits(stats.size);
  return readFile(url, { signal });
}

/**
 * @param {URL} url
 * @param {RequestInit} request
 * @param {OnBytes} onBytes It may throw, which ends the download.
 */
async function fetchBytes(url, request, onBytes) {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error("the server answered with an HTML page, so the file is probably not being served");
  }
  const total = Number(response.headers.get("content-length"));
  let loaded = 0;
  /** @type {unknown} A browser would report it as a failure of the network. */
  let refusal;
  const counter = new TransformStream({
    transform(chunk, controller) {
      loaded += chunk.length;
      try {
        onBytes(loaded, total);
      } catch (error) {
        refusal = error;
        throw error;
      }
      controller.enqueue(chunk);
    },
  });
  try {
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw refusal ?? error;
  }
}

/**
 * Shared downloads go on for other games, so an abort ends only the wait.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

function inNode() {
  return typeof globalThis.process?.versions?.node === "string";
}

/**
 * @typedef {{
 *   url: typeof import("node:url"), "fs/promises": typeof import("node:fs/promises"), v8: typeof import("node:v8"),
 * }} NodeModules
 */

/**
 * Imports one of Node's modules in a way that bundlers leave alone.
 * @template {keyof NodeModules} Name
 * @param {Name} name
 * @returns {Promise<NodeModules[Name]>}
 */
function nodeModule(name) {
  const specifier = `node:${name}`;
  return import(/* webpackIgnore: true */ /* @vite-ignore */ specifier);
}
