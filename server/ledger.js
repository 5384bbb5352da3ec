// Holds a room's ticks back until what they changed is stored, and keeps them in order.

/** @import { RoomRecord } from "../pkg/runemason.js" */
/** @typedef {[to: Uint32Array, bytes: Uint8Array]} Letter */

export class Ledger {
  #hooks;
  /** @type {{ record?: RoomRecord, letters: Letter[] }[]} */
  #waiting = [];
  /** Whether all that was added has been stored. Once false, nothing more is written or sent. */
  #settled = Promise.resolve(true);

  /**
   * @param {object} hooks
   * @param {(snapshot: Uint8Array | undefined, entries: Uint8Array[]) => Promise<boolean>} hooks.write Never throws.
   * @param {(letter: Letter) => void} hooks.deliver
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get backlog() {
    return this.#waiting.length;
  }

  get settled() {
    return this.#settled;
  }

  /**
   * @param {RoomRecord | undefined} record
   * @param {Letter[]} letters
   */
  add(record, letters) {
    if (!record && this.#waiting.length === 0) letters.forEach(this.#hooks.deliver);
    else if (this.#waiting.push({ record, letters }) === 1) this.#settled = this.#drain();
  }

  /** All that comes while one write is under way goes in the next. */
  async #drain() {
    while (this.#waiting.length > 0) {
      const batch = [...this.#waiting];
      const records = batch.flatMap(({ record }) => (record ? [record] : []));
      const latest = records.findLastIndex(([isSnapshot]) => isSnapshot);
      const entries = records.slice(latest + 1).map(([, bytes]) => bytes);
      if (records.length > 0 && !(await this.#hooks.write(records[latest]?.[1], entries))) return false;
      for (const { letters } of this.#waiting.splice(0, batch.length)) letters.forEach(this.#hooks.deliver);
    }
    return true;
  }
}
