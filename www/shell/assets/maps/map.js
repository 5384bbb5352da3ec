// Reads a map with its tilesets and templates. Groups are flattened, and an infinite map is cut to its tiles.

import { readDocument } from "./document.js";
import { budget, quoted } from "./fields.js";
import { decodeTiles } from "./layer-data.js";
import { objectReader } from "./objects.js";
import { Projection } from "./projection.js";
import { imageOf, MAX_ID, Tilesets } from "./tileset.js";

/** @import { Fields, Properties } from "./fields.js" */
/** @import { Image, Tile, Tileset } from "./tileset.js" */

/**
 * @typedef {object} Inherited What a layer has, together with the groups that it is in.
 * @property {string[]} names Its own is the last.
 * @property {Properties} properties
 * @property {boolean} isVisible
 * @property {number[]} color What red, green, blue and alpha are multiplied by.
 * @property {number[]} offset In pixels of the screen.
 */

/**
 * @typedef {Inherited & {
 *   gids: Uint32Array, tiles: Map<number, Tile>, objects: import("./objects.js").MapObject[], image?: Image, repeats: boolean[],
 *   isTopDown: boolean,
 * }} Layer `gids` go row by row, if it has any. `tiles` has each different one of them. `isTopDown` draws
 *   the lower objects later.
 */

/**
 * @typedef {object} TiledMap
 * @property {import("../file.js").AssetFile} file
 * @property {number} width
 * @property {number} height
 * @property {Projection} projection
 * @property {string} renderOrder
 * @property {Tileset[]} tilesets
 * @property {Layer[]} layers From the bottom.
 */

/** @typedef {{ x: number, y: number, width: number, gids: Uint32Array }} Chunk */

const LAYER_TYPES = ["tilelayer", "objectgroup", "imagelayer", "group"];
const MAX_SIDE = 512;
const MAX_LAYERS = 1024;
const MAX_GROUP_DEPTH = 32;
const MAX_CHUNKS = 16_384;
const MAX_CELLS = 2 ** 24;
const MAX_KINDS = 2 ** 17;
const FURTHEST = 2 ** 24;

/**
 * @param {import("../file.js").AssetFile} file
 * @returns {Promise<TiledMap>}
 */
export async function readMap(file) {
  const map = await readDocument(file, "map");
  const orientation = map.text("orientation") || "orthogonal";
  if (!["orthogonal", "isometric"].includes(orientation)) {
    throw file.fault(`has the orientation ${quoted(orientation)}, and only orthogonal and isometric maps can be read`);
  }
  const isInfinite = map.flag("infinite");
  const declared = ["width", "height"].map((key) => map.whole(key, isInfinite ? 0 : 1, FURTHEST * FURTHEST));
  if (!isInfinite) checkSize(file, declared);
  const tileSize = ["tilewidth", "tileheight"].map((key) => map.whole(key, 1, 4096));
  const top = { names: [], properties: {}, isVisible: true, color: [1, 1, 1, 1], offset: [0, 0] };
  const leaves = flatten(map, top, budget(file, MAX_LAYERS, "layers"));

  const tilesets = new Tilesets(file);
  const findTile = await tilesets.read(map.list("tilesets", "tileset"));
  const chunks = await readChunks(map, leaves, declared);
  const [first, [width, height]] = isInfinite ? boundsOf(chunks.flat(), declared) : [[0, 0], declared];
  checkSize(file, [width, height]);
  budget(file, MAX_CELLS, "cells in all its layers")(width * height * chunks.filter((it) => it.length > 0).length);

  const readObjects = objectReader(file, tilesets, findTile);
  const countKinds = budget(file, MAX_KINDS, "different tiles in all its layers");
  const layers = leaves.map(async ({ fields, inherited }, index) => {
    const gids = new Uint32Array(chunks[index].length > 0 ? width * height : 0);
    /** @type {Map<number, Tile>} */
    const tiles = new Map();
    eachTile(chunks[index], (x, y, gid) => {
      const [column, row] = [x - first[0], y - first[1]];
      if (column < 0 || row < 0 || column >= width || row >= height) return;
      gids[row * width + column] = gid;
      if (tiles.has(gid)) return;
      countKinds();
      tiles.set(gid, findTile(gid, fields));
    });
    const isTopDown = fields.text("draworder") !== "index";
    const repeats = [fields.flag("repeatx"), fields.flag("repeaty")];
    return {
      ...inherited,
      gids,
      tiles,
      objects: await readObjects(fields),
      image: imageOf(fields),
      repeats,
      isTopDown,
    };
  });
  return {
    file,
    width,
    height,
    projection: new Projection(orientation === "isometric", tileSize, first, declared[1]),
    renderOrder: map.text("renderorder"),
    layers: await Promise.all(layers),
    tilesets: tilesets.all,
  };
}

