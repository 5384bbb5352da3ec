// What both databases offer, and the version of their tables.
import { randomBytes } from "node:crypto";

export const VERSION = 2;
/** Begins the holder of a room that nobody has open. Any other holder has it open, or died with it open. */
export const CLOSED = "closed:";

/**
 * A room has one holder, and a write names it, so a process that has lost the room cannot write. A holder's name is
 * never used twice.
 * @typedef {object} Store
 * @property {string} secret Signs players' tokens.
 * @property {() => Promise<number>} count
 * @property {(room: string) => Promise<{ holder: string, isQuarantined: boolean } | null>} find
 * @property {(room: string, holder: string, snapshot: Uint8Array) => Promise<boolean>} create False if it exists.
 * @property {(room: string, from: string, to: string) => Promise<Stored | null>} take Nothing unless `from` held it.
 * @property {Write} write
 * @property {(room: string, holder: string, panic: string | null) => Promise<void>} markClosed A panic quarantines it.
 * @property {(room: string) => Promise<boolean>} release Ends a quarantine. False if there was none.
 * @property {(seconds: number) => Promise<string[]>} expire Deletes rooms without progress that are this old.
 * @property {(room: string) => Promise<string[]>} tokenHashes Those that an import brought.
 * @property {() => Promise<Summary[]>} list
 * @property {(room: string) => Promise<Portable | null>} read
 * @property {Put} put
 * @property {(room: string) => Promise<boolean>} remove
 * @property {() => Promise<void>} close
 */

/** @typedef {{ snapshot: Uint8Array, entries: Uint8Array[] }} Stored */
/** @typedef {Stored & { tokenHashes: string[] }} Portable */

/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {string} holder
 * @property {number} bytes Of its snapshot.
 * @property {boolean} mayExpire
 * @property {number | null} usedAt In seconds since 1970. Nothing if it was last used under version 1.
 * @property {string | null} panic As JSON, while it is quarantined.
 */

/**
 * All or nothing, and on disk before it resolves. A snapshot replaces all the entries before these.
 * @callback Write
 * @param {string} room
 * @param {string} holder
 * @param {Uint8Array | undefined} snapshot
 * @param {Uint8Array[]} entries
 * @param {boolean} hasProgress Once it has been true, the room never expires.
 * @returns {Promise<boolean>} False if the room has another holder.
 */

/**
 * Stores a whole room, which never expires.
 * @callback Put
 * @param {string} room
 * @param {string} holder
 * @param {Portable} contents
 * @param {boolean} overwrites
 * @returns {Promise<boolean>} False if the name is taken.
 */

export function newSecret() {
  return randomBytes(32).toString("base64url");
}

/** @param {unknown} found */
export function checkVersion(found) {
  if (found !== VERSION) throw new Error(`it is of version ${found}, and this Runemason reads version ${VERSION}.`);
}
