// One room's life as Colyseus runs it: opening, ticking, and ending by a stop, a failure or a panic.
import { ClientState, CloseCode, matchMaker, Protocol, Room } from "@colyseus/core";
import { ConnectError, REFUSED } from "./engine.js";
import { refuse } from "./members.js";
import { startMetronome } from "./metronome.js";
import { refusal } from "./refusals.js";
import { Session } from "./session.js";
import { RoomPanic } from "./simulation.js";
import { socketOf } from "./socket.js";

/** @import { Client } from "@colyseus/core" */
/** @import { JoinRequest } from "../www/shell/net/protocol.js" */
/** @import { Guest } from "./members.js" */

export const ROOM_TYPE = "world";
/** A room with nobody in it is stored and closed after this many ticks, which outlasts a reservation. */
const IDLE_TICKS = 400;
const MAX_RESERVATIONS = 256;

export class WorldRoom extends Room {
  patchRate = null;
  autoDispose = false;
  /** The address that it was opened for. */
  opener = "";

  #services;
  #name = "";
  /** @type {Session | undefined} */
  #session;
  #isOpen = false;
  /** @type {Promise<unknown>} */
  #opening = Promise.resolve();
  /** @type {Promise<boolean> | undefined} */
  #stopping;
  /** @type {Promise<ConnectError> | undefined} Once it has begun to end. */
  #ending;
  #stopTicking = () => {};
  #idleTicks = 0;
  /** @type {Map<string, Guest>} By Colyseus's session id, the oldest first. */
  #reserved = new Map();

  /** @param {import("./server.js").Services} services */
  constructor(services) {
    super();
    this.#services = services;
  }

  /** One for each player. */
  get addresses() {
    return this.#session?.members.all.map(({ address }) => address) ?? [];
  }

