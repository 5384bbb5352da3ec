// The public room: the confirmed world, its players and the state of the connection.

import { CoreReplica } from "../../../pkg/runemason.js";
import { expect, toJson } from "../arguments.js";
import { onPanic } from "../crashes.js";
import { CommandError, callCore, DestroyedError, PanicError } from "../errors.js";
import { WORLD_EVENTS } from "../events.js";
import { Listeners } from "../game/listeners.js";
import { coreOf, cores, links, packFiles } from "../handles.js";
import { expectKnown } from "../names.js";
import { openCore } from "../open.js";
import { loadLateCode } from "../runtime.js";
import { readRemark } from "./chat.js";
import { Dialler } from "./dialler.js";
import { loadColyseus } from "./line.js";
import { Link, unlessPanicked } from "./link.js";
import { readOptions } from "./options.js";
import { ConfirmedWorld } from "./views.js";

/** @import * as Core from "../../../pkg/runemason.js" */
/** @import { ChatMessage, ConnectError, JoinRequest, Roster } from "./protocol.js" */

/** @typedef {"online" | "waiting" | "reconnecting" | "closed"} RoomState `waiting`: connected, but no tick has come for a second. */
/** @typedef {{ actor: number, seat: number, name: string }} Player */
/** @typedef {{ actor: number | null, seat: number, name: string }} Sender `actor` is null until the hero has come. */

/**
 * @typedef {(Core.AnyEvent & { refused?: import("./chat.js").Remark })
 *   | { type: "tick" | "snapshot", tick: number }
 *   | { type: "varsChanged", vars: Record<string, any> }
 *   | { type: "desync", tick: number, part: string | null }
 *   | { type: "players", players: Player[] }
 *   | ({ type: "chat", text: string } & Sender)
 *   | ({ type: "ping", at: Core.Position } & Sender)
 *   | { type: "state", state: RoomState, error?: ConnectError | PanicError }} RoomEvent
 */

const ROOM_EVENTS = ["tick", "snapshot", "varsChanged", "desync", "players", "chat", "ping", "state"];
const BEAT_MILLISECONDS = 250;
const BEATS_TO_WAITING = 4;

/** A player's place in a server's room. `connect` makes one. */
export class Room {
  #name;
  #replica;
  #world = new ConfirmedWorld();
  #dialler;
  /** @type {Listeners<RoomEvent>} */
  #listeners = new Listeners(throwLater);
  #life = new AbortController();
  /** @type {RoomState} */
  #state = "reconnecting";
  #actor = 0;
  /** @type {Roster} */
  #roster = [];
  /** @type {Player[]} */
  #players = [];
  #beatsWithoutTick = 0;
  #varsRevision = 0;

