// Holds a room's ticks back until what they changed is stored, and keeps them in order.

/** @import { RoomRecord } from "../pkg/runemason.js" */

export class Ledger {
  #write;
  /** @type {{ record?: RoomRecord, deliver: () => void }[]} */
  #waiting = [];
  /** Whether all that was added has been stored. Once false, nothing more is written or sent. */
  #settled = Promise.resolve(true);

  /** @param {(snapshot: Uint8Array | undefined, entries: Uint8Array[]) => Promise<boolean>} write Never throws. */
  constructor(write) {
    this.#write = write;
  }

  get backlog() {
    return this.#waiting.length;
  }

  get settled() {
    return this.#settled;
  }

  /**
   * @param {RoomRecord | undefined} record
   * @param {() => void} deliver Is called once the record, and all before it, are stored.
   */
  add(record, deliver) {
    if (!record && this.#waiting.length === 0) deliver();
    else if (this.#waiting.push({ record, deliver }) === 1) this.#settled = this.#drain();
  }

  /** All that comes while one write is under way goes in the next. */
  async #drain() {
    while (this.#waiting.length > 0) {
      const batch = [...this.#waiting];
      const records = batch.flatMap(({ record }) => (record ? [record] : []));
      const latest = records.findLastIndex(([isSnapshot]) => isSnapshot);
      const entries = records.slice(latest + 1).map(([, bytes]) => bytes);
      if (records.length > 0 && !(await this.#write(records[latest]?.[1], entries))) return false;
      for (const { deliver } of this.#waiting.splice(0, batch.length)) deliver();
    }
    return true;
  }
}
