// A saved game: the world's own bytes, and what the page adds. A file is the same as JSON, with its bytes in base64.

import { SaveError } from "../../shell/index.js";
import { mapFiles } from "../packs/folders.js";

export const SAVE_FORMAT = "runemason-save";
/** A dungeon together with the packs that it needs. One that needs none is only its own pack. */
export const DUNGEON_FORMAT = "runemason-dungeon";
const VERSION = 1;
/** As many bytes as can be given to one call as arguments. */
const CHUNK_BYTES = 2 ** 15;

/** @import { Packs } from "../packs/packs.js" */

/**
 * @typedef {object} Summary What the list of saves shows.
 * @property {string} kind A mode's, or `game` for a pack's game, or `free` for none.
 * @property {string} [title] The game's name.
 * @property {string} hero
 * @property {string} [heroName]
 * @property {number} heroLevel
 * @property {string} level
 * @property {string} levelName
 * @property {string} phase
 * @property {number} night
 * @property {number} pieces
 */

/** @typedef {{ id: number, kind: string, at: [number, number, number] }} Monster */
/** @typedef {{ summon: Monster[], dismiss: Monster[] } | null} Step What undo or redo does. `null` is the world's own step. */

/**
 * @typedef {object} WorkshopState What a sandbox has that its world does not hold.
 * @property {string} name Its dungeon's.
 * @property {number | null} daylight
 * @property {Step[]} undo
 * @property {Step[]} redo
 */

/**
 * @typedef {object} SavedGame
 * @property {string} format
 * @property {number} version
 * @property {number} savedAt In milliseconds since 1970.
 * @property {string} [name] The player's own for it.
 * @property {Summary} summary
 * @property {(string | null)[]} bar
 * @property {WorkshopState} [workshop]
 * @property {object} [content] The dungeon's pack, which the world needs.
 * @property {string} [picture] A JPEG, as a data URL.
 * @property {Uint8Array} world
 */
/** @typedef {SavedGame & Packs} Save */

/**
 * @param {Omit<Save, "format" | "version" | "savedAt">} parts
 * @returns {Save}
 */
export function makeSave(parts) {
  return { format: SAVE_FORMAT, version: VERSION, savedAt: Date.now(), ...parts };
}

/**
 * Throws a `SaveError` unless all but the world, which checks itself, is in order.
 * @param {unknown} stored
 */
export function checkSave(stored) {
  const { savedAt, name, summary, bar, workshop, content, picture, world } = Object(stored);
  check(stored, SAVE_FORMAT, {
    savedAt: Number.isFinite(savedAt),
    name: name === undefined || typeof name === "string",
    summary:
      ["kind", "hero", "level", "levelName", "phase"].every((name) => typeof summary?.[name] === "string") &&
      ["title", "heroName"].every((name) => ["string", "undefined"].includes(typeof summary[name])) &&
      ["heroLevel", "night", "pieces"].every((name) => Number.isFinite(summary[name])),
    bar: Array.isArray(bar),
    workshop: workshop === undefined || isWorkshop(workshop),
    // Text would be taken for a URL to fetch, in a pack's place or a picture's.
    content: content === undefined || isRecord(content),
    picture: picture === undefined || (typeof picture === "string" && picture.startsWith("data:image/jpeg;base64,")),
    world: world instanceof Uint8Array,
  });
  return /** @type {Save} */ (stored);
}

/**
 * @param {object} content From `exportDungeon`.
 * @param {Packs} packs
 */
export function makeDungeon(content, packs) {
  return packs.packs || packs.atlas ? { format: DUNGEON_FORMAT, version: VERSION, content, ...packs } : content;
}

/** @param {unknown} stored */
export function checkDungeon(stored) {
  check(stored, DUNGEON_FORMAT, { content: isRecord(Object(stored).content) });
  return /** @type {{ content: object } & Packs} */ (stored);
}

/**
 * @param {unknown} stored
 * @param {string} wanted Its format.
 * @param {Record<string, boolean>} fields Whether each of that format's own is sound.
 */
function check(stored, wanted, fields) {
  const { format, version, packs = [], files = [], atlas } = Object(stored);
  if (format === wanted && version > VERSION) throw new SaveError("The file is of a later version.", "newer");
  const isSound = {
    format: format === wanted,
    version: version === VERSION,
    ...fields,
    packs: Array.isArray(packs) && packs.every(isJsonText),
    // Text would be taken for a URL here too.
    files: isFolders(files) && files.flatMap(Object.values).every((it) => it === null || it instanceof Uint8Array),
    atlas:
      atlas === undefined ||
      (isJsonText(atlas?.manifest) &&
        isRecord(atlas.pages) &&
        Object.values(atlas.pages).every((page) => page instanceof Uint8Array)),
  };
  const [fault] = Object.entries(isSound).find(([, sound]) => !sound) ?? [];
  if (fault) throw new SaveError(fault, "field");
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>[]}
 */
function isFolders(value) {
  return Array.isArray(value) && value.every(isRecord);
}

/** @param {unknown} workshop */
function isWorkshop(workshop) {
  const { name, daylight, undo, redo } = Object(workshop);
  const isMonster = (/** @type {Monster} */ it) =>
    Number.isInteger(it?.id) && typeof it.kind === "string" && Array.isArray(it.at);
  const isStep = (/** @type {Step} */ step) =>
    step === null || [step?.summon, step?.dismiss].every((list) => Array.isArray(list) && list.every(isMonster));
  return (
    typeof name === "string" &&
    (daylight === null || (typeof daylight === "number" && daylight >= 0 && daylight <= 1)) &&
    [undo, redo].every((steps) => Array.isArray(steps) && steps.every(isStep))
  );
}

/** @param {unknown} stored A save or a dungeon. Even a damaged one, so that it can be taken away and mended. */
export function fileText(stored) {
  return `${JSON.stringify(stored, (_, value) => (value instanceof Uint8Array ? toBase64(value) : value))}\n`;
}

/**
 * Turns a file's base64 back into bytes. What is not base64 is left out, for the checks to find.
 * @param {Record<string, any>} read
 */
export function withBytes({ world, files, atlas, ...rest }) {
  const pages = Object.entries(atlas?.pages ?? {}).map(([name, page]) => [name, fromBase64(page)]);
  return {
    ...rest,
    ...(world !== undefined && { world: fromBase64(world) }),
    ...(files !== undefined && {
      files: isFolders(files) ? mapFiles(files, (it) => (it === null ? it : fromBase64(it))) : files,
    }),
    ...(atlas !== undefined && { atlas: { ...atlas, pages: Object.fromEntries(pages) } }),
  };
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    String.fromCharCode(...bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES)),
  );
  return btoa(chunks.join(""));
}

/** @param {string} text */
function fromBase64(text) {
  try {
    const letters = atob(text);
    return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
export function isJsonText(value) {
  return typeof value === "string" && value.trimStart().startsWith("{");
}

/** @param {unknown} value */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
