// The file that `rooms export` writes and `rooms import` reads: JSON, with the room's records as they were stored.
import { UserError } from "./engine.js";

/** @import { Portable } from "./store/store.js" */

const FORMAT = "runemason-room";
const VERSION = 1;
export const MAX_FILE_BYTES = 256 << 20;
/** Each of a room's 256 seats brings one more from every server that the room leaves. */
export const MAX_TOKEN_HASHES = 4096;

/**
 * @param {string} name
 * @param {Portable} room
 */
export function writeRoomFile(name, { snapshot, entries, tokenHashes }) {
  const base64 = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("base64");
  const records = { snapshot: base64(snapshot), entries: entries.map(base64) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, name, tokenHashes, ...records }, null, 2)}\n`;
}

/**
 * Checks only the file's own shape. Each record has a checksum, which the core checks.
 * @param {string} text
 * @param {string} file For messages.
 * @returns {{ name: string, room: Portable }}
 */
export function readRoomFile(text, file) {
  const { format, version, name, tokenHashes, snapshot, entries } = parse(text);
  if (format !== FORMAT) throw new UserError(`${file} is not an exported room, or is cut short.`);
  if (version !== VERSION) {
    throw new UserError(`${file} is of version ${version}, and this Runemason reads version ${VERSION}.`);
  }
  const areTexts = (/** @type {unknown} */ list) => Array.isArray(list) && list.every((it) => typeof it === "string");
  const isHash = (/** @type {string} */ hash) => /^[\w-]{43}$/.test(hash);
  const isSound = [[name, snapshot], entries, tokenHashes].every(areTexts) && tokenHashes.every(isHash);
  if (!isSound || tokenHashes.length > MAX_TOKEN_HASHES) throw new UserError(`${file} is damaged.`);
  const bytes = (/** @type {string} */ base64) => Buffer.from(base64, "base64");
  return { name, room: { snapshot: bytes(snapshot), entries: entries.map(bytes), tokenHashes } };
}

/** @param {string} text */
function parse(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
