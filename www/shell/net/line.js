// One connection to a room: a seat is asked for over HTTP, and then taken up through Colyseus.

import { CHAT_MESSAGE, CORE_MESSAGE, ConnectError, REFUSED, ROSTER_MESSAGE } from "./protocol.js";

/** @import { Room } from "../../../pkg/lib/colyseus.js" */
/** @import { ChatMessage, JoinReply, JoinRequest, Roster } from "./protocol.js" */

/** Long enough for a server to find that the room's process is dead, and to open it elsewhere. */
const JOIN_MILLISECONDS = 12_000;
const LEAVE_MILLISECONDS = 2000;

/**
 * @typedef {object} Listeners Nothing is heard after `onEnd`, or after the line is closed.
 * @property {(reply: JoinReply) => void} onReply
 * @property {(bytes: Uint8Array) => void} onMessage
 * @property {(roster: Roster) => void} onRoster
 * @property {(message: ChatMessage) => void} onChat
 * @property {(error: ConnectError) => void} onEnd
 */

/** Node has had a WebSocket of its own only since version 22. The variable keeps that bundle out of browsers' builds. */
export async function loadColyseus() {
  if (typeof WebSocket === "function") return import("../../../pkg/lib/colyseus.js");
  const specifier = "../../../pkg/lib/colyseus-node.js";
  return /** @type {Promise<typeof import("../../../pkg/lib/colyseus.js")>} */ (
    import(/* webpackIgnore: true */ /* @vite-ignore */ specifier)
  );
}

export class Line {
  #address;
  #listeners;
  #life = new AbortController();
  #timeout;
  /** @type {Room | undefined} */
  #room;
  #isJoined = false;
  /** @type {Uint8Array[]} Until it is joined. */
  #unsent = [];

  /**
   * @param {string} address
   * @param {JoinRequest} request
   * @param {Listeners} listeners
   */
  constructor(address, request, listeners) {
    this.#address = address;
    this.#listeners = listeners;
    this.#timeout = setTimeout(() => this.fail("it did not answer in time"), JOIN_MILLISECONDS);
    this.#join(request).catch((cause) => {
      if (cause instanceof ConnectError) this.#end(cause);
      else this.fail(cause?.cause?.message || cause?.message || "the connection failed", cause);
    });
  }

  get isJoined() {
    return this.#isJoined;
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.#isJoined) this.#room?.sendBytes(CORE_MESSAGE, bytes);
    else this.#unsent.push(bytes);
  }

  /** @param {import("./chat.js").Remark} remark */
  sendChat(remark) {
    this.#room?.sendBytes(CHAT_MESSAGE, new TextEncoder().encode(JSON.stringify(remark)));
  }

  /**
   * Ends it as lost.
   * @param {string} why
   * @param {unknown} [cause]
   */
  fail(why, cause) {
    this.#end(
      new ConnectError("unreachable", `No room server could be reached at ${this.#address}: ${why}.`, { cause }),
    );
  }

  /** Tells the server that the player has gone, so that the hero does not linger. */
  async leave() {
    const wasJoined = this.#stop();
    if (wasJoined && this.#room?.connection.isOpen) {
      await new Promise((resolve) => {
        this.#timeout = setTimeout(resolve, LEAVE_MILLISECONDS);
        this.#room?.leave().then(resolve);
      });
    }
    this.#close();
  }

  /** @param {JoinRequest} request */
  async #join(request) {
    const { signal } = this.#life;
    const response = await fetch(`${this.#address}join`, { method: "POST", body: JSON.stringify(request), signal });
    const reply = await response.json().catch(() => undefined);
    if (typeof reply?.code === "string") throw new ConnectError(reply.code, String(reply.message));
    if (!reply?.reservation) throw new Error(`it answered ${response.status}`);
    const { Room } = await loadColyseus();
    signal.throwIfAborted();
    this.#listeners.onReply(reply);

    // Its `Client` hands a room over only once it is joined, which is too late to hear a refusal or to give up.
    const room = new Room(reply.reservation.name);
    room.connect(seatUrl(this.#address, reply.reservation), {});
    this.#room = room;
    this.#listen(room);
    this.#awaitJoin(room);
  }

  /** @param {Room} room It is joined once it has a token for reconnecting. */
  #awaitJoin(room) {
    const { events } = room.connection;
    const { onmessage, onclose } = events;
    // Colyseus would write to the console, though the player is told why.
    events.onclose = () => this.fail("the connection was closed");
    events.onmessage = (event) => {
      onmessage(event);
      if (!room.reconnectionToken) return;
      Object.assign(events, { onmessage, onclose });
      if (this.#life.signal.aborted) return;
      clearTimeout(this.#timeout);
      this.#isJoined = true;
      for (const bytes of this.#unsent.splice(0)) this.send(bytes);
    };
  }

  /** @param {Room} room */
  #listen(room) {
    const { signal } = this.#life;
    // Colyseus could only return to the same process. Joining again also finds a room that has moved.
    room.reconnection.enabled = false;
    room.onMessage(CORE_MESSAGE, (bytes) => signal.aborted || this.#listeners.onMessage(bytes));
    room.onMessage(
      ROSTER_MESSAGE,
      (/** @type {Roster} */ roster) => signal.aborted || this.#listeners.onRoster(roster),
    );
    room.onMessage(CHAT_MESSAGE, (/** @type {ChatMessage} */ chat) => signal.aborted || this.#listeners.onChat(chat));
    room.onLeave(() => this.fail("the connection was closed"));
    room.onError((number, text = "") => {
      if (number !== REFUSED || !text.startsWith("{")) return this.fail(text || "the connection failed");
      const { code, message } = JSON.parse(text);
      this.#end(new ConnectError(code, message));
    });
  }

  /** @param {ConnectError} error */
  #end(error) {
    if (this.#life.signal.aborted) return;
    this.#stop();
    this.#close();
    this.#listeners.onEnd(error);
  }

  /** Says whether it had been joined. */
  #stop() {
    const wasJoined = this.#isJoined;
    this.#isJoined = false;
    this.#life.abort();
    clearTimeout(this.#timeout);
    return wasJoined;
  }

  #close() {
    clearTimeout(this.#timeout);
    this.#room?.connection.close();
  }
}

/**
 * @param {string} address Of the server that was asked, which may name another process.
 * @param {{ publicAddress?: string, processId: string, roomId: string, sessionId: string }} reservation
 */
function seatUrl(address, { publicAddress, processId, roomId, sessionId }) {
  const server = publicAddress ? `${new URL(address).protocol}//${publicAddress}/` : address;
  return `${server.replace(/^http/, "ws")}${processId}/${roomId}?sessionId=${sessionId}`;
}
