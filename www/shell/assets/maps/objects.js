// A map's objects, with what they take from their templates and their tiles.

import { readDocument } from "./document.js";
import { budget, Fields } from "./fields.js";

/** @import { Tile, Tilesets } from "./tileset.js" */

/**
 * @typedef {object} Shape Lengths are in Tiled's pixels.
 * @property {"rectangle" | "ellipse" | "point" | "polygon" | "polyline"} form
 * @property {number[]} at
 * @property {number[]} size
 * @property {number} rotation In degrees, clockwise about `at`.
 * @property {number[][]} [points] From `at`.
 */

/**
 * @typedef {Shape & {
 *   name: string, type: string, properties: import("./fields.js").Properties, isVisible: boolean, opacity: number,
 *   tile?: Tile, gid: number,
 * }} MapObject The `gid` is kept for its flips.
 */

/** @typedef {(gid: number, user: Fields) => Tile} FindTile */

const MAX_OBJECTS = 16_384;
const MAX_TEMPLATES = 1024;
/** Templates and tiles repeat what they hold in every object that uses them. */
const MAX_BYTES = 8 * 2 ** 20;

/**
 * @param {Fields} fields
 * @returns {Shape}
 */
export function shapeOf(fields) {
  const line = /** @type {const} */ (["polygon", "polyline"]).find((key) => fields.has(key));
  const pair = (/** @type {string[]} */ ...keys) => keys.map((key) => fields.number(key, 0));
  return {
    form: line ?? (fields.flag("point") ? "point" : fields.flag("ellipse") ? "ellipse" : "rectangle"),
    at: pair("x", "y"),
    size: line || fields.flag("point") ? [0, 0] : pair("width", "height"),
    rotation: fields.number("rotation", 0),
    points: line && fields.list(line, "point").map((it) => [it.number("x"), it.number("y")]),
  };
}

/**
 * @param {import("../file.js").AssetFile} map
 * @param {Tilesets} tilesets
 * @param {FindTile} findTile
 * @returns {(layer: Fields) => Promise<MapObject[]>}
 */
export function objectReader(map, tilesets, findTile) {
  const countObjects = budget(map, MAX_OBJECTS, "objects");
  const countTemplates = budget(map, MAX_TEMPLATES, "templates");
  const countBytes = budget(map, MAX_BYTES, "bytes of its objects' names, points and properties");
  /** @type {Map<string, ReturnType<typeof readTemplate>>} */
  const templates = new Map();

  const templateOf = async (/** @type {Fields} */ fields) => {
    const path = fields.text("template");
    if (path && !templates.has(path)) {
      countTemplates();
      templates.set(path, readTemplate(map.beside(path), tilesets));
    }
    return templates.get(path);
  };

  return async (layer) => {
    const list = layer.list("objects", "object");
    countObjects(list.length);
    const bases = await Promise.all(list.map(templateOf));
    return list.map((own, index) => {
      const base = bases[index];
      const given = Object.fromEntries(Object.entries(own.json).filter(([key]) => own.has(key)));
      const fields = new Fields(map, { ...base?.fields.json, ...given }, own.what);
      const gid = gidOf(fields);
      const tile = gidOf(own) ? findTile(gid, own) : base?.tile;
      const object = {
        ...shapeOf(fields),
        name: fields.text("name"),
        type: own.type || base?.fields.type || tile?.type || "",
        properties: { ...tile?.properties, ...base?.properties, ...own.properties() },
      };
      countBytes(JSON.stringify([object.name, object.type, object.points, object.properties]).length);
      const size = object.size.map((side, axis) => side || (tile?.size[axis] ?? 0));
      return {
        ...object,
        size,
        tile,
        gid,
        isVisible: fields.flag("visible", true),
        opacity: fields.number("opacity", 1),
      };
    });
  };
}

/** @param {Fields} object */
const gidOf = (object) => object.whole("gid", 0, 2 ** 32 - 1, 0);

/**
 * @param {import("../file.js").AssetFile} file
 * @param {Tilesets} tilesets
 */
async function readTemplate(file, tilesets) {
  const template = await readDocument(file, "template");
  if (!template.has("object")) throw template.fault("object", "an object");
  const fields = template.part("object");
  if (fields.text("template")) throw file.fault("names another template, which a template cannot do");
  const findTile = await tilesets.read(template.has("tileset") ? [template.part("tileset")] : []);
  // So that a fault names the file that has it.
  shapeOf(fields);
  return { fields, properties: fields.properties(), tile: gidOf(fields) ? findTile(gidOf(fields), fields) : undefined };
}
