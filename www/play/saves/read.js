// Tells what the files that a player opens are, and reads them.

import { SaveError } from "../../shell/index.js";
import { nameIn } from "../packs/folders.js";
import { checkDungeon, checkSave, DUNGEON_FORMAT, isRecord, SAVE_FORMAT, withBytes } from "./format.js";

/** @import { Atlas, Packs } from "../packs/packs.js" */

/**
 * @typedef {{ save: import("./format.js").Save }
 *   | { dungeon: { content: object } & Packs }
 *   | { blueprint: string }
 *   | { pack: string }
 *   | { manifest: string }
 *   | { page: Uint8Array }
 *   | { asset: Uint8Array }
 *   | { atlas: Atlas }} Plain
 */
/** @typedef {{ name: string } & Plain} Named */
/** @typedef {Plain | { archive: Named[] }} Contents */

/** Well above the largest world, with the packs and the atlas that a save carries. A larger file is refused unread. */
const MAX_FILE_BYTES = 192 * 2 ** 20;
const MANIFEST = "overlays.json";
/** What a pack may name, besides a PNG or JSON. */
const ASSET =
  /\.(glb|gltf|bin|glbin|glbuf|jpe?g|gif|webp|avif|bmp|xml|t[ms]?[xj]|dcc|dc6|dat|pl2|mp[34]|og[ga]|opus|wav|flac|m4a|aac|web[ma])$/i;
/** A key of Aseprite's, TexturePacker's or Tiled's JSON. */
const ASSET_KEYS = ["frames", "textures", "tilewidth", "object"];
const CLUTTER = /(^|[\\/])(\.[^.\\/]|__MACOSX|node_modules[\\/])/;
/** A version, and then base64. The world checks the rest. */
const BLUEPRINT = /^\d[A-Za-z0-9+/\r\n]{16}/;

/**
 * @param {Blob & { name?: string }} file
 * @returns {Promise<Contents>}
 */
export async function readGameFile(file) {
  if (file.size > MAX_FILE_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return magicOf(bytes) === "PK\x03\x04" ? unzip(bytes) : identify(bytes, file.name ?? "");
}

/**
 * Those that only a pack or a manifest gives a meaning to.
 * @param {Named[]} files
 * @returns {[path: string, bytes: Uint8Array][]}
 */
export function looseFiles(files) {
  return files.flatMap((it) => ("page" in it ? [[it.name, it.page]] : "asset" in it ? [[it.name, it.asset]] : []));
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 * @returns {Plain}
 */
function identify(bytes, name) {
  if (magicOf(bytes) === "\x89PNG") return { page: bytes };
  if (ASSET.test(name)) return { asset: bytes };
  const text = decode(bytes).trim();
  if (BLUEPRINT.test(text.slice(0, 64))) return { blueprint: text };
  const read = parse(text);
  if (read?.format === SAVE_FORMAT) return { save: checkSave(withBytes(read)) };
  if (read?.format === DUNGEON_FORMAT) return { dungeon: checkDungeon(withBytes(read)) };
  if (isRecord(read) && read.modes?.dungeon) return { dungeon: { content: read } };
  if (isRecord(read) && ASSET_KEYS.some((key) => key in read)) return { asset: bytes };
  if (Number.isInteger(read?.version)) return isManifest(read, name) ? { manifest: text } : { pack: text };
  throw new SaveError("The file is none of the game's.", "foreign");
}

/**
 * A pack has `overlays` too, but each of its own names a file, or changes or removes another.
 * @param {Record<string, unknown>} read
 * @param {string} name
 */
function isManifest(read, name) {
  const overlays = Object.values(Object(read.overlays));
  if (!read.overlays || overlays.some((it) => !isRecord(it) || "file" in it || "extend" in it)) return false;
  return overlays.length > 0 || nameIn(name) === MANIFEST || Object.keys(read).length === 2;
}

/** @param {Uint8Array} bytes */
function magicOf(bytes) {
  return String.fromCharCode(...bytes.subarray(0, 4));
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

/**
 * What the studio saves, or a maker's own folder: packs with their files, or else an atlas's manifest and its pages.
 * @param {Uint8Array} bytes
 * @returns {Promise<Contents>}
 */
async function unzip(bytes) {
  const { unzipSync } = await import("../../../pkg/lib/studio.js");
  let room = MAX_FILE_BYTES;
  let entries;
  try {
    entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        if (CLUTTER.test(name) || !(ASSET.test(name) || /\.(png|json)$/i.test(name))) return false;
        room -= Math.max(size, originalSize);
        return room >= 0;
      },
    });
  } catch (error) {
    throw new SaveError(Object(error).message, "foreign");
  }
  if (room < 0) throw tooLarge();
  const archive = Object.entries(entries).flatMap(([path, entry]) => {
    const name = entryName(path);
    try {
      return [{ name, ...identify(entry, name) }];
    } catch (error) {
      // Such as a package.json.
      if (Object(error).code === "foreign") return [];
      throw error;
    }
  });
  if (archive.some((file) => "pack" in file)) return { archive };
  const atlas = archive.filter((file) => "manifest" in file).find(({ name }) => nameIn(name) === MANIFEST);
  if (!atlas) throw new SaveError(`The archive has no pack, and no ${MANIFEST}.`, "foreign");
  const folder = atlas.name.slice(0, -MANIFEST.length);
  const pages = archive.flatMap((file) =>
    "page" in file && file.name.startsWith(folder) ? [[file.name.slice(folder.length), file.page]] : [],
  );
  return { atlas: { manifest: atlas.manifest, pages: Object.fromEntries(pages) } };
}

/** @param {string} path Windows may use its own separators, and a Mac writes UTF-8 without saying so. */
function entryName(path) {
  const codes = Array.from(path, (letter) => letter.charCodeAt(0));
  const decoded = new TextDecoder().decode(Uint8Array.from(codes));
  const isUtf8 = codes.every((code) => code < 256) && !decoded.includes("\uFFFD");
  return (isUtf8 ? decoded : path).replaceAll("\\", "/").normalize();
}

function tooLarge() {
  return new SaveError("The file is too large.", "tooLarge");
}
