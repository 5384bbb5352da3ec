// Keeps track of the files that a game fetches after it has started.

export class LateLoads {
  /** @type {Set<Promise<unknown>>} */
  #loading = new Set();
  #hooks;

  /** @param {{ onFault: (error: unknown) => void, onSettled: () => void }} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get isBusy() {
    return this.#loading.size > 0;
  }

  /** Rejects if one of those under way does. */
  all() {
    return Promise.all(this.#loading);
  }

  /** @param {Promise<unknown>} loading */
  async add(loading) {
    this.#loading.add(loading);
    try {
      await loading;
    } catch (error) {
      this.#hooks.onFault(error);
    }
    this.#loading.delete(loading);
    this.#hooks.onSettled();
  }
}
