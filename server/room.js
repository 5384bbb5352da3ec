// One running room: it carries bytes between Colyseus's clients, the core's authority and the store.
import { ClientState, CloseCode, Protocol, Room } from "@colyseus/core";
import { onPanic } from "../www/shell/crashes.js";
import { CORE_MESSAGE, ConnectError, REFUSED, ROSTER_MESSAGE } from "../www/shell/net/protocol.js";
import { within } from "./deadline.js";
import { Ledger } from "./ledger.js";
import { startMetronome } from "./metronome.js";
import { openAuthority } from "./opening.js";
import { refusal } from "./refusals.js";

/** @import { Client } from "@colyseus/core" */
/** @import { CoreAuthority } from "../pkg/runemason.js" */
/** @typedef {{ player: string, greeting: string, name?: string, hero?: string }} Guest */
/** @typedef {{ client: Client, connection: number, seat: number, name: string }} Member */

export const ROOM_TYPE = "world";
/** A room with nobody in it is stored and closed after this many ticks, which outlasts a reservation. */
const IDLE_TICKS = 400;
/** Past this many ticks that wait for the store, the world waits too. */
const MAX_BACKLOG = 50;
const WRITE_MILLISECONDS = 10_000;
/** A client that has this much left to read is cut off, and may come back for a snapshot. */
const MAX_UNREAD_BYTES = 16 << 20;
const FAREWELL_MILLISECONDS = 1000;
const MAX_RESERVATIONS = 256;

/** @type {(this: Room, client: Client, frame: Buffer) => void} */
const readFrame = Reflect.get(Room.prototype, "_onMessage");
/** @type {(this: Room, ...args: unknown[]) => Promise<boolean>} */
const reserveSeat = Reflect.get(Room.prototype, "_reserveSeat");

export class WorldRoom extends Room {
  /** The core keeps the limit on players. Colyseus's would count seats that are reserved and never taken. */
  maxClients = Infinity;
  patchRate = null;
  autoDispose = false;

