// The files of saved games' packs, in IndexedDB. Each is stored once, however many saves have it and however often.

import { mapFiles } from "../packs/folders.js";
import { Database, newKey } from "./database.js";

/** @import { Folder } from "../packs/folders.js" */
/** @typedef {Record<string, string | null>[]} FileKeys For each pack, its files' keys by path. */

const database = new Database("runemason-files", { files: {} });
/** @type {WeakMap<Uint8Array, string>} */
const keys = new WeakMap();

/**
 * @param {Folder[]} folders
 * @returns {Promise<FileKeys>}
 */
export async function keysOf(folders) {
  for (const file of heldIn(folders)) if (!keys.has(file)) keys.set(file, await newKeyFor(file));
  return mapFiles(folders, (file) => (file instanceof Uint8Array && keys.get(file)) || null);
}

/** @param {Folder[]} [folders] Stores those of their files that are not stored yet. */
export async function keepFiles(folders = []) {
  if (heldIn(folders).length === 0) return;
  await keysOf(folders);
  const stored = new Set(await database.transact("readonly", (files) => files.getAllKeys()));
  for (const file of heldIn(folders)) {
    const key = /** @type {string} */ (keys.get(file));
    if (!stored.has(key)) await database.transact("readwrite", (files) => files.put(file, key));
    stored.add(key);
  }
}

/**
 * One that is no longer stored is `null`.
 * @param {FileKeys} fileKeys
 * @returns {Promise<Folder[]>}
 */
export async function readFiles(fileKeys) {
  /** @type {Map<unknown, Uint8Array>} */
  const found = new Map();
  const read = async (/** @type {string} */ key) => {
    const file = await database.transact("readonly", (files) => files.get(key)).catch(() => undefined);
    if (!(file instanceof Uint8Array)) return;
    found.set(key, file);
    keys.set(file, key);
  };
  await Promise.all([...keysIn(fileKeys)].map(read));
  return mapFiles(fileKeys, (key) => found.get(key) ?? null);
}

/** @param {FileKeys} wanted Of every save. All other files are erased. */
export async function eraseOtherFiles(wanted) {
  const [kept, stored] = [keysIn(wanted), await database.transact("readonly", (files) => files.getAllKeys())];
  const unused = stored.filter((key) => !kept.has(String(key)));
  await Promise.all(unused.map((key) => database.transact("readwrite", (files) => files.delete(key))));
}

/** @param {Folder[]} folders */
function heldIn(folders) {
  return folders.flatMap((folder) => Object.values(folder)).filter((file) => file instanceof Uint8Array);
}

/** @param {FileKeys} fileKeys */
function keysIn(fileKeys) {
  return new Set(fileKeys.flatMap((folder) => Object.values(folder)).filter((key) => key !== null));
}

/** @param {Uint8Array} file A page that is not served securely cannot hash, so there each new game stores its own. */
async function newKeyFor(file) {
  if (!crypto.subtle) return newKey();
  const hash = await crypto.subtle.digest("SHA-256", /** @type {BufferSource} */ (file));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
