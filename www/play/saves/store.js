// The save slots, in IndexedDB.

import { mapFiles } from "../packs/folders.js";
import { Database, newKey } from "./database.js";
import { eraseOtherFiles, keysOf, readFiles } from "./file-store.js";

/**
 * Each write to a slot takes its next turn, and each turn can be taken once. So a tab that another has overtaken is
 * refused, with no read before the write: a page that is closing has no time for one.
 * @typedef {object} Slot
 * @property {string} id
 * @property {number} turn
 * @property {number} [playedAt] When its hero last did something, or 0. Without it, that is when it was saved.
 * @property {boolean} [isFort] A level as the hero left it, from the first release, in which travel kept no fort.
 */
/** @typedef {Slot & { save: unknown, fileKeys?: import("./file-store.js").FileKeys }} Stored */

const database = new Database("runemason", { slots: { keyPath: "id" }, turns: {} });

/** @returns {Slot} */
export function newSlot() {
  return { id: newKey(), turn: 0, playedAt: 0 };
}

/** @param {Stored} stored */
function savedAt({ save }) {
  return Number(Object(save).savedAt) || 0;
}

/** @param {Stored} stored */
export function playedAt(stored) {
  return stored.playedAt ?? savedAt(stored);
}

/** @returns {Promise<Stored[]>} The latest first, without their packs' files. */
export async function listSlots() {
  const all = await database.transact("readonly", (slots) => slots.getAll());
  return all.sort((a, b) => savedAt(b) - savedAt(a));
}

/** The game that Continue opens. One that was only looked at, or copied, comes after all that were played. */
export async function lastPlayed() {
  const games = (await listSlots()).filter(({ isFort }) => !isFort);
  return games.sort((a, b) => playedAt(b) - playedAt(a)).at(0);
}

/**
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export async function readSlot(id) {
  const stored = await database.transact("readonly", (slots) => slots.get(id));
  if (!stored?.fileKeys) return stored;
  const { fileKeys, save, ...slot } = stored;
  return { ...slot, save: { ...save, files: await readFiles(fileKeys) } };
}

/**
 * Writes all or nothing, and gives the slot at its new turn. Throws a `ConstraintError` if that turn is taken.
 * Of its packs' files it has only the keys: `keepFiles` stores them.
 * @param {Slot} slot
 * @param {import("./format.js").Save} save
 * @returns {Promise<Slot>}
 */
export async function writeSlot({ id, turn, playedAt, isFort = false }, save) {
  const next = { id, turn: turn + 1, playedAt, isFort };
  const { files } = save;
  const parts = files
    ? { save: { ...save, files: mapFiles(files, () => null) }, fileKeys: await keysOf(files) }
    : { save };
  await database.transact("readwrite", (slots, turns) => {
    turns.add(true, [id, next.turn]);
    return slots.put({ ...next, ...parts });
  });
  return next;
}

/** @param {string} id */
export async function eraseSlot(id) {
  const stored = await database.transact("readonly", (slots) => slots.get(id));
  await database.transact("readwrite", (slots, turns) => {
    turns.delete(IDBKeyRange.bound([id], [id, Infinity]));
    return slots.delete(id);
  });
  if (stored?.fileKeys) await eraseOtherFiles((await listSlots()).flatMap(({ fileKeys = [] }) => fileKeys));
}
