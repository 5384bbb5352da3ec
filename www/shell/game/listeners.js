// Hands events to listeners, in order, whatever the listeners do meanwhile.

/** @import { PanicError } from "../errors.js" */

/** @template {{ type: string }} Event */
export class Listeners {
  /** @type {Map<string, Set<{ listener: (event: Event) => void }>>} */
  #byType = new Map();
  /** @type {Event[][]} */
  #waiting = [];
  #report;

  /** @param {(error: unknown) => void} report Is given what a listener throws. */
  constructor(report = (error) => reportError(error)) {
    this.#report = report;
  }

  /**
   * @param {string} type
   * @param {(event: Event) => void} listener
   */
  add(type, listener) {
    const entry = { listener };
    const entries = this.#byType.get(type) ?? new Set();
    this.#byType.set(type, entries.add(entry));
    return () => void entries.delete(entry);
  }

  /** @param {string} type */
  has(type) {
    return Boolean(this.#byType.get(type)?.size);
  }

  /** Those that someone listens to. */
  get types() {
    return [...this.#byType.keys()].filter((type) => this.has(type));
  }

  /**
   * If a listener runs more ticks, their events wait for the earlier ones.
   * @param {Event[]} events
   */
  tell(events) {
    if (this.#waiting.push(events) > 1) return;
    for (const batch of this.#waiting) {
      for (const event of batch) this.#tellOne(event);
    }
    this.#waiting = [];
  }

  /**
   * The last that the listeners hear. If none listens for it, it goes to the console.
   * @this {Listeners<import("../game.js").GameEvent>}
   * @param {PanicError} error
   */
  fail(error) {
    if (this.has("error")) this.#tellOne({ type: "error", error });
    else reportError(error);
    this.clear();
  }

  clear() {
    for (const entries of this.#byType.values()) entries.clear();
  }

  /** @param {Event} event */
  #tellOne(event) {
    const entries = this.#byType.get(event.type);
    if (!entries) return;
    for (const entry of [...entries]) {
      try {
        if (entries.has(entry)) entry.listener(event);
      } catch (error) {
        // As with DOM events, one listener's fault stops neither the others nor the game.
        this.#report(error);
      }
    }
  }
}
