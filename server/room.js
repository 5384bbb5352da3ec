// One room's life as Colyseus runs it: opening, ticking, and ending by a stop, a failure or a panic.
import { ClientState, CloseCode, Protocol, Room } from "@colyseus/core";
import { ConnectError, REFUSED } from "../www/shell/net/protocol.js";
import { refuse } from "./members.js";
import { startMetronome } from "./metronome.js";
import { refusal } from "./refusals.js";
import { Session } from "./session.js";
import { RoomPanic } from "./simulation.js";

/** @import { Client } from "@colyseus/core" */
/** @import { JoinRequest } from "../www/shell/net/protocol.js" */

export const ROOM_TYPE = "world";
/** A room with nobody in it is stored and closed after this many ticks, which outlasts a reservation. */
const IDLE_TICKS = 400;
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

  /** @param {import("./server.js").Services} services */
  constructor(services) {
    super();
    this.#services = services;
    // Colyseus has no public way to see a frame first, or to withdraw a reservation.
    Object.assign(this, { _onMessage: this.#onFrame, _reserveSeat: this.#reserve });
  }

  /** One for each player. */
  get addresses() {
    return this.#session?.members.all.map(({ address }) => address) ?? [];
  }

  onCreate() {
    this.#stopTicking = startMetronome(
      () => this.#guard(() => this.#tick()),
      (count) => this.#services.metrics.droppedTicks.inc(count),
    );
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
   * @param {Client} client
   * @param {import("./members.js").Guest} guest
   */
  async onJoin(client, guest) {
    await this.#opening;
    const session = this.#session;
    while (session?.simulation.rebuilding) await session.simulation.rebuilding;
    let refused;
    try {
      refused = !session || this.#stopping || this.#ending ? refusal("moved") : session.admit(client, guest);
    } catch (error) {
      // Colyseus's own error would not tell the player whether to try again.
      refused = await this.#end(error);
    }
    if (refused) refuse(client, refused, this.#services.metrics);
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
    if (this.#stopping) return;
    if (this.#isOpen && this.#session?.tick()) this.#idleTicks = 0;
    else if (++this.#idleTicks > IDLE_TICKS) this.stop();
  }

  /**
   * Takes the place of Colyseus's reading of frames, which trusts their lengths, and knows nothing of our rates.
   * @param {Client} client
   * @param {Buffer} frame
   */
  #onFrame(client, frame) {
    const member = this.#session?.members.get(client.userData);
    const isAck = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
    if (frame.length === 1 && (isAck || frame[0] === Protocol.LEAVE_ROOM)) readFrame.call(this, client, frame);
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