/**
 * @param {import("../file.js").AssetFile} file
 * @param {number[]} size
 */
function checkSize(file, size) {
  if (Math.max(...size) > MAX_SIDE)
    throw file.fault(`is ${size.join(" x ")} tiles, and the limit is ${MAX_SIDE} a side`);
}

/**
 * @param {Fields} group
 * @param {Inherited} outer
 * @param {() => void} count
 * @returns {{ fields: Fields, inherited: Inherited }[]}
 */
function flatten(group, outer, count) {
  if (outer.names.length > MAX_GROUP_DEPTH) throw group.file.fault(`has groups nested over ${MAX_GROUP_DEPTH} deep`);
  return group.list("layers", "layer").flatMap((fields) => {
    count();
    if (!LAYER_TYPES.includes(fields.type)) throw fields.fault("type", `one of ${LAYER_TYPES.join(", ")}`);
    const tint = fields.color("tintcolor") ?? [255, 255, 255, 255];
    tint[3] *= fields.number("opacity", 1);
    const inherited = {
      names: [...outer.names, fields.text("name")],
      properties: { ...outer.properties, ...landProperties(fields.properties()) },
      isVisible: outer.isVisible && fields.flag("visible", true),
      color: outer.color.map((share, at) => (share * tint[at]) / 255),
      offset: ["offsetx", "offsety"].map((key, axis) => outer.offset[axis] + fields.number(key, 0)),
    };
    return fields.type === "group" ? flatten(fields, inherited, count) : [{ fields, inherited }];
  });
}

/**
 * Those that shape the land, whatever their letter case.
 * @param {Properties} properties
 * @returns {Properties}
 */
export function landProperties(properties) {
  const names = Object.keys(properties).filter((name) => /^\s*(solid|water|height)\s*$/i.test(name));
  return Object.fromEntries(names.sort().map((name) => [name.trim().toLowerCase(), properties[name]]));
}

/**
 * For each layer. One of a finite map is a single chunk.
 * @param {Fields} map
 * @param {{ fields: Fields }[]} leaves
 * @param {number[]} size
 * @returns {Promise<Chunk[][]>}
 */
async function readChunks(map, leaves, size) {
  const countChunks = budget(map.file, MAX_CHUNKS, "chunks");
  const countCells = budget(map.file, MAX_CELLS, "cells in all its layers");
  const plans = leaves.map(({ fields }) => {
    if (fields.type !== "tilelayer") return [];
    const listed = fields.list("chunks", "chunk");
    // An infinite map's empty layer has no chunk.
    const hasData = listed.length === 0 && !(map.flag("infinite") && !/\S/.test(String(fields.json.data ?? "")));
    return (hasData ? [fields] : listed).map((part) => {
      const [width, height] = ["width", "height"].map((key, axis) => part.whole(key, 1, MAX_SIDE, size[axis]));
      const [x, y] = ["x", "y"].map((key) => part.whole(key, -FURTHEST, FURTHEST, 0));
      countChunks();
      countCells(width * height);
      return async () => ({ x, y, width, gids: await decodeTiles(fields, part.json.data, width * height) });
    });
  });
  // One at a time, so that the first fault ends the work.
  const chunks = plans.map(() => /** @type {Chunk[]} */ ([]));
  for (const [index, plan] of plans.entries()) for (const decode of plan) chunks[index].push(await decode());
  return chunks;
}

/**
 * @param {Chunk[]} chunks
 * @param {(x: number, y: number, gid: number) => void} visit
 */
function eachTile(chunks, visit) {
  for (const { x, y, width, gids } of chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] & MAX_ID) visit(x + (at % width), y + Math.floor(at / width), gids[at]);
    }
  }
}

/**
 * The first column and row that have a tile, and how many there are from those to the last.
 * @param {Chunk[]} chunks
 * @param {number[]} declared For a map with no tile.
 */
function boundsOf(chunks, declared) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile(chunks, (x, y) => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  const first = left > right ? [0, 0] : [left, top];
  return [first, left > right ? declared.map((side) => side || 1) : [right - left + 1, bottom - top + 1]];
}