  /**
   * @param {string} address
   * @param {Omit<JoinRequest, "greeting">} request
   * @param {Awaited<ReturnType<typeof openCore>>} opened
   * @param {import("../open.js").WorldOptions["overlays"]} overlays
   */
  constructor(address, request, { core, runtime }, overlays) {
    const replica = new CoreReplica(core);
    this.#name = request.room;
    this.#replica = replica;
    cores.set(this.#world, core);
    links.set(this, new Link({ replica, runtime, overlays, source: core, send: (command) => this.#order(command) }));
    this.#dialler = new Dialler(
      address,
      { ...request, greeting: replica.greeting() },
      {
        onMessage: (bytes) => unlessPanicked(() => this.#receive(bytes)),
        onRoster: (roster) => {
          this.#roster = roster;
          this.#listeners.tell(this.#playerNews());
        },
        onChat: (message) => this.#listeners.tell([this.#chatEvent(message)]),
        onLine: () => this.#rest(false),
        onLost: () => {
          replica.disconnect();
          this.#enter("reconnecting");
        },
        onEnd: (error) => this.#close(error),
      },
    );
    const { signal } = this.#life;
    const beating = setInterval(() => this.#beat(), BEAT_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(beating));
    signal.addEventListener("abort", () => packFiles.get(core)?.store.release());
    signal.addEventListener(
      "abort",
      onPanic((error) => this.#close(error)),
    );
    const onVisibility = () => this.#state !== "reconnecting" && this.#rest(document.hidden);
    globalThis.document?.addEventListener("visibilitychange", onVisibility, { signal });
    this.#dialler.dial();
  }

  get name() {
    return this.#name;
  }

  /** The id of the player's hero, which stays the same from visit to visit. */
  get actor() {
    return this.#actor;
  }

  /** Whoever gives this to `connect` is the same player, in any room of that server. Keep it secret. */
  get token() {
    return this.#dialler.token;
  }

  /** @returns {import("../world.js").World} The confirmed state. It is read-only, and stays as it was once the room is left. */
  get world() {
    return this.#world;
  }

  /** @returns {Player[]} Those who are connected, the player among them. */
  get players() {
    return this.#players.map((player) => ({ ...player }));
  }

  /** @returns {RoomState} */
  get state() {
    return this.#state;
  }

  /** The usual round trip in milliseconds, once one has been measured. */
  get delay() {
    return this.#replica.delay();
  }

  /**
   * Sends a command for the player's hero. A malformed one throws; one that is refused gives a `rejected` event.
   * @param {Core.AnyCommand} command
   */
  send(command) {
    this.#expectOpen();
    this.#order(command);
  }

  /**
   * Gives everyone in the room a `chat` event, the player too.
   * @param {string} text Of up to 280 characters.
   */
  say(text) {
    this.#sendChat({ type: "chat", text });
  }

  /**
   * Points out a place: everyone in the room gets a `ping` event, the player too.
   * @param {Core.Position} at
   */
  ping(at) {
    this.#sendChat({ type: "ping", at });
  }

  /**
   * Calls the listener with each confirmed event of a type, or with news of the room itself.
   * @template {RoomEvent["type"]} Type
   * @param {Type} type
   * @param {(event: RoomEvent & { type: Type }) => void} listener
   * @returns {() => void} Stops it.
   */
  on(type, listener) {
    expect(typeof type === "string" && typeof listener === "function", "on takes an event's type and a function.");
    expectKnown("event", type, [...WORLD_EVENTS, ...ROOM_EVENTS]);
    return this.#listeners.add(type, /** @type {(event: RoomEvent) => void} */ (listener));
  }

  /** Takes the hero out of the world. It may be called twice. */
  async leave() {
    await this.#close();
  }

  #expectOpen() {
    if (this.#state === "closed") throw new DestroyedError("This room has been left, or lost.");
  }

  /** @param {import("./chat.js").Remark} given */
  #sendChat(given) {
    this.#expectOpen();
    const remark = readRemark(given);
    if (this.#state !== "reconnecting") return this.#dialler.sendChat(remark);
    const message = "There is no connection to the server.";
    const refusal = this.#chatEvent({ type: "rejected", reason: "offline", message, refused: remark });
    queueMicrotask(() => this.#listeners.tell([refusal]));
  }

  /**
   * @param {ChatMessage} message
   * @returns {RoomEvent}
   */
  #chatEvent(message) {
    if (message.type === "rejected") return { ...message, tick: this.#world.tick, actor: this.#actor, skill: null };
    return { ...message, actor: this.#replica.hero(message.seat) ?? null };
  }

  /** @param {Core.AnyCommand} command */
  #order(command) {
    const json = toJson(command, "A command", CommandError);
    callCore(() => this.#replica.send(json));
    this.#flush();
    // A refusal that needs no server still comes after the call, as all others do.
    const refusals = this.#replica.takeEvents();
    if (refusals.length > 0) queueMicrotask(() => this.#listeners.tell(refusals));
  }

  /** @param {Uint8Array} bytes */
  #receive(bytes) {
    const progress = this.#replica.receive(bytes, performance.now(), coreOf(this.#world));
    if (progress === "unreadable") return this.#dialler.drop("it sent a message that cannot be read");
    this.#flush();
    /** @type {RoomEvent[]} */
    const events = this.#replica.takeEvents();
    const diagnosis = progress ? null : this.#replica.takeDiagnosis();
    if (diagnosis) events.push({ type: "desync", tick: diagnosis[0], part: diagnosis[1] });
    if (progress === "loaded") {
      this.#actor = this.#replica.hero() ?? this.#actor;
      this.#dialler.settle();
      if (globalThis.document?.hidden) this.#rest(true);
    }
    if (progress) {
      const hasNewHero = progress === "loaded" || events.some(({ type }) => type === "joined");
      if (hasNewHero) events.push(...this.#playerNews());
      const revision = coreOf(this.#world).varsRevision();
      if (revision !== this.#varsRevision) events.push({ type: "varsChanged", vars: this.#world.vars });
      this.#varsRevision = revision;
      events.push({ type: progress === "loaded" ? "snapshot" : "tick", tick: this.#world.tick });
      this.#beatsWithoutTick = 0;
      this.#enter("online");
    }
    this.#listeners.tell(events);
  }

  /**
   * A player is listed once both the name and the hero have come.
   * @returns {RoomEvent[]}
   */
  #playerNews() {
    const players = this.#roster.flatMap(({ seat, name }) => {
      const actor = this.#replica.hero(seat);
      return actor === undefined ? [] : [{ actor, seat, name }];
    });
    if (JSON.stringify(players) === JSON.stringify(this.#players)) return [];
    this.#players = players;
    return [{ type: "players", players: this.players }];
  }

  #beat() {
    if (!this.#dialler.beat()) return;
    this.#replica.ping(performance.now());
    this.#flush();
    this.#beatsWithoutTick = globalThis.document?.hidden ? 0 : this.#beatsWithoutTick + 1;
    if (this.#state === "online" && this.#beatsWithoutTick > BEATS_TO_WAITING) this.#enter("waiting");
  }

  /** @param {boolean} isResting */
  #rest(isResting) {
    this.#replica.rest(isResting);
    this.#flush();
  }

  #flush() {
    for (const bytes of this.#replica.takeMessages()) this.#dialler.send(bytes);
  }

  /**
   * @param {RoomState} state
   * @param {ConnectError | PanicError} [error]
   */
  #enter(state, error) {
    if (state === this.#state) return;
    this.#state = state;
    this.#listeners.tell([{ type: "state", state, ...(error && { error }) }]);
  }

  /** @param {ConnectError | PanicError} [error] */
  #close(error) {
    if (this.#state === "closed") return;
    const leaving = this.#dialler.hangUp();
    this.#life.abort();
    if (!(error instanceof PanicError)) this.#replica.disconnect();
    this.#enter("closed", error);
    return leaving;
  }
}

/**
 * Joins a room, and resolves once the player's hero is in its world.
 * @param {import("./options.js").ConnectOptions} options
 * @returns {Promise<Room>}
 */
export async function connect(options) {
  const { address, request, loading } = readOptions(options);
  const [opened] = await Promise.all([openCore(loading), loadColyseus(), loadLateCode(loading.wasm)]);
  const { signal } = loading;
  signal?.throwIfAborted();
  const room = new Room(address, request, opened, loading.overlays);
  const abort = () => room.leave();
  signal?.addEventListener("abort", abort);
  return new Promise((resolve, reject) => {
    const stop = room.on("state", ({ state, error }) => {
      stop();
      signal?.removeEventListener("abort", abort);
      if (state === "closed") reject(error ?? signal?.reason);
      else resolve(room);
    });
  });
}

/**
 * Makes it an uncaught error, as Node does with a listener's. Node has no `reportError`.
 * @param {unknown} error
 */
function throwLater(error) {
  queueMicrotask(() => {
    throw error;
  });
}
