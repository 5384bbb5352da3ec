// What each of a map's tiles and objects is in the game, by its own properties and by the level's `tiles` rules.

import { quoted, toNumber } from "./fields.js";
import { landProperties } from "./map.js";

/** @import { Layer, TiledMap } from "./map.js" */
/** @import { MapObject } from "./objects.js" */
/** @import { Tile } from "./tileset.js" */

/**
 * @typedef {object} Role
 * @property {boolean} solid
 * @property {boolean} water
 * @property {boolean} isBridge Whether it covers the water of lower layers.
 * @property {number} height
 * @property {boolean} isDrawn Whether its own picture is shown.
 * @property {boolean} [upright]
 * @property {string} [shape]
 * @property {string} [piece]
 * @property {string} [tier]
 * @property {number} yaw
 */

/** @typedef {Partial<Role> & { layer?: string, tileset?: string, tile?: Set<number> | string }} Rule */

const MAX_HEIGHT = 64;
const MAX_LISTED = 40;
/** @type {Role} */
const NOTHING = { solid: false, water: false, isBridge: false, height: 0, isDrawn: false, yaw: 0 };

export class Roles {
  /** @type {Rule[]} */
  #rules;
  #spawned;
  /** @type {Map<Tile, import("./fields.js").Properties>} */
  #properties = new Map();

  /**
   * @param {TiledMap} map
   * @param {any[]} rules
   * @param {readonly string[]} actors
   */
  constructor(map, rules, actors) {
    this.map = map;
    this.#spawned = new Set([...actors, "start"]);
    this.#rules = rules.map((rule) => {
      const given = Object.entries(rule).filter(([, value]) => value !== null);
      return Object.fromEntries(given.map(([key, value]) => [key, Array.isArray(value) ? new Set(value) : value]));
    });
    checkRules(map, this.#rules);
    /** Each layer, with the roles of its tiles by their global ids, and of its objects. */
    this.layers = map.layers.map((layer) => ({
      layer,
      tiles: new Map([...layer.tiles].map(([gid, tile]) => [gid, this.#roleOf(layer, tile)])),
      objects: layer.objects.map((object) => ({ object, role: this.#roleOf(layer, object.tile, object) })),
    }));
  }

  /**
   * @param {Layer} layer
   * @param {Tile} [tile]
   * @param {MapObject} [object]
   * @returns {Role}
   */
  #roleOf(layer, tile, object) {
    const type = (object ?? tile)?.type ?? "";
    // As the core reads a marker's type.
    const word = type.trim().toLowerCase().replaceAll(" ", "_");
    if (object && (this.#spawned.has(type) || this.#spawned.has(word))) return NOTHING;

    /** @type {Rule} */
    const ruled = {};
    for (const rule of this.#rules) {
      if (rule.layer !== undefined && !layer.names.includes(rule.layer)) continue;
      if (rule.tileset !== undefined && rule.tileset !== tile?.tileset.name) continue;
      if (rule.tile instanceof Set ? !(tile && rule.tile.has(tile.id)) : (rule.tile ?? type) !== type) continue;
      Object.assign(ruled, rule);
    }
    if (tile && !this.#properties.has(tile)) this.#properties.set(tile, landProperties(tile.properties));
    // An object's own `height` may mean anything to its game.
    const { height: _, ...own } = landProperties(object?.properties ?? {});
    const ofTile = (tile && this.#properties.get(tile)) ?? {};
    const given = { ...layer.properties, ...ofTile, ...own };
    const fault = (/** @type {string} */ key, /** @type {string} */ expected) => {
      const ownerOf = tile && key in ofTile && `the tile ${tile.id} of ${quoted(tile.tileset.name)}`;
      const owner =
        ownerOf || (key in own ? `the object ${quoted(object?.name)}` : `the layer ${quoted(layer.names.at(-1))}`);
      const file = tile && ownerOf ? tile.tileset.file : this.map.file;
      return file.fault(`has ${quoted(given[key])} as the property "${key}" of ${owner}, which should be ${expected}`);
    };
    const flag = (/** @type {"solid" | "water"} */ key) => {
      if (ruled[key] !== undefined || given[key] === undefined) return ruled[key];
      // A property that was named and given no value is still there.
      if (/^\s*(true|yes|1|)\s*$/i.test(String(given[key]))) return true;
      if (/^\s*(false|no|0)\s*$/i.test(String(given[key])) || key in own) return false;
      throw fault(key, "true or false");
    };
    const height = ruled.height ?? toNumber(given.height || 0);
    if (!Number.isInteger(height) || height < 0 || height > MAX_HEIGHT) {
      throw fault("height", `a whole number of voxels from 0 to ${MAX_HEIGHT}`);
    }
    const water = flag("water") ?? false;
    const { upright, shape, piece, tier, yaw = 0 } = ruled;
    return {
      // A rule outranks the map, so one that makes water of a solid tile need say no more.
      solid: (ruled.water ? ruled.solid : flag("solid")) ?? (!water && (tile?.shapes.length ?? 0) > 0),
      water,
      isBridge: ruled.water === false,
      height,
      isDrawn: Boolean(tile?.image) && layer.isVisible && object?.isVisible !== false && !shape && !piece,
      ...{ upright, shape, piece, tier, yaw },
    };
  }
}

/**
 * @param {TiledMap} map
 * @param {Rule[]} rules
 */
function checkRules({ file, layers, tilesets }, rules) {
  const typed = [...tilesets.flatMap(({ tiles }) => [...tiles.values()]), ...layers.flatMap(({ objects }) => objects)];
  const known = {
    layer: new Set(layers.flatMap(({ names }) => names)),
    tileset: new Set(tilesets.map(({ name }) => name)),
    class: new Set(typed.map(({ type }) => type).filter(Boolean)),
  };
  for (const [index, { layer, tileset, tile }] of rules.entries()) {
    const named = { layer, tileset, class: tile };
    for (const key of /** @type {const} */ (["layer", "tileset", "class"])) {
      const name = named[key];
      if (typeof name !== "string" || known[key].has(name)) continue;
      const listed = [...known[key]].sort().slice(0, MAX_LISTED).map(quoted).join(", ") || "none";
      throw file.fault(`has no ${key} ${quoted(name)}, which tiles[${index}] names. It has: ${listed}`);
    }
    const picked = tilesets.filter(({ name }) => name === (tileset ?? name));
    const isKnown = (/** @type {number} */ id) => picked.some((it) => it.has(id));
    const missing = tile instanceof Set ? [...tile].find((id) => !isKnown(id)) : undefined;
    if (missing !== undefined) throw file.fault(`has no tile ${missing}, which tiles[${index}] names`);
  }
}
