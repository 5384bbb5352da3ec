// A map's tilesets, and the tiles that global ids stand for.

import { readDocument } from "./document.js";
import { budget, Fields, quoted } from "./fields.js";

/** @import { AssetFile } from "../file.js" */

/**
 * @typedef {object} Image A picture that is named, and not yet read.
 * @property {AssetFile} owner
 * @property {string} path
 * @property {number[]} [clear] The colour that stands for transparency.
 */

/**
 * @typedef {object} Tile
 * @property {Tileset} tileset
 * @property {number} id
 * @property {string} type
 * @property {import("./fields.js").Properties} properties
 * @property {Image} [image]
 * @property {number[]} size In pixels, as far as the file says.
 * @property {number[]} [part] In a collection: the left, top, width and height of the part of its picture that it shows.
 * @property {Fields[]} shapes Its collision shapes.
 * @property {{ id: number, ms: number }[]} frames
 */

export const MAX_ID = 2 ** 28 - 1;
const MAX_PIXELS = 65_536;
const MAX_TILESETS = 1024;
/** Where a tile object's place is on its picture, as shares of that from the top left. */
const ALIGNMENTS = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

/**
 * @param {Fields} fields
 * @returns {Image | undefined}
 */
export function imageOf(fields) {
  const path = fields.text("image");
  return path ? { owner: fields.file, path, clear: fields.color("transparentcolor") } : undefined;
}

export class Tileset {
  /** @type {Map<number, Tile>} Those that the file describes, and others once they are asked for. */
  tiles = new Map();

  /** @param {Fields} fields */
  constructor(fields) {
    this.file = fields.file;
    this.name = fields.text("name");
    /** Without one it is a collection, in which each tile has its own. */
    this.image = imageOf(fields);
    this.size = ["tilewidth", "tileheight"].map((key) => fields.whole(key, this.image ? 1 : 0, MAX_PIXELS));
    this.margin = fields.whole("margin", 0, MAX_PIXELS, 0);
    this.spacing = fields.whole("spacing", 0, MAX_PIXELS, 0);
    this.count = fields.whole("tilecount", 0, MAX_ID, 0) || MAX_ID;
    this.offset = ["x", "y"].map((key) => fields.part("tileoffset").number(key, 0));
    this.fitsGrid = fields.text("tilerendersize") === "grid";
    this.keepsAspect = fields.text("fillmode") === "preserve-aspect-fit";
    const alignment = ALIGNMENTS.indexOf(fields.text("objectalignment"));
    this.alignment = alignment < 0 ? undefined : [(alignment % 3) / 2, Math.floor(alignment / 3) / 2];
    for (const tile of tilesOf(fields)) this.#add(tile);
  }

  /** @param {number} id */
  has(id) {
    return this.tiles.has(id) || (this.image !== undefined && id < this.count);
  }

  /** @param {number} id */
  find(id) {
    return this.tiles.get(id) ?? (this.has(id) ? this.#add(new Fields(this.file, { id }, "")) : undefined);
  }

  /** @param {Fields} fields */
  #add(fields) {
    const own = this.image ? undefined : imageOf(fields);
    const side = (/** @type {string} */ key, /** @type {number} */ axis) =>
      fields.whole(key, 0, MAX_PIXELS, 0) || fields.whole(`image${key}`, 0, MAX_PIXELS, 0) || this.size[axis];
    const size = own ? ["width", "height"].map(side) : this.size;
    const corner = () => ["x", "y"].map((key) => fields.whole(key, 0, MAX_PIXELS, 0));
    const frames = fields
      .list("animation", "frame")
      .map((it) => ({ id: it.whole("tileid", 0, MAX_ID), ms: it.whole("duration", 0, 2 ** 31) }));
    /** @type {Tile} */
    const tile = {
      tileset: this,
      id: fields.whole("id", 0, MAX_ID),
      type: fields.type,
      properties: fields.properties(),
      image: this.image ?? own,
      size,
      part: own && fields.has("width") ? [...corner(), ...size] : undefined,
      shapes: fields.part("objectgroup").list("objects", "collision shape"),
      frames: frames.filter(({ ms }) => ms > 0),
    };
    this.tiles.set(tile.id, tile);
    return tile;
  }
}

/**
 * Before Tiled 1.2, JSON had them by id, with their properties apart.
 * @param {Fields} tileset
 */
function tilesOf(tileset) {
  if (Array.isArray(tileset.json.tiles)) return tileset.list("tiles", "tile");
  const [tiles, properties] = ["tiles", "tileproperties"].map((key) => tileset.part(key).json);
  return Object.keys({ ...tiles, ...properties }).map(
    (id) => new Fields(tileset.file, { id, properties: properties[id], ...tiles[id] }, `the tile ${id}`),
  );
}

/** The tilesets of one map and of its templates. */
export class Tilesets {
  /** @type {Tileset[]} */
  all = [];
  /** @type {Map<string, Promise<Tileset>>} */
  #external = new Map();
  #count;

  /** @param {AssetFile} file The map. */
  constructor(file) {
    this.#count = budget(file, MAX_TILESETS, "tilesets");
  }

  /**
   * @param {Fields[]} references Each is a tileset, or names one.
   * @returns {Promise<(gid: number, user: Fields) => Tile>}
   */
  async read(references) {
    // Tiled's own tileset for automapping rules is inside the program.
    const own = references.filter((it) => !/^(qrc)?:\//.test(it.text("source")));
    const firsts = own.map((it) => it.whole("firstgid", 1, MAX_ID));
    const tilesets = await Promise.all(own.map((it) => this.#open(it)));
    const ranges = tilesets.map((tileset, at) => ({ tileset, first: firsts[at] })).sort((a, b) => b.first - a.first);
    return (gid, user) => {
      const range = ranges.find(({ first }) => first <= (gid & MAX_ID));
      if (!range) throw user.file.fault(`has the tile number ${gid & MAX_ID} in ${user.what}, and no tileset for it`);
      const id = (gid & MAX_ID) - range.first;
      const tile = range.tileset.find(id);
      if (tile) return tile;
      throw user.file.fault(
        `has the tile ${id} in ${user.what}, which the tileset ${quoted(range.tileset.name)} lacks`,
      );
    };
  }

  /** @param {Fields} reference */
  async #open(reference) {
    const make = (/** @type {Fields} */ fields) => this.all[this.all.push(new Tileset(fields)) - 1];
    const file = reference.text("source") && reference.file.beside(reference.text("source"));
    if (!file || !this.#external.has(file.url.href)) this.#count();
    if (!file) return make(reference);
    const tileset = this.#external.get(file.url.href) ?? readDocument(file, "tileset").then(make);
    this.#external.set(file.url.href, tileset);
    return tileset;
  }
}
