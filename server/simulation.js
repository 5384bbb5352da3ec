// A room's world in the core, and the bytes to make it again from.
//
// All rooms share one wasm instance, and a panic ends it. The room whose call panicked gets a `RoomPanic`. Each of the
// others is rebuilt in the next instance, as it stood after its last tick. Rules that never return count as a panic.
import { callCore, onPanic, PanicError, RoomRules, RulesTimeout, withTimeLimit } from "./engine.js";

/** @import { CoreAuthority, CoreWorld, RoomRecord } from "../pkg/runemason.js" */
/** @import { Stored } from "./store/store.js" */
/** @typedef {"opening" | "rebuilding" | "tick" | "message" | "join" | "leave" | "snapshot"} Occasion */

/** A panic that this room caused. */
export class RoomPanic extends Error {
  /**
   * @param {PanicError} panic
   * @param {Occasion} during
   * @param {{ ticks: Uint8Array[], message?: Uint8Array, setup?: object }} evidence What the store does not have.
   */
  constructor({ cause }, during, evidence) {
    super(cause instanceof RulesTimeout ? cause.message : `The core panicked during ${during}.`, { cause });
    this.during = during;
    this.evidence = evidence;
  }
}

export class Simulation {
  #worlds;
  #stopWatching;
  /** @type {CoreAuthority | undefined} */
  #authority;
  /** @type {RoomRules | undefined} */
  #rules;
  /** @type {CoreWorld | undefined} Through which the rules reach the room's world. */
  #spare;
  /** @type {Stored} Its records, whether or not they have reached the store yet. */
  #records = { snapshot: new Uint8Array(), entries: [] };
  /** @type {Uint8Array[]} Since the last record. */
  #ticks = [];
  #hasProgress = false;
  #isFreed = false;
  /** @type {Promise<void> | undefined} While it waits to be rebuilt. Never rejects. */
  rebuilding;

  /**
   * @param {import("./worlds.js").Worlds} worlds
   * @param {{ onRebuilt(): void, onError(error: unknown): void }} [hooks] Without them, it is not rebuilt.
   */
  constructor(worlds, hooks) {
    this.#worlds = worlds;
    this.#stopWatching = onPanic(() => {
      if (!this.#authority) return;
      this.#authority = undefined;
      if (hooks) this.rebuilding = this.#restore("rebuilding").then(hooks.onRebuilt).catch(hooks.onError);
    });
  }

  /** Only then may the methods that call the core be used. */
  get isRunning() {
    return Boolean(this.#authority);
  }

  /** Whether anything had been built or earned at any record so far. */
  get hasProgress() {
    return this.#hasProgress;
  }

  /**
   * Becomes a new room, and gives its first snapshot.
   * @param {import("./setups.js").Setup} setup
   */
  async create(setup) {
    await this.#make("opening", setup, (authority, spare) => {
      this.#openRules(authority, spare, true);
      this.#note(authority, [true, authority.snapshot()]);
    });
    return this.#records.snapshot;
  }

  /** @param {Stored} stored */
  load({ snapshot, entries }) {
    this.#records = { snapshot, entries: [...entries] };
    return this.#restore("opening");
  }

  /** @param {import("./members.js").Guest & { connection: number }} guest */
  admit({ connection, player, greeting, hero = "" }) {
    return this.#call("join", (it) => it.checkGreeting(greeting) ?? it.admit(connection, player, hero));
  }

  /** @param {{ connection: number, player: string }} member */
  readmit({ connection, player }) {
    return this.#call("rebuilding", (it) => it.readmit(connection, player));
  }

  /**
   * @param {number} connection
   * @param {boolean} isLost
   */
  dismiss(connection, isLost) {
    this.#call("leave", (it) => it.dismiss(connection, isLost));
  }

  /**
   * @param {number} connection
   * @param {Uint8Array} message
   */
  receive(connection, message) {
    return this.#call("message", (it) => it.receive(connection, message), message);
  }

  /** Runs a tick, unless nobody is connected and no hero is left. */
  tick() {
    return this.#call("tick", (authority) => {
      if (authority.isIdle()) return undefined;
      const errors = this.#rules?.tick() ?? [];
      const [record, ...outgoing] = authority.seal();
      if (record) this.#note(authority, record);
      else this.#ticks.push(outgoing[0][1]);
      return { record, outgoing, errors, banned: authority.takeBanned() };
    });
  }

  snapshot() {
    return this.#call("snapshot", (authority) => this.#note(authority, [true, authority.snapshot()]));
  }

  free() {
    this.#isFreed = true;
    this.#stopWatching();
    this.#authority?.free();
    this.#spare?.free();
    this.#authority = undefined;
    this.#spare = undefined;
  }

  /**
   * @param {CoreAuthority} authority
   * @param {RoomRecord} record
   */
  #note(authority, record) {
    const [isSnapshot, bytes] = record;
    if (isSnapshot) this.#records = { snapshot: bytes, entries: [] };
    else this.#records.entries.push(bytes);
    this.#ticks = [];
    this.#hasProgress ||= authority.hasProgress();
    return record;
  }

  /**
   * A migration needs no snapshot of its own, since the first record after a restore is always one.
   * @param {Occasion} during
   */
  #restore(during) {
    const { snapshot, entries } = this.#records;
    return this.#make(during, {}, (authority, spare) => {
      authority.restore(snapshot, entries, this.#ticks);
      this.#openRules(authority, spare, false);
    });
  }

  /**
   * @param {CoreAuthority} authority
   * @param {CoreWorld} spare
   * @param {boolean} isNew
   */
  #openRules(authority, spare, isNew) {
    const { rules } = this.#worlds;
    this.#rules = rules && new RoomRules(rules, { authority, spare, isNew }, withTimeLimit);
  }

  /**
   * @param {Occasion} during
   * @param {import("./setups.js").Setup} setup
   * @param {(authority: CoreAuthority, spare: CoreWorld) => void} prepare
   */
  async #make(during, setup, prepare) {
    try {
      await this.#worlds.makeAuthority(setup, (authority, spare) => {
        try {
          if (this.#isFreed) return;
          callCore(() => prepare(authority, spare));
          this.#authority = authority;
        } finally {
          if (!this.#authority) authority.free();
          if (this.#authority && this.#rules) this.#spare = spare;
          else spare.free();
        }
      });
    } catch (error) {
      throw error instanceof PanicError ? new RoomPanic(error, during, { ticks: this.#ticks, setup }) : error;
    } finally {
      this.rebuilding = undefined;
    }
  }

  /**
   * @template T
   * @param {Occasion} during
   * @param {(authority: CoreAuthority) => T} work
   * @param {Uint8Array} [message]
   */
  #call(during, work, message) {
    if (!this.#authority) throw new Error("The room is not running.");
    try {
      return work(this.#authority);
    } catch (error) {
      if (!(error instanceof PanicError)) throw error;
      this.free();
      throw new RoomPanic(error, during, { ticks: this.#ticks, message });
    }
  }
}