  async onCreate() {
    await this.#services.cluster.addRoom(this.roomId);
    this.#stopTicking = startMetronome(
      () => this.#guard(() => this.#tick()),
      (count) => this.#services.metrics.droppedTicks.inc(count),
    );
  }

  onDispose() {
    this.#services.cluster.removeRoom(this.roomId);
  }

  /**
   * The matchmaker calls this, perhaps from another process.
   * @param {JoinRequest} request
   * @param {string | null} holder
   * @param {string} address
   * @returns {Promise<{ code: string, message: string } | null>} Why it did not open.
   */
  open(request, holder, address) {
    const opening = this.#open(request, holder, address).then(
      () => null,
      async (error) => (await this.#end(error)).toJSON(),
    );
    this.#opening = opening;
    return opening;
  }

  /**
   * The matchmaker calls this too. The oldest reservation gives way, since a player takes one up at once.
   * @param {Guest} guest
   */
  async reserve(guest) {
    const { processId, publicAddress } = matchMaker;
    const { roomName: name, roomId, maxClients } = this;
    const listing = { name, roomId, processId, publicAddress, maxClients, clients: this.clients.length };
    const reservation = await matchMaker.reserveSeatFor(listing, {});
    const [oldest] = this.#reserved.keys();
    if (this.#reserved.size >= MAX_RESERVATIONS) this.#reserved.delete(oldest);
    this.#reserved.set(reservation.sessionId, guest);
    return reservation;
  }

  /** @param {string} sessionId */
  hasReservedSeat(sessionId) {
    return this.#reserved.has(sessionId) && super.hasReservedSeat(sessionId);
  }

  /** The core keeps the limit on players. Colyseus's would count seats that are reserved and never taken. */
  hasReachedMaxClients() {
    return false;
  }

  /** @param {Client} client */
  async onJoin(client) {
    const guest = this.#reserved.get(client.sessionId);
    this.#reserved.delete(client.sessionId);
    await this.#opening;
    const session = this.#session;
    while (session?.simulation.rebuilding) await session.simulation.rebuilding;
    let refused;
    try {
      const isGone = !guest || !session || this.#stopping || this.#ending;
      refused = isGone ? refusal("moved") : session.admit(client, guest);
    } catch (error) {
      // Colyseus's own error would not tell the player whether to try again.
      refused = await this.#end(error);
    }
    if (refused) refuse(client, refused, this.#services.metrics);
    socketOf(client).onFrame = (frame, passOn) => this.#onFrame(client, frame, passOn);
  }

  /**
   * @param {Client} client
   * @param {number} [code]
   */
  onLeave(client, code) {
    const member = this.#session?.members.get(client.userData);
    if (member) this.#guard(() => this.#session?.remove(member, code !== CloseCode.CONSENTED));
  }

  /** Stores the room as one snapshot and closes it. Says whether it was stored. */
  stop() {
    this.#stopping ??= this.#opening.then(async () => {
      const session = this.#session;
      while (session?.simulation.rebuilding) await session.simulation.rebuilding;
      if (!this.#ending) this.#guard(() => session?.storage.ledger.add(session.simulation.snapshot(), () => {}));
      const isStored = this.#ending ? !this.#isOpen : ((await session?.storage.close()) ?? true);
      await this.#end(refusal(this.#services.isStopping ? "stopping" : "moved"));
      return isStored;
    });
    return this.#stopping;
  }

  /**
   * @param {JoinRequest} request
   * @param {string | null} holder
   * @param {string} address
   */
  async #open({ room, create = {} }, holder, address) {
    const { limits, rooms, settings, isStopping } = this.#services;
    if (isStopping || this.#stopping) throw refusal(isStopping ? "stopping" : "moved");
    if (rooms.size >= settings.maxRooms) throw refusal("rooms");
    limits.checkRooms(address);
    [this.#name, this.opener] = [room, address];
    rooms.add(this);
    this.#session = new Session(this.#services, { room, holder: this.roomId }, (error) => this.#end(error));
    const { storage, log } = this.#session;
    await (holder ? storage.load(holder) : storage.create(create));
    [this.#isOpen, this.#idleTicks] = [true, 0];
    log.info({ isNew: !holder }, "room opened");
  }

  #tick() {
    if (this.#stopping) return;
    if (this.#isOpen && this.#session?.tick()) this.#idleTicks = 0;
    else if (++this.#idleTicks > IDLE_TICKS) this.stop();
  }

  /**
   * Colyseus reads only the two frames that say a client has joined or is leaving.
   * @param {Client} client
   * @param {Buffer} frame
   * @param {() => void} passOn
   */
  #onFrame(client, frame, passOn) {
    const member = this.#session?.members.get(client.userData);
    const isAck = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
    if (frame.length === 1 && (isAck || frame[0] === Protocol.LEAVE_ROOM)) passOn();
    else if (member) this.#guard(() => this.#session?.receive(member, frame));
    if (member && isAck) this.#session?.members.sendRoster([member]);
  }

  /**
   * A bug ends the room that met it, and not the process.
   * @param {() => void} work
   */
  #guard(work) {
    try {
      work();
    } catch (error) {
      this.#end(error);
    }
  }

  /**
   * Gives what the players are told.
   * @param {unknown} cause
   */
  #end(cause) {
    this.#stopTicking();
    this.#session?.simulation.free();
    this.#ending ??= this.#explain(cause).then((error) => {
      const { metrics, rooms } = this.#services;
      const members = this.#session?.members.clear() ?? [];
      const reason = error.code === "moved" && members.length === 0 ? "empty" : error.code;
      if (this.#isOpen) this.#session?.log.info({ reason }, "room closed");
      rooms.delete(this);
      for (const { client } of members) refuse(client, error, metrics);
      // Later, so that the answer to a call from another process is still sent.
      setImmediate(() => this.disconnect(REFUSED));
      return error;
    });
    return this.#ending;
  }

  /**
   * A panic is reported, and the room quarantined, before any player hears of it.
   * @param {unknown} cause
   */
  async #explain(cause) {
    const { log, metrics, reports } = this.#services;
    if (cause instanceof ConnectError) return cause;
    if (!(cause instanceof RoomPanic)) {
      log.error({ err: cause, room: this.#name }, "room failed");
      return refusal("failed");
    }
    metrics.panics.inc();
    await this.#session?.storage.close(await reports.panic(this.#name, cause));
    return refusal("quarantined");
  }
}
