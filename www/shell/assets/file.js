// One of a maker's files, which is read once however many definitions name it.

import { download } from "../download.js";

/** @import { GivenFiles } from "../open.js" */

export const MAX_FILE_BYTES = 128 * 2 ** 20;
/** Files that were given are placed here, so that paths among them resolve as URLs do. */
const GIVEN = "https://given.invalid";

/** What is wrong with a file. Its message begins with the file's name. */
export class FileFault extends Error {}

/** @typedef {{ memos: Map<string, Promise<any>>, users: Set<FileStore> }} Entry */

/** @type {Map<string, Entry>} Those from the network, for as long as a game uses them. */
const fetched = new Map();
/** @type {WeakMap<object, Entry>} */
const held = new WeakMap();

/** The files of one load. */
export class FileStore {
  /** @type {Map<string, GivenFiles[string]>} By URL. */
  #given = new Map();
  /** @type {Map<string, Entry>} Those on the disk are not shared, since another load must see an edit. */
  #local = new Map();
  #guard;
  #isByPack;
  /** @type {(loaded: number, total: number) => void} Is told the bytes by which each count has grown. */
  onBytes = () => {};

  /**
   * @param {GivenFiles | readonly GivenFiles[]} given A list has all of each pack's files, and nothing else is read.
   * @param {(url: URL, base: URL) => Promise<void> | void} [guard] Sees each file with its pack's place, and may throw to refuse it.
   */
  constructor(given, guard) {
    this.#isByPack = Array.isArray(given);
    for (const [pack, files] of [given].flat().entries()) {
      for (const [path, data] of Object.entries(files)) this.#given.set(this.#givenUrl(path, pack).href, data);
    }
    this.#guard = guard;
  }

