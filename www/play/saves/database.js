// An IndexedDB database that opens when it is first used, and again after the browser has closed it.

export class Database {
  #name;
  #stores;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /**
   * @param {string} name
   * @param {Record<string, IDBObjectStoreParameters>} stores By name. They are made once, so a new one needs a new database.
   */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /**
   * Does all or nothing, and gives the request's result once that is on disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => IDBRequest<T>} work Takes the stores in the constructor's order.
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    this.#opening ??= this.#open();
    const opening = this.#opening;
    try {
      return await this.#attempt(await opening, mode, work);
    } catch (error) {
      // iOS cuts a hidden page off from its database, and sends no `close` event.
      const isCutOff = ["InvalidStateError", "UnknownError"].includes(Object(error).name);
      if (!isCutOff) throw error;
      if (this.#opening === opening) this.#opening = undefined;
      opening.then((database) => database.close()).catch(() => {});
      this.#opening ??= this.#open();
      return this.#attempt(await this.#opening, mode, work);
    }
  }

  /**
   * @template T
   * @param {IDBDatabase} database
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => IDBRequest<T>} work
   * @returns {Promise<T>}
   */
  #attempt(database, mode, work) {
    const names = Object.keys(this.#stores);
    const transaction = database.transaction(names, mode, { durability: "strict" });
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const request = work(...names.map((name) => transaction.objectStore(name)));
        transaction.oncomplete = () => resolve(request.result);
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    const opening = new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => {
        for (const [name, options] of Object.entries(this.#stores)) request.result.createObjectStore(name, options);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#opening = undefined;
        };
        resolve(database);
      };
    });
    return opening.catch((error) => {
      this.#opening = undefined;
      throw error;
    });
  }
}

/** A key that no other record has. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
