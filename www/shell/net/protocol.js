// What a client and the server agree on, apart from the core's own messages.

import { RunemasonError } from "../errors.js";

/** Colyseus's message types: the core's bytes, the list of connected players, and chat and pings. */
export const CORE_MESSAGE = 0;
export const ROSTER_MESSAGE = 1;
export const CHAT_MESSAGE = 2;
/** The code of a Colyseus error whose text is a refusal as JSON, and of the close that follows. */
export const REFUSED = 4400;

/** Refusals after which it is worth trying again. */
const PASSING = ["unreachable", "moved", "busy", "stopping", "storage", "failed", "tooMany"];

/**
 * @typedef {object} JoinRequest The JSON that is posted to `join`.
 * @property {string} room
 * @property {string} greeting
 * @property {string} [token]
 * @property {string} [name]
 * @property {string} [hero]
 * @property {{ level?: number | string, mode?: string, game?: string | null, seed?: number, rivals?: boolean }} [create]
 *   For a new room.
 */

/**
 * @typedef {object} JoinReply
 * @property {{ name: string, sessionId: string, roomId: string, processId?: string, publicAddress?: string }} reservation
 * @property {string} [token] Unless the host has accounts of its own.
 * @property {string[]} peers The addresses of other processes, to ask if the room's own is lost.
 */

/** @typedef {{ seat: number, name: string }[]} Roster */

/**
 * What the server sends of chat and pings. A client sends it a `Remark`, as JSON in UTF-8.
 * @typedef {(import("./chat.js").Remark & { seat: number, name: string })
 *   | { type: "rejected", reason: string, message: string, refused?: import("./chat.js").Remark }} ChatMessage
 */

/** A room could not be joined, or was lost for good. */
export class ConnectError extends RunemasonError {
  name = "ConnectError";

  /**
   * @param {string} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    /** Such as `unreachable`, `token`, `full`, `version` or `content`. */
    this.code = code;
  }

  toJSON() {
    return { code: this.code, message: this.message };
  }
}

/** @param {ConnectError} error */
export function isPassing(error) {
  return PASSING.includes(error.code);
}
