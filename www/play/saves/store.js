// The save slots, in IndexedDB.

const DATABASE = "runemason";
const VERSION = 1;

/**
 * Each write to a slot takes its next turn, and each turn can be taken once. So a tab that another has overtaken is
 * refused, with no read before the write: a page that is closing has no time for one.
 * @typedef {{ id: string, turn: number }} Slot
 */
/** @typedef {Slot & { isFort?: boolean, save: unknown }} Stored A fort is a level as it was when the hero left it. */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Slot} */
export function newSlot() {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), turn: 0 };
}

/** @returns {Promise<Stored[]>} The latest first. */
export async function listSlots() {
  const time = (/** @type {Stored} */ { save }) => Number(Object(save).savedAt) || 0;
  const all = await transact("readonly", (slots) => slots.getAll());
  return all.sort((a, b) => time(b) - time(a));
}

/**
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export function readSlot(id) {
  return transact("readonly", (slots) => slots.get(id));
}

/**
 * Writes all or nothing, and gives the slot at its new turn. Throws a `ConstraintError` if that turn is taken.
 * @param {Slot} slot
 * @param {import("./format.js").Save} save
 * @returns {Promise<Slot>}
 */
export async function writeSlot({ id, turn }, save, isFort = false) {
  const next = { id, turn: turn + 1 };
  await transact("readwrite", (slots, turns) => {
    turns.add(true, [id, next.turn]);
    return slots.put({ ...next, isFort, save });
  });
  return next;
}

/** @param {string} id */
export async function eraseSlot(id) {
  await transact("readwrite", (slots, turns) => {
    turns.delete(IDBKeyRange.bound([id], [id, Infinity]));
    return slots.delete(id);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(slots: IDBObjectStore, turns: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  opening ??= open();
  const database = await opening.catch((error) => {
    opening = undefined;
    throw error;
  });
  const transaction = database.transaction(["slots", "turns"], mode, { durability: "strict" });
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const request = work(transaction.objectStore("slots"), transaction.objectStore("turns"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("slots", { keyPath: "id" });
      request.result.createObjectStore("turns");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        opening = undefined;
      };
      resolve(database);
    };
  });
}
