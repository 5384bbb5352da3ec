// Keeps the draft in the browser between visits.

import { idbGetMany, idbSetMany } from "../lib.js";
import { EMPTY, packTexts } from "./draft.js";
import { textOf } from "./json.js";

/** @import { Doc } from "./draft.js" */

const KEY = "runemason-studio-draft";
/** The files are a record of their own, so that an edit does not write them again. */
const FILES_KEY = "runemason-studio-files";
const VERSION = 1;
/** In `localStorage`, once the user has been told that the browser may clear the draft. */
const WARNED_KEY = "runemason-studio-warned";
/** A page that is being reloaded lets go of the lock well within this many milliseconds. */
const LOCK_WAIT = 3000;

class Storage {
  restored = EMPTY;
  /** Why edits are not being kept. */
  trouble = "";
  /** Whether what is stored belongs to another tab or version, and must be left as it is. */
  isReadOnly = false;
  /** Called, once in all visits, if the browser will not promise to keep the draft. */
  onRefused = () => {};
  #hasAsked = false;
  /** @type {Doc | undefined} */
  #written;
  /** @type {Doc | undefined} */
  #unwritten;
  /** @type {Promise<void> | undefined} */
  #writing;

  get isKept() {
    return !this.trouble && !this.#unwritten;
  }

  /** @param {Doc} doc */
  async keep(doc) {
    if (this.isReadOnly) return;
    this.#unwritten = doc;
    this.#writing ??= this.#write();
    await this.#writing;
  }

  /** Resolves once the latest edit has been stored, or could not be. */
  async flush() {
    await this.#writing;
  }

  async #write() {
    for (let doc = this.#unwritten; doc; doc = this.#unwritten) {
      try {
        const areKept = doc.files === (this.#written ?? this.restored).files;
        const files = /** @type {[string, unknown][]} */ (areKept ? [] : [[FILES_KEY, doc.files]]);
        await idbSetMany([[KEY, toRecord(doc)], ...files]);
        this.#written = doc;
        this.trouble = "";
        // Not awaited, since a browser may ask its user.
        this.#askToPersist();
      } catch (error) {
        this.trouble = `This browser cannot keep the draft, so save your work. ${error}`;
      }
      if (this.#unwritten === doc) this.#unwritten = undefined;
    }
    this.#writing = undefined;
  }

  async #askToPersist() {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    // Pages on plain HTTP cannot ask.
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    if (isGranted || localStorage.getItem(WARNED_KEY)) return;
    localStorage.setItem(WARNED_KEY, "yes");
    this.onRefused();
  }
}

export async function openStorage() {
  const storage = new Storage();
  try {
    const isAlone = await takeLock();
    storage.restored = await readDraft();
    if (!isAlone) throw new Error("The studio is open in another tab.");
  } catch (error) {
    storage.isReadOnly = true;
    storage.trouble = `Edits here will not outlast a reload, so save your work. ${/** @type {Error} */ (error).message}`;
  }
  return storage;
}

/** @returns {Promise<Doc>} */
export async function readDraft() {
  const [record, files] = await idbGetMany([KEY, FILES_KEY]);
  return record ? { ...fromRecord(record), files } : EMPTY;
}

/** Holds a lock for as long as the page lives. Pages on plain HTTP have no locks, and go without. */
function takeLock() {
  if (!navigator.locks) return true;
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(true));
    navigator.locks.request(KEY, { signal: AbortSignal.timeout(LOCK_WAIT) }, hold).catch(() => resolve(false));
  });
}

/** @param {Doc} doc */
function toRecord({ pack, atlas, files, ...rest }) {
  const [manifest, order] = [textOf(atlas.manifest), Object.keys(pack)];
  return { version: VERSION, packs: packTexts(pack), order, manifest, pages: atlas.pages, ...rest };
}

/**
 * @param {ReturnType<typeof toRecord>} record
 * @returns {Doc}
 */
function fromRecord({ version, packs, order, manifest, pages, ...rest }) {
  if (version !== VERSION) throw new Error("The stored draft is from a newer studio, and is left as it is.");
  const sections = Object.assign({}, ...packs.map((text) => JSON.parse(text)));
  const pack = Object.fromEntries(order.map((name) => [name, sections[name]]));
  return { pack, atlas: { manifest: JSON.parse(manifest), pages }, ...rest };
}
