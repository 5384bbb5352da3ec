// Tells what the files that a player opens are, and reads them.

import { SaveError } from "../../shell/index.js";
import { checkDungeon, checkSave, DUNGEON_FORMAT, isRecord, SAVE_FORMAT, withBytes } from "./format.js";

/** @import { Atlas, Packs } from "../packs/packs.js" */

/**
 * @typedef {{ save: import("./format.js").Save }
 *   | { dungeon: { content: object } & Packs }
 *   | { blueprint: string }
 *   | { pack: string }
 *   | { manifest: string }
 *   | { page: Uint8Array }
 *   | { atlas: Atlas }} Contents
 */

/** Well above the largest world, with the packs and the atlas that a save carries. A larger file is refused unread. */
const MAX_FILE_BYTES = 192 * 2 ** 20;
const MANIFEST = "overlays.json";
/** A version, and then base64. The world checks the rest. */
const BLUEPRINT = /^\d[A-Za-z0-9+/\r\n]{16}/;

/**
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
export async function readGameFile(file) {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic === "\x89PNG") return { page: bytes };
  if (magic === "PK\x03\x04") return { atlas: await unzipAtlas(bytes) };
  const text = decode(bytes).trim();
  if (BLUEPRINT.test(text.slice(0, 64))) return { blueprint: text };
  const read = parse(text);
  if (read?.format === SAVE_FORMAT) return { save: checkSave(withBytes(read)) };
  if (read?.format === DUNGEON_FORMAT) return { dungeon: checkDungeon(withBytes(read)) };
  if (isRecord(read) && read.modes?.dungeon) return { dungeon: { content: read } };
  if (Number.isInteger(read?.version)) return read.overlays ? { manifest: text } : { pack: text };
  throw new SaveError("The file is none of the game's.", "foreign");
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    // As a stream, so that a file that ends inside a character is reported as cut short.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new SaveError("The file is not UTF-8 text.", "foreign");
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    const isCut = text.startsWith("{") && !text.endsWith("}");
    const isOurs = /"(runemason-save|dungeon)"|"version":\s*\d/.test(text);
    throw new SaveError(Object(error).message, !isOurs ? "foreign" : isCut ? "truncated" : "syntax");
  }
}

/** @param {Uint8Array} bytes What the studio saves: a manifest, and its pages beside it. */
async function unzipAtlas(bytes) {
  const { unzipSync } = await import("../../../pkg/lib/studio.js");
  let room = MAX_FILE_BYTES;
  let entries;
  try {
    entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        room -= Math.max(size, originalSize);
        return room >= 0 && /\.(png|json)$/i.test(name);
      },
    });
  } catch (error) {
    throw new SaveError(Object(error).message, "foreign");
  }
  if (room < 0) throw tooLarge();
  const path = Object.keys(entries).find((name) => name.split(/[\\/]/).at(-1) === MANIFEST);
  if (!path) throw new SaveError(`The archive has no ${MANIFEST}.`, "foreign");
  const folder = path.slice(0, -MANIFEST.length);
  const pages = Object.entries(entries)
    .filter(([name]) => name.startsWith(folder) && /\.png$/i.test(name))
    .map(([name, page]) => [name.slice(folder.length), page]);
  return { manifest: decode(entries[path]), pages: Object.fromEntries(pages) };
}

function tooLarge() {
  return new SaveError("The file is too large.", "tooLarge");
}
