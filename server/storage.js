// One room's place in the store: taking it, writing to it in order, and giving it up.
import { within } from "./deadline.js";
import { ArgumentError, RulesError, SaveError } from "./engine.js";
import { Ledger } from "./ledger.js";
import { refusal } from "./refusals.js";

const WRITE_MILLISECONDS = 10_000;

export class RoomStorage {
  #services;
  #simulation;
  #room;
  #holder;
  #onLost;
  ledger = new Ledger((snapshot, entries) => this.#write(snapshot, entries));

  /**
   * @param {import("./server.js").Services} services
   * @param {import("./simulation.js").Simulation} simulation
   * @param {{ room: string, holder: string }} names
   * @param {(error: import("../www/shell/net/protocol.js").ConnectError) => void} onLost No more can be written.
   */
  constructor(services, simulation, { room, holder }, onLost) {
    this.#services = services;
    this.#simulation = simulation;
    this.#room = room;
    this.#holder = holder;
    this.#onLost = onLost;
  }

  /** @param {import("./setups.js").Setup} asked */
  async create(asked) {
    const { store, settings, worlds } = this.#services;
    const setup = worlds.chooseSetup(asked);
    if ((await this.#ask(store.count())) >= settings.maxStoredRooms) throw refusal("rooms");
    const snapshot = await this.#simulation.create(setup).catch((error) => {
      if (error instanceof RulesError) throw this.#rulesFailure(error);
      throw error instanceof ArgumentError ? refusal("request", error.message) : error;
    });
    if (!(await this.#ask(store.create(this.#room, this.#holder, snapshot)))) throw refusal("moved");
  }

  /** @param {string} from Nothing is taken unless this still holds it. */
  async load(from) {
    const stored = await this.#ask(this.#services.store.take(this.#room, from, this.#holder));
    if (!stored) throw refusal("moved");
    try {
      await this.#simulation.load(stored);
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof RulesError)) throw error;
      await this.close();
      if (error instanceof RulesError) throw this.#rulesFailure(error);
      this.#services.log.warn({ room: this.#room, detail: error.message }, "room unreadable");
      throw refusal("unreadable", `The stored room cannot be opened. ${error.message}`);
    }
  }

  /**
   * Marks the room as closed once all its records are stored, and says whether they were.
   * @param {object} [panic] Quarantines it.
   */
  async close(panic) {
    const isStored = await this.ledger.settled;
    const marking = this.#services.store.markClosed(this.#room, this.#holder, panic ? JSON.stringify(panic) : null);
    await within(WRITE_MILLISECONDS, marking).catch((err) => this.#failure(err));
    return isStored;
  }

  /**
   * @param {Uint8Array | undefined} snapshot
   * @param {Uint8Array[]} entries
   */
  async #write(snapshot, entries) {
    const { log, metrics, store } = this.#services;
    const done = metrics.writeSeconds.startTimer();
    try {
      const writing = store.write(this.#room, this.#holder, snapshot, entries, this.#simulation.hasProgress);
      if (await within(WRITE_MILLISECONDS, writing)) return true;
      log.warn({ room: this.#room }, "room fenced off");
      this.#onLost(refusal("moved"));
    } catch (err) {
      metrics.writeFailures.inc();
      // The players come back to the room as it was last stored, which has all that they were told is built.
      this.#onLost(this.#failure(err));
    } finally {
      done();
    }
    return false;
  }

  /**
   * @template T
   * @param {Promise<T>} answer
   */
  #ask(answer) {
    return answer.catch((err) => Promise.reject(this.#failure(err)));
  }

  /** @param {import("../www/shell/errors.js").RulesError} error Of `start` or `migrate`. */
  #rulesFailure({ handler, tick, stack }) {
    this.#services.metrics.rulesErrors.inc();
    this.#services.log.error({ room: this.#room, handler, tick, stack }, "rules failed");
    return refusal("rules");
  }

  /** @param {unknown} err */
  #failure(err) {
    this.#services.log.error({ err, room: this.#room }, "storage failed");
    return refusal("storage");
  }
}
