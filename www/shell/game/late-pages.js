// A game's atlas pages, and the replacing of their previews.

/** @import { CoreGame } from "../../../pkg/runemason.js" */

/**
 * @typedef {object} Page
 * @property {ImageBitmap} bitmap
 * @property {() => Promise<ImageBitmap>} [loadFull] Only while `bitmap` is a preview.
 */

export class LatePages {
  #pages;
  #waitsForUse;
  /** @type {Map<number, "unasked" | "loading" | "failed">} The pages that are still previews. */
  #previews = new Map();
  #isReleased = false;

  /**
   * @param {Page[]} pages
   * @param {boolean} waitsForUse Whether a full page is fetched only once a frame has drawn from its preview.
   */
  constructor(pages, waitsForUse) {
    this.#pages = pages;
    this.#waitsForUse = waitsForUse;
    for (const [index, { loadFull }] of pages.entries()) if (loadFull) this.#previews.set(index, "unasked");
  }

  get bitmaps() {
    return this.#pages.map(({ bitmap }) => bitmap);
  }

  /**
   * Starts on the full pages that are due, and gives each to the core when it comes.
   * @param {CoreGame} core
   */
  loadDue(core) {
    const loads = [];
    for (const [index, state] of this.#previews) {
      if (state === "unasked" && (!this.#waitsForUse || core.hasDrawnPage(index))) loads.push(this.#load(core, index));
    }
    return loads;
  }

  /** Makes those that have failed due again. */
  retry() {
    for (const [index, state] of this.#previews) if (state === "failed") this.#previews.set(index, "unasked");
  }

  /** Other games may share the downloads, so they go on, and their outcomes are ignored. */
  release() {
    this.#isReleased = true;
    this.#previews.clear();
  }

  /**
   * @param {CoreGame} core
   * @param {number} index
   */
  async #load(core, index) {
    this.#previews.set(index, "loading");
    try {
      const bitmap = await this.#pages[index].loadFull?.();
      if (this.#isReleased || !bitmap) return;
      this.#pages[index] = { bitmap };
      this.#previews.delete(index);
      core.setPage(index, bitmap);
    } catch (error) {
      if (this.#isReleased) return;
      this.#previews.set(index, "failed");
      throw error;
    }
  }
}
