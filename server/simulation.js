// A room's world in the core, and the bytes to make it again from.
//
// All rooms share one wasm instance, and a panic ends it. The room whose call panicked gets a `RoomPanic`. Each of the
// others is rebuilt in the next instance, as it stood after its last tick.
import { callCore, onPanic, PanicError } from "./engine.js";

/** @import { CoreAuthority, RoomRecord } from "../pkg/runemason.js" */
/** @import { Stored } from "./store/store.js" */
/** @typedef {"opening" | "rebuilding" | "tick" | "message" | "join" | "leave" | "snapshot"} Occasion */

/** A panic that this room caused. */
export class RoomPanic extends Error {
  /**
   * @param {PanicError} panic
   * @param {Occasion} during
   * @param {{ ticks: Uint8Array[], message?: Uint8Array, setup?: object }} evidence What the store does not have.
   */
  constructor(panic, during, evidence) {
    super(`The core panicked during ${during}.`, { cause: panic.cause });
    this.during = during;
    this.evidence = evidence;
  }
}

export class Simulation {
  #makeAuthority;
  #stopWatching;
  /** @type {CoreAuthority | undefined} */
  #authority;
  /** @type {Stored} Its records, whether or not they have reached the store yet. */
  #records = { snapshot: new Uint8Array(), entries: [] };
  /** @type {Uint8Array[]} Since the last record. */
  #ticks = [];
  #hasProgress = false;
  #isFreed = false;
  /** @type {Promise<void> | undefined} While it waits to be rebuilt. Never rejects. */
  rebuilding;

  /**
   * @param {import("./worlds.js").MakeAuthority} makeAuthority
   * @param {{ onRebuilt(): void, onError(error: unknown): void }} [hooks] Without them, it is not rebuilt.
   */
  constructor(makeAuthority, hooks) {
    this.#makeAuthority = makeAuthority;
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
   * @param {import("./worlds.js").Setup} setup
   */
  async create(setup) {
    await this.#make("opening", setup, (authority) => this.#note(authority, [true, authority.snapshot()]));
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
      const [record, ...outgoing] = authority.seal();
      if (record) this.#note(authority, record);
      else this.#ticks.push(outgoing[0][1]);
      return { record, outgoing, banned: authority.takeBanned() };
    });
  }

  snapshot() {
    return this.#call("snapshot", (authority) => this.#note(authority, [true, authority.snapshot()]));
  }

  free() {
    this.#isFreed = true;
    this.#stopWatching();
    this.#authority?.free();
    this.#authority = undefined;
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

  /** @param {Occasion} during */
  #restore(during) {
    const { snapshot, entries } = this.#records;
    return this.#make(during, {}, (authority) => authority.restore(snapshot, entries, this.#ticks));
  }

  /**
   * @param {Occasion} during
   * @param {import("./worlds.js").Setup} setup
   * @param {(authority: CoreAuthority) => void} prepare
   */
  async #make(during, setup, prepare) {
    try {
      await this.#makeAuthority(setup, (authority) => {
        try {
          if (this.#isFreed) return;
          callCore(() => prepare(authority));
          this.#authority = authority;
        } finally {
          if (!this.#authority) authority.free();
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