  #services;
  #log;
  #name = "";
  /** @type {CoreAuthority | undefined} Nothing before it is open, or after it has ended. */
  #authority;
  /** @type {Promise<unknown>} */
  #opening = Promise.resolve();
  /** @type {Promise<boolean> | undefined} */
  #stopping;
  #hasFailed = false;
  #life = new AbortController();
  /** @type {Map<number, Member>} By connection. */
  #members = new Map();
  #lastConnection = 0;
  #idleTicks = 0;
  #ledger = new Ledger({
    write: (snapshot, entries) => this.#write(snapshot, entries),
    deliver: ([to, bytes]) => {
      for (const connection of to) this.#send(this.#members.get(connection), bytes);
    },
  });

  /** @param {import("./server.js").Services} services */
  constructor(services) {
    super();
    this.#services = services;
    this.#log = services.log;
    // Colyseus has no public way to see a frame first, or to withdraw a reservation.
    Object.assign(this, { _onMessage: this.#onFrame, _reserveSeat: this.#reserve });
  }

  get playerCount() {
    return this.#members.size;
  }

  onCreate() {
    const { droppedTicks } = this.#services.metrics;
    const stops = [
      startMetronome(
        () => this.#guard(() => this.#tick()),
        (count) => droppedTicks.inc(count),
      ),
      onPanic((error) => this.#fail(error)),
    ];
    for (const stop of stops) this.#life.signal.addEventListener("abort", stop);
  }

  /**
   * The door calls this, perhaps from another process.
   * @param {import("../www/shell/net/protocol.js").JoinRequest} request
   * @param {string | null} holder
   * @returns {Promise<{ code: string, message: string } | null>} Why it did not open.
   */
  open(request, holder) {
    const opening = this.#open(request, holder).then(
      () => null,
      (error) => (error instanceof ConnectError ? this.#end(error) : this.#fail(error)).toJSON(),
    );
    this.#opening = opening;
    return opening;
  }

  /**
   * @param {Client} client
   * @param {Guest} guest
   */
  async onJoin(client, guest) {
    await this.#opening;
    try {
      this.#admit(client, guest);
    } catch (error) {
      // Colyseus's own error would not tell the player to try again.
      this.#turnAway(client, this.#fail(error));
    }
  }

  /**
   * @param {Client} client
   * @param {Guest} guest
   */
  #admit(client, { player, greeting, name, hero = "sorceress" }) {
    if (!this.#authority || this.#stopping) return this.#turnAway(client, refusal("moved"));
    const connection = ++this.#lastConnection;
    const seat = this.#authority.checkGreeting(greeting) ?? this.#authority.admit(connection, player, hero);
    if (typeof seat !== "number") return this.#turnAway(client, new ConnectError(seat.code, seat.message));
    const former = [...this.#members.values()].find((member) => member.seat === seat);
    if (former) this.#turnAway(former.client, refusal("replaced"));
    client.userData = connection;
    this.#members.set(connection, { client, connection, seat, name: name ?? "" });
    this.#log.info({ seat, player: name }, "player joined");
    this.#sendRoster();
  }

  /**
   * @param {Client} client
   * @param {number} [code]
   */
  onLeave(client, code) {
    this.#guard(() => this.#remove(client, code !== CloseCode.CONSENTED));
  }

  /** Stores the room as one snapshot and closes it. Says whether it was stored. */
  stop() {
    this.#stopping ??= this.#opening.then(async () => {
      this.#guard(() => this.#authority && this.#ledger.add([true, this.#authority.snapshot()], []));
      const hasSnapshot = !this.#hasFailed;
      const isStored = (await this.#ledger.settled) && hasSnapshot;
      this.#end(refusal(this.#services.isStopping ? "stopping" : "moved"));
      return isStored;
    });
    return this.#stopping;
  }

  /**
   * @param {import("../www/shell/net/protocol.js").JoinRequest} request
   * @param {string | null} holder
   */
  async #open(request, holder) {
    const { rooms, settings, isStopping } = this.#services;
    if (isStopping) throw refusal("stopping");
    if (rooms.size >= settings.maxRooms) throw refusal("rooms");
    rooms.add(this);
    this.#name = request.room;
    this.#log = this.#log.child({ room: request.room });
    const authority = await openAuthority(this.#services, request, { from: holder, to: this.roomId });
    this.#life.signal.throwIfAborted();
    [this.#authority, this.#idleTicks] = [authority, 0];
    this.#log.info({ isNew: !holder }, "room opened");
  }

  /**
   * The oldest reservation gives way, since a player takes one up at once.
   * @param {unknown[]} args
   */
  #reserve(...args) {
    const reserved = Reflect.get(this, "_reservedSeats");
    const sessions = Object.keys(reserved);
    if (sessions.length >= MAX_RESERVATIONS) delete reserved[sessions[0]];
    return reserveSeat.apply(this, args);
  }

  #tick() {
    const authority = this.#authority;
    if (this.#stopping || this.#ledger.backlog >= MAX_BACKLOG) return;
    if (!authority || authority.isIdle()) {
      if (++this.#idleTicks > IDLE_TICKS) this.stop();
      return;
    }
    this.#idleTicks = 0;
    const done = this.#services.metrics.tickSeconds.startTimer();
    const [record, ...letters] = authority.seal();
    this.#ledger.add(record, letters);
    done();
  }

  /**
   * Takes the place of Colyseus's reading of frames, which trusts their lengths, and knows nothing of our rates.
   * @param {Client} client
   * @param {Buffer} frame
   */
  #onFrame(client, frame) {
    const isAck = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
    if (frame.length === 1 && (isAck || frame[0] === Protocol.LEAVE_ROOM)) readFrame.call(this, client, frame);
    else this.#guard(() => this.#receive(client, frame));
    if (isAck) this.#sendRoster([client]);
  }

  /**
   * @param {Client} client
   * @param {Buffer} frame
   */
  #receive(client, frame) {
    const { metrics, reports } = this.#services;
    const member = this.#members.get(client.userData);
    if (!member || !this.#authority) return;
    metrics.receivedBytes.inc(frame.length);
    // A frame of any other kind is refused as an empty message is.
    const isOurs = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CORE_MESSAGE;
    const [reply, denial, report] = this.#authority.receive(
      member.connection,
      frame.subarray(isOurs ? 2 : frame.length),
    );
    if (denial?.code === "flood") return this.#turnAway(client, new ConnectError(denial.code, denial.message));
    if (denial) metrics.refusals.inc({ reason: denial.code });
    if (reply) this.#send(member, reply);
    if (report) {
      metrics.desyncs.inc();
      reports.write({ room: this.#name, seat: member.seat, tick: report[0], part: report[1] }, report[2]);
    }
  }

  /**
   * @param {Member | undefined} member
   * @param {Uint8Array} bytes
   */
  #send(member, bytes) {
    if (member?.client.state !== ClientState.JOINED) return;
    if (socketOf(member.client).bufferedAmount > MAX_UNREAD_BYTES) return socketOf(member.client).terminate();
    member.client.sendBytes(CORE_MESSAGE, bytes);
    this.#services.metrics.sentBytes.inc(bytes.length);
  }

  #sendRoster(clients = [...this.#members.values()].map(({ client }) => client)) {
    const roster = [...this.#members.values()]
      .map(({ seat, name }) => ({ seat, name }))
      .sort((a, b) => a.seat - b.seat);
    for (const client of clients) if (client.state === ClientState.JOINED) client.send(ROSTER_MESSAGE, roster);
  }

  /**
   * @param {Uint8Array | undefined} snapshot
   * @param {Uint8Array[]} entries
   */
  async #write(snapshot, entries) {
    const { store, metrics } = this.#services;
    const done = metrics.writeSeconds.startTimer();
    try {
      if (await within(WRITE_MILLISECONDS, store.write(this.#name, this.roomId, snapshot, entries))) return true;
      this.#log.warn("room fenced off");
      this.#end(refusal("moved"));
    } catch (err) {
      this.#log.error({ err }, "storage failed");
      metrics.writeFailures.inc();
      // The players come back to the room as it was last stored, which has all that they were told is built.
      this.#end(refusal("storage"));
    } finally {
      done();
    }
    return false;
  }

  /**
   * @param {Client} client
   * @param {boolean} isLost
   */
  #remove(client, isLost) {
    const member = this.#members.get(client.userData);
    if (!member) return;
    this.#members.delete(member.connection);
    this.#authority?.dismiss(member.connection, isLost);
    this.#log.info({ seat: member.seat, isLost }, "player left");
    this.#sendRoster();
  }

  /**
   * @param {Client} client
   * @param {ConnectError} error
   */
  #turnAway(client, error) {
    const socket = socketOf(client);
    this.#remove(client, false);
    this.#services.metrics.refusals.inc({ reason: error.code });
    client.error(REFUSED, JSON.stringify(error));
    client.leave(REFUSED);
    // One that floods would go on being read for as long as it did not answer the close.
    if (error.code === "flood") socket.pause();
    setTimeout(() => socket.terminate(), FAREWELL_MILLISECONDS).unref();
  }

  /**
   * A bug ends the room that met it, and not the process.
   * @param {() => void} work
   */
  #guard(work) {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} err */
  #fail(err) {
    if (!this.#life.signal.aborted) this.#log.error({ err }, "room failed");
    this.#hasFailed = true;
    return this.#end(refusal("failed"));
  }

  /** @param {ConnectError} error */
  #end(error) {
    if (this.#life.signal.aborted) return error;
    this.#life.abort();
    const reason = error.code === "moved" && this.#members.size === 0 ? "empty" : error.code;
    if (this.#authority) this.#log.info({ reason }, "room closed");
    this.#authority?.free();
    this.#authority = undefined;
    this.#services.rooms.delete(this);
    const members = [...this.#members.values()];
    this.#members.clear();
    for (const { client } of members) this.#turnAway(client, error);
    // Later, so that the answer to a call from another process is still sent.
    setImmediate(() => this.disconnect(REFUSED));
    return error;
  }
}

/** @param {Client} client */
function socketOf(client) {
  return /** @type {import("ws").WebSocket} */ (client.ref);
}
