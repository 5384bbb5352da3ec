// Keeps a room connected: it notices silence, and joins again until the room is found or there is no hope.

import { Line } from "./line.js";
import { isPassing } from "./protocol.js";

/** @import { ChatMessage, ConnectError, JoinRequest, Roster } from "./protocol.js" */

/** How long to go on trying: on a first join, and after a loss. */
const FIRST_MILLISECONDS = 10_000;
const AGAIN_MILLISECONDS = 120_000;
const LONGEST_PAUSE = 3000;
/** Silence is counted in beats, since a page that was blocked has not had the chance to hear anything. */
const SILENT_BEATS = 16;
/** A snapshot holds up all that is behind it, and may be large. */
const SILENT_BEATS_AT_FIRST = 120;

/**
 * @typedef {object} Hooks
 * @property {(bytes: Uint8Array) => void} onMessage
 * @property {(roster: Roster) => void} onRoster
 * @property {(message: ChatMessage) => void} onChat
 * @property {() => void} onLine A new line is being opened, and nothing that was sent before will be answered.
 * @property {() => void} onLost
 * @property {(error: ConnectError) => void} onEnd
 */

export class Dialler {
  #request;
  #hooks;
  /** The caller's address, and then those of the server's other processes. */
  #addresses;
  #turn = 0;
  /** @type {Line | undefined} */
  #line;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #failures = 0;
  #deadline = performance.now() + FIRST_MILLISECONDS;
  #hasPlayed = false;
  #isPlaying = false;
  #silentBeats = 0;

  /**
   * @param {string} address
   * @param {JoinRequest} request
   * @param {Hooks} hooks
   */
  constructor(address, request, hooks) {
    this.#addresses = [address];
    this.#request = request;
    this.#hooks = hooks;
  }

  get token() {
    return this.#request.token;
  }

  dial() {
    const [address] = this.#addresses;
    this.#silentBeats = 0;
    this.#line = new Line(this.#addresses[this.#turn % this.#addresses.length], this.#request, {
      onReply: ({ token, peers }) => {
        this.#request.token = token ?? this.#request.token;
        this.#addresses = [...new Set([address, ...peers.map((peer) => `${new URL(address).protocol}//${peer}/`)])];
      },
      onMessage: (bytes) => {
        this.#silentBeats = 0;
        this.#hooks.onMessage(bytes);
      },
      onRoster: (roster) => {
        // A room that is being rebuilt has no ticks to send, and repeats its roster to show that it is alive.
        this.#silentBeats = 0;
        this.#hooks.onRoster(roster);
      },
      onChat: this.#hooks.onChat,
      onEnd: (error) => this.#lose(error),
    });
    this.#hooks.onLine();
  }

  /** The present line has brought a snapshot. */
  settle() {
    [this.#hasPlayed, this.#isPlaying, this.#failures, this.#turn] = [true, true, 0, 0];
    // A room that has vanished is news, and should not be made anew.
    this.#request.create = undefined;
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    this.#line?.send(bytes);
  }

  /** @param {import("./chat.js").Remark} remark */
  sendChat(remark) {
    this.#line?.sendChat(remark);
  }

  /** Counts a beat, and says whether there is a line to ping. */
  beat() {
    if (this.#line?.isJoined && ++this.#silentBeats > (this.#isPlaying ? SILENT_BEATS : SILENT_BEATS_AT_FIRST)) {
      this.drop("it fell silent");
    }
    return Boolean(this.#line?.isJoined);
  }

  /** @param {string} why */
  drop(why) {
    this.#line?.fail(why);
  }

  async hangUp() {
    const line = this.#line;
    this.#line = undefined;
    clearTimeout(this.#pause);
    await line?.leave();
  }

  /** @param {ConnectError} error */
  #lose(error) {
    this.#line = undefined;
    if (this.#isPlaying) this.#deadline = performance.now() + AGAIN_MILLISECONDS;
    this.#isPlaying = false;
    // On a first join, these are a wrong address and a limit that more tries would only use up.
    const isFinal = !this.#hasPlayed && ["unreachable", "tooMany"].includes(error.code);
    if (!isPassing(error) || isFinal || performance.now() > this.#deadline) return this.#hooks.onEnd(error);
    // The next address first, since the one that was lost may be a process that hangs.
    this.#turn++;
    // Spread out, so that all the players of a process do not come back at one moment.
    const pause = Math.min(LONGEST_PAUSE, 100 * 1.5 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#pause = setTimeout(() => this.dial(), pause);
    this.#hooks.onLost();
  }
}
