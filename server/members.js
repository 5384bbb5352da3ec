// The players who are connected to one room, and the sending of messages to them.
import { ClientState } from "@colyseus/core";
import { CORE_MESSAGE, REFUSED, ROSTER_MESSAGE } from "./engine.js";
import { socketOf } from "./socket.js";

/** @import { Client } from "@colyseus/core" */
/** @typedef {{ player: string, greeting: string, address: string, name?: string, hero?: string }} Guest */

/**
 * @typedef {object} Member
 * @property {Client} client
 * @property {number} connection
 * @property {number} seat
 * @property {string} player
 * @property {string} name
 * @property {string} address
 * @property {Uint8Array[]} held What came while the room waited to be rebuilt.
 */

/** A client that has this much left to read is cut off, and may come back for a snapshot. */
const MAX_UNREAD_BYTES = 16 << 20;
const FAREWELL_MILLISECONDS = 1000;

export class Members {
  #metrics;
  /** @type {Map<number, Member>} By connection. */
  #members = new Map();

  /** @param {import("./server.js").Services["metrics"]} metrics */
  constructor(metrics) {
    this.#metrics = metrics;
  }

  get all() {
    return [...this.#members.values()];
  }

  /** @param {number} connection A client's is its `userData`. */
  get(connection) {
    return this.#members.get(connection);
  }

  /** @param {Member} member */
  add(member) {
    member.client.userData = member.connection;
    this.#members.set(member.connection, member);
    this.sendRoster();
  }

  /** @param {Member} member */
  remove({ connection }) {
    this.#members.delete(connection);
    this.sendRoster();
  }

  /** Removes them all, and gives them. */
  clear() {
    const { all } = this;
    this.#members.clear();
    return all;
  }

  /** @param {[to: Uint32Array, bytes: Uint8Array][]} outgoing A tick's: the tick itself, and then any snapshots. */
  deliver(outgoing) {
    for (const [index, [to, bytes]] of outgoing.entries()) {
      for (const connection of to) {
        const member = this.#members.get(connection);
        if (member && index > 0) socketOf(member.client).allowForSnapshot();
        if (member) this.send(member, bytes);
      }
    }
  }

  /**
   * @param {Member} member
   * @param {Uint8Array} bytes The core's.
   */
  send({ client }, bytes) {
    if (client.state !== ClientState.JOINED) return;
    if (socketOf(client).bufferedAmount > MAX_UNREAD_BYTES) return socketOf(client).terminate();
    client.sendBytes(CORE_MESSAGE, bytes);
    this.#metrics.sentBytes.inc(bytes.length);
  }

  /**
   * @param {number} type
   * @param {unknown} message
   */
  broadcast(type, message, to = this.all) {
    for (const { client } of to) if (client.state === ClientState.JOINED) client.send(type, message);
  }

  sendRoster(to = this.all) {
    const roster = this.all.map(({ seat, name }) => ({ seat, name })).sort((a, b) => a.seat - b.seat);
    this.broadcast(ROSTER_MESSAGE, roster, to);
  }
}

/**
 * Tells a client why, and closes its connection.
 * @param {Client} client
 * @param {import("../www/shell/net/protocol.js").ConnectError} error
 * @param {import("./server.js").Services["metrics"]} metrics
 */
export function refuse(client, error, metrics) {
  const socket = socketOf(client);
  metrics.refusals.inc({ reason: error.code });
  client.error(REFUSED, JSON.stringify(error));
  client.leave(REFUSED);
  // One that floods would go on being read for as long as it did not answer the close.
  if (error.code === "flood") socket.pause();
  setTimeout(() => socket.terminate(), FAREWELL_MILLISECONDS).unref();
}