  /**
   * @param {string} path As a pack has it.
   * @param {URL} base The pack's place, or else the page's.
   * @param {boolean} mayBeGiven
   * @param {number} [pack] Its index.
   */
  open(path, base, mayBeGiven, pack = 0) {
    const given = mayBeGiven ? this.#givenUrl(path, pack) : undefined;
    const url = given && (this.findGiven(given) ?? (this.#isByPack ? given : undefined));
    return new AssetFile(this, url ?? urlOf(path, base), base, path);
  }

  /**
   * Each pack of a list has an origin of its own, which no path leaves.
   * @param {string} path
   * @param {number} pack
   */
  #givenUrl(path, pack) {
    if (!this.#isByPack) return urlOf(path, GIVEN);
    const root = `${GIVEN}:${1024 + pack}/`;
    const url = URL.canParse(path) && /^data:/i.test(path) ? new URL(path) : undefined;
    return url ?? urlOf(`./${path}`, root);
  }

  /**
   * Files that were dropped on a page may have lost their folders, and Windows ignores letter case.
   * @param {URL} url
   */
  findGiven(url) {
    if (this.#given.has(url.href)) return url;
    const last = (/** @type {string} */ href) => href.slice(href.lastIndexOf("/")).toLowerCase();
    const alike = [...this.#given.keys()].filter(
      (href) => last(href) === last(url.href) && (!this.#isByPack || href.startsWith(`${url.origin}/`)),
    );
    return alike.length === 1 ? new URL(alike[0]) : undefined;
  }

  /**
   * @param {URL} url
   * @param {URL} base
   */
  async entry(url, base) {
    const data = this.#given.get(url.href) ?? url;
    const source = typeof data === "string" ? new URL(data, base) : data;
    if (source instanceof URL) await this.#guard?.(source, base);
    const [entries, key] = /** @type {[Map<unknown, Entry>, unknown]} */ (
      source instanceof URL ? [source.protocol === "file:" ? this.#local : fetched, source.href] : [held, source]
    );
    const entry = entries.get(key) ?? { memos: new Map(), users: new Set() };
    entries.set(key, entry);
    if (source instanceof URL) entry.users.add(this);
    return { entry, source };
  }

  /** @param {Blob | Uint8Array | URL} source */
  async read(source) {
    if (source instanceof URL) {
      if (source.href.startsWith(GIVEN)) throw new Error("it is not among the files that were given");
      const own = { loaded: 0, total: 0 };
      const onBytes = (/** @type {number} */ loaded, /** @type {number} */ announced) => {
        const total = Math.max(loaded, announced);
        this.onBytes(loaded - own.loaded, total - own.total);
        Object.assign(own, { loaded, total });
      };
      return download(source, { onBytes, maxBytes: MAX_FILE_BYTES }).catch((error) => Promise.reject(error.cause));
    }
    const blob = source instanceof Blob ? source : new Blob([/** @type {BlobPart} */ (source)]);
    if (blob.size > MAX_FILE_BYTES) throw new Error(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return new Uint8Array(await blob.arrayBuffer());
  }

  /** Lets go of what it has read. It may be used again. */
  release() {
    this.#local.clear();
    for (const [href, { users }] of fetched) if (users.delete(this) && users.size === 0) fetched.delete(href);
  }
}

export class AssetFile {
  #store;
  #base;

  /**
   * @param {FileStore} store
   * @param {URL} url
   * @param {URL} base
   * @param {string} name
   */
  constructor(store, url, base, name) {
    this.#store = store;
    this.#base = base;
    this.url = url;
    /** What messages call it: its path from the pack. */
    this.name = name;
  }

  /** Whether it is one of the option `files`, whose URL is only a name for it. */
  get isGiven() {
    return this.url.href.startsWith(GIVEN);
  }

  /** In lower case, without the dot. */
  get extension() {
    return /\.([^./]*)$/.exec(this.url.pathname)?.[1].toLowerCase() ?? "";
  }

  /** @param {string} message It follows the file's name, as "is cut short" does. */
  fault(message) {
    return new FileFault(`${this.name} ${message}`);
  }

  /**
   * A file that this one names. Only a pack may name one on another site.
   * @param {string} path
   */
  beside(path) {
    if (/^([a-z][a-z0-9+.-]*:|[\\/])/i.test(path)) {
      throw this.fault(`names "${path}", which is not a relative path: put that file beside it, and export it again`);
    }
    const url = urlOf(path, this.url);
    const found = url.href.startsWith(GIVEN) && this.#store.findGiven(url);
    return new AssetFile(
      this.#store,
      found || url,
      this.#base,
      this.name.replace(/[^\\/]*$/, () => path),
    );
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer>>} */
  bytes() {
    return this.#memo("bytes", (source) =>
      this.#store.read(source).catch((error) => {
        throw this.fault(
          error.code === "ENOENT" ? `does not exist at ${this.url}` : `cannot be read: ${error.message}`,
        );
      }),
    );
  }

  /**
   * What `make` gives, worked out once for each key. A failure is not kept.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} make It may use only this file, since the others that it names may differ between loads.
   */
  memo(key, make) {
    return this.#memo(key, make);
  }

  /**
   * @template T
   * @param {string} key
   * @param {(source: Blob | Uint8Array | URL) => Promise<T>} make
   * @returns {Promise<T>}
   */
  async #memo(key, make) {
    const { entry, source } = await this.#store.entry(this.url, this.#base).catch((error) => {
      throw this.fault(error.message);
    });
    const made = entry.memos.get(key) ?? make(source);
    entry.memos.set(key, made);
    return made.catch((/** @type {unknown} */ error) => {
      entry.memos.delete(key);
      throw error;
    });
  }
}

/**
 * A path's `#`, `?` and `%` are letters of its name, and it may have Windows's separators.
 * @param {string} path
 * @param {string | URL} base
 */
function urlOf(path, base) {
  if (/^(https?|file|data|blob):/i.test(path) && URL.canParse(path)) return new URL(path);
  const steps = path
    .replace(/\p{Cs}/gu, "\uFFFD")
    .split(/[\\/]/)
    .map(encodeURIComponent);
  return new URL(steps.join("/").replace(/^([a-z])%3A\//i, "/$1:/"), base);
}
