// A saved game: the world's own bytes, and what the page adds. A file is the same as JSON, with the world in base64.

import { SaveError } from "../../shell/index.js";

const FORMAT = "runemason-save";
const VERSION = 1;
/** Well above the largest world, which inflates to 64 MB. A larger file is refused unread. */
const MAX_FILE_BYTES = 96 * 2 ** 20;

/**
 * @typedef {object} Summary What the list of saves shows.
 * @property {string} kind
 * @property {string} hero
 * @property {number} heroLevel
 * @property {string} level
 * @property {string} levelName
 * @property {string} phase
 * @property {number} night
 * @property {number} pieces
 */

/**
 * @typedef {object} Save
 * @property {string} format
 * @property {number} version
 * @property {number} savedAt In milliseconds since 1970.
 * @property {Summary} summary
 * @property {(string | null)[]} bar
 * @property {object} [content] The dungeon's pack, which the world needs.
 * @property {string} [picture] A JPEG, as a data URL.
 * @property {Uint8Array} world
 */

/**
 * @param {Omit<Save, "format" | "version" | "savedAt">} parts
 * @returns {Save}
 */
export function makeSave(parts) {
  return { format: FORMAT, version: VERSION, savedAt: Date.now(), ...parts };
}

/**
 * Throws a `SaveError` unless all but the world, which checks itself, is in order.
 * @param {unknown} stored
 */
export function checkSave(stored) {
  const { format, version, savedAt, summary, bar, content, picture, world } = Object(stored);
  if (format === FORMAT && version > VERSION) throw new SaveError("The save is of a later version.", "newer");
  const isSound = {
    format: format === FORMAT,
    version: version === VERSION,
    savedAt: Number.isFinite(savedAt),
    summary:
      ["kind", "hero", "level", "levelName", "phase"].every((name) => typeof summary?.[name] === "string") &&
      ["heroLevel", "night", "pieces"].every((name) => Number.isFinite(summary[name])),
    bar: Array.isArray(bar),
    // Text would be taken for a URL to fetch, in a pack's place or a picture's.
    content: content === undefined || isRecord(content),
    picture: picture === undefined || (typeof picture === "string" && picture.startsWith("data:image/jpeg;base64,")),
    world: world instanceof Uint8Array,
  };
  const [fault] = Object.entries(isSound).find(([, sound]) => !sound) ?? [];
  if (fault) throw new SaveError(fault, "field");
  return /** @type {Save} */ (stored);
}

/** @param {unknown} save Even a damaged one, so that it can be taken away and mended. */
export function saveText(save) {
  const inBase64 = (/** @type {Uint8Array} */ bytes) =>
    btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${JSON.stringify(save, (_, value) => (value instanceof Uint8Array ? inBase64(value) : value))}\n`;
}

/**
 * Reads a file that a player was given: a saved game, or a dungeon's pack.
 * @param {Blob} file
 * @returns {Promise<{ save: Save } | { dungeon: object }>}
 */
export async function readGameFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new SaveError("The file is too large.", "tooLarge");
  const text = (await file.text()).trim();
  let read;
  try {
    read = JSON.parse(text);
  } catch (error) {
    const isCut = text.startsWith("{") && !text.endsWith("}");
    const isOurs = /"(runemason-save|dungeon)"/.test(text);
    throw new SaveError(Object(error).message, !isOurs ? "foreign" : isCut ? "truncated" : "syntax");
  }
  if (read?.format === FORMAT) return { save: checkSave({ ...read, world: fromBase64(read.world) }) };
  if (isRecord(read) && read.modes?.dungeon) return { dungeon: read };
  throw new SaveError("The file is neither a save nor a dungeon.", "foreign");
}

/** @param {string} text Gives nothing unless it is base64. */
function fromBase64(text) {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
