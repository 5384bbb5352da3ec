// Play in one open room: it carries players and their messages to the simulation, and its ticks to the store and back.
import { Protocol } from "@colyseus/core";
import { Chat } from "./chat.js";
import { CHAT_MESSAGE, CORE_MESSAGE, ConnectError } from "./engine.js";
import { Members, refuse } from "./members.js";
import { refusal } from "./refusals.js";
import { RulesLog } from "./rules-log.js";
import { Simulation } from "./simulation.js";
import { RoomStorage } from "./storage.js";

/** @import { Client } from "@colyseus/core" */
/** @import { Guest, Member } from "./members.js" */

/** Past this many ticks that wait for the store, the world waits too. */
const MAX_BACKLOG = 50;
/** Of one player's messages while the room waits to be rebuilt: fewer than its rate allows at once. */
const [MAX_HELD, MAX_HELD_BYTES] = [200, 128 << 10];
/** A room that waits to be rebuilt sends its roster this often, so that its players do not think it lost. */
const REMINDER_MILLISECONDS = 1000;

export class Session {
  #services;
  #name;
  #chat = new Chat();
  #rulesLog;
  #lastConnection = 0;
  #nextReminder = 0;

  /**
   * @param {import("./server.js").Services} services
   * @param {{ room: string, holder: string }} names
   * @param {(error: unknown) => void} onError For what goes wrong between calls.
   */
  constructor(services, names, onError) {
    this.#services = services;
    this.#name = names.room;
    this.log = services.log.child({ room: names.room });
    this.#rulesLog = new RulesLog(this.log);
    this.members = new Members(services.metrics);
    this.simulation = new Simulation(services.worlds, { onRebuilt: () => this.#resume(), onError });
    this.storage = new RoomStorage(services, this.simulation, names, onError);
  }

  /**
   * @param {Client} client
   * @param {Guest} guest
   * @returns {ConnectError | undefined} Why not.
   */
  admit(client, guest) {
    const { player, address, name = "" } = guest;
    const connection = ++this.#lastConnection;
    const former = this.members.all.find((member) => member.player === player);
    const crowding = former?.address === address ? undefined : this.#services.limits.refusePlayer(address);
    if (crowding) return crowding;
    const seat = this.simulation.admit({ ...guest, connection });
    if (typeof seat !== "number") return new ConnectError(seat.code, seat.message);
    if (former) this.#turnAway(former, refusal("replaced"));
    this.members.add({ client, connection, seat, player, name, address, held: [] });
    this.log.info({ seat, player: guest.name }, "player joined");
  }

  /**
   * @param {Member} member
   * @param {boolean} isLost
   */
  remove(member, isLost) {
    this.members.remove(member);
    this.log.info({ seat: member.seat, isLost }, "player left");
    if (this.simulation.isRunning) this.simulation.dismiss(member.connection, isLost);
  }

  /**
   * @param {Member} member
   * @param {Buffer} frame
   */
  receive(member, frame) {
    this.#services.metrics.receivedBytes.inc(frame.length);
    const type = frame[0] === Protocol.ROOM_DATA_BYTES ? frame[1] : undefined;
    if (type === CHAT_MESSAGE) return this.#relay(member, frame.subarray(2));
    // A frame of any other kind is refused as an empty message is.
    const message = frame.subarray(type === CORE_MESSAGE ? 2 : frame.length);
    if (this.simulation.isRunning) return this.#pass(member, message);
    const { held } = member;
    const hasSpace = held.length < MAX_HELD && held.reduce((sum, it) => sum + it.length, 0) < MAX_HELD_BYTES;
    if (hasSpace) held.push(Uint8Array.from(message));
  }

  /** Says whether the room is in use. */
  tick() {
    const { members, simulation, storage } = this;
    if (!simulation.isRunning) {
      if (performance.now() < this.#nextReminder) return true;
      this.#nextReminder = performance.now() + REMINDER_MILLISECONDS;
      members.sendRoster();
      return true;
    }
    if (storage.ledger.backlog >= MAX_BACKLOG) return true;
    const done = this.#services.metrics.tickSeconds.startTimer();
    const sealed = simulation.tick();
    if (!sealed) return false;
    for (const error of sealed.errors) {
      this.#services.metrics.rulesErrors.inc();
      this.#rulesLog.add(error);
    }
    const banned = [...sealed.banned].flatMap((connection) => members.get(connection) ?? []);
    storage.ledger.add(sealed.record, () => {
      members.deliver(sealed.outgoing);
      for (const member of banned) this.#ban(member);
    });
    done();
    return true;
  }

  /**
   * @param {Member} member
   * @param {Uint8Array} message
   */
  #pass(member, message) {
    const { metrics, reports } = this.#services;
    const [reply, denial, report] = this.simulation.receive(member.connection, message);
    if (denial?.code === "flood") return this.#turnAway(member, new ConnectError(denial.code, denial.message));
    if (denial) metrics.refusals.inc({ reason: denial.code });
    if (reply) this.members.send(member, reply);
    if (report) {
      metrics.desyncs.inc();
      reports.desync({ room: this.#name, seat: member.seat, tick: report[0], part: report[1] }, report[2]);
    }
  }

  /**
   * @param {Member} member
   * @param {Buffer} bytes
   */
  #relay(member, bytes) {
    const message = this.#chat.receive(member, bytes);
    if (message.type !== "rejected") return this.members.broadcast(CHAT_MESSAGE, message);
    if (message.reason === "flood") return this.#turnAway(member, new ConnectError(message.reason, message.message));
    this.#services.metrics.refusals.inc({ reason: message.reason });
    this.members.broadcast(CHAT_MESSAGE, message, [member]);
  }

  #resume() {
    if (!this.simulation.isRunning) return;
    for (const member of this.members.all) {
      const seat = this.simulation.readmit(member);
      if (typeof seat === "number") {
        for (const message of member.held.splice(0)) this.#pass(member, message);
      } else {
        // A newcomer whose seat no tick had recorded joins again, and hears any other reason then.
        this.#turnAway(member, refusal("moved"));
      }
    }
    this.log.info("room rebuilt");
  }

  /** @param {Member} member The core has dismissed it already. */
  #ban(member) {
    if (!this.members.get(member.connection)) return;
    this.members.remove(member);
    this.log.info({ seat: member.seat }, "player banned");
    refuse(member.client, refusal("banned"), this.#services.metrics);
  }

  /**
   * @param {Member} member
   * @param {ConnectError} error
   */
  #turnAway(member, error) {
    refuse(member.client, error, this.#services.metrics);
    this.remove(member, false);
  }
}
