// What both databases offer, and the version of their tables.
import { randomBytes } from "node:crypto";

export const VERSION = 1;

/**
 * A room has one holder, and a write names it, so a process that has lost the room cannot write. A holder's name is
 * never used twice.
 * @typedef {object} Store
 * @property {string} secret Signs players' tokens.
 * @property {() => Promise<number>} count
 * @property {(room: string) => Promise<string | null>} holder Nothing if there is no such room.
 * @property {(room: string, holder: string, snapshot: Uint8Array) => Promise<boolean>} create False if it exists.
 * @property {(room: string, from: string, to: string) => Promise<Stored | null>} take Nothing unless `from` held it.
 * @property {Write} write
 * @property {() => Promise<void>} close
 */

/** @typedef {{ snapshot: Uint8Array, entries: Uint8Array[] }} Stored */

/**
 * All or nothing, and on disk before it resolves. A snapshot replaces all the entries before these.
 * @callback Write
 * @param {string} room
 * @param {string} holder
 * @param {Uint8Array | undefined} snapshot
 * @param {Uint8Array[]} entries
 * @returns {Promise<boolean>} False if the room has another holder.
 */

export function newSecret() {
  return randomBytes(32).toString("base64url");
}

/** @param {unknown} found */
export function checkVersion(found) {
  if (found !== VERSION) throw new Error(`it is of version ${found}, and this Runemason reads version ${VERSION}.`);
}
