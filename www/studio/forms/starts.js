// The first value of a field or a choice that has just been added.

import { member } from "../draft/json.js";
import { animationsOf, optionsOf } from "./options.js";
import { choicesOf, resolve, sectionOf } from "./schema.js";

/** @import { Json } from "../draft/json.js" */
/** @import { Context } from "./options.js" */

/** Where the schema's zero would do nothing that can be seen. */
const STARTS = {
  ...{ radius: 896, degrees: 120, length: 1408, width: 640, leap: 2560, range: 8960, speed: 128, ticks: 25, up: 128 },
  damage: { amount: [10, 15] },
  push: { speed: 128, ticks: 4 },
  shape: { cone: { radius: 896, degrees: 120 } },
  light: { height: 640, radius: 15, color: [255, 200, 130] },
  solids: { min: [-320, -320, 0], max: [320, 320, 640] },
  life: 100,
  ...{
    bag: 20,
    storage: 12,
    pickUp: 1280,
    dropTicks: 1500,
    stack: 20,
    homing: 5,
    count: 1,
    blows: 3,
    first: 20,
    top: 20,
  },
  day: { ticks: 6000 },
  locomotion: { run: 128 },
  modifiers: { stat: "damage", perMille: 100 },
};

/** The same for art, by what holds a field and then its name. */
const ART_STARTS = {
  ...{ "sprite.scale": 1, "sprite.fps": 10, "sprite.grid": [32, 32], "sprite.directions": 1, "sequences.fps": 10 },
  ...{ "overlays.grid": [32, 32], "overlays.directions": 1, "overlays.animRate": 16, "overlays.frames": 1 },
  ...{
    "overlays.radius": 9,
    "sequences.frames": 1,
    "shapes.shadow": 256,
    "statuses.scale": 1200,
    "shapes.preload": false,
    "tiles.height": 1,
  },
  ...{ "overlays.first": 0, "sequences.first": 0, "sequences.grid": [32, 32], "sequences.directions": 1 },
  ...{ "sounds.volume": 1, "sounds.gap": 0.06, "sounds.vary": 0.1, "sounds.fade": 1 },
  ...{ "layers.hz": [440], "layers.dull": [2000], "layers.seconds": 0.25, "layers.gain": 0.3, "layers.q": 1 },
};

const WORDS = { slot: "hand", icon: "gem" };
/** Fields without which one of a list would be a fault, though the schema requires none of them in particular. */
const NEEDED = { attach: ["joint", "shape"], tiles: ["layer", "solid"] };

/**
 * @param {Context} context
 * @param {Json} schema
 * @param {string} owner The field, choice or section that holds it.
 * @param {string} field
 * @returns {Json}
 */
export function startOf(context, schema, owner, field) {
  const node = resolve(context.studio.schema, schema);
  const [choices, start] = [choicesOf(node), member(STARTS, field)];
  const [art, offer] = [member(ART_STARTS, `${owner}.${field}`), member(context.offers, field)?.[0]];
  if (art !== undefined && (node.either || Array.isArray(art) === (node.type === "array"))) return art;
  if (Array.isArray(art) && node.type === "number") return art[0];
  if (offer !== undefined && node.type === "string") return offer;
  if (offer !== undefined && node.either) return [offer];
  if (node["x-reference"]) return optionsOf(context, sectionOf(node["x-reference"]), owner, field)[0];
  const word = member(WORDS, field);
  if (word && node.type === "string") return word;
  if (field === "starts" && node.items?.type === "number") return [0, 0];
  if (`${owner}.${field}` === "resource.amount") return 1;
  if (field === "animation") return animationsOf(context)[0] ?? "";
  if (typeof start === "number" && !node.default && (node.type === "integer" || node.default === undefined))
    return Math.min(start, node.maximum);
  if (typeof start === "object" && (choices || node.type === "object")) return start;
  if (choices)
    return node.default ?? chosen(context, choices.find(({ name }) => name === "damage") ?? choices[0], field);
  if (node.type === "boolean") return !node.default;
  if (node.type === "object") {
    const required = /** @type {string[]} */ (node.required ?? []);
    // A drop that names nothing would be a fault or a blank.
    /** @type {string[]} */
    const wanted = node.properties?.table ? ["item"] : (member(NEEDED, field) ?? required);
    return Object.fromEntries(wanted.map((name) => [name, startOf(context, node.properties[name], field, name)]));
  }
  if (`${owner}.${field}` === "affixes.from") return optionsOf(context, "affixes", owner, field).slice(0, 1);
  if (node.type === "array" && !node.minItems) return [];
  if (node.type === "array" && field === "color") return [200, 170, 110];
  if (node.type === "array")
    return node.default ?? Array.from({ length: node.minItems }, () => startOf(context, node.items, owner, field));
  return node.default ?? (node.type === "string" ? "" : Math.max(0, node.minimum ?? 0));
}

/**
 * A value that may be a list or something else, as the other of the two. It keeps what it can.
 * @param {Context} context
 * @param {Json[]} either The schemas of the list and of the other form.
 * @param {Json} value
 * @param {string} owner
 * @param {string} field
 * @returns {Json}
 */
export function inOtherForm(context, either, value, owner, field) {
  const [list, other] = either.map((one) => resolve(context.studio.schema, one));
  const isList = Array.isArray(value);
  if (field === "directions") {
    if (isList) return value.length || 1;
    // A count goes clockwise from south, as the compass is listed.
    const ways = choicesOf(resolve(context.studio.schema, list.items)) ?? [];
    const count = ways.length % value === 0 ? value : 1;
    return ways.filter((_, at) => at % (ways.length / count) === 0).map(({ name }) => name);
  }
  const isOneOrMany = list.items.type === "string" && other.type === "string";
  if (isOneOrMany && !(isList && value.length === 0)) return isList ? value[0] : [value];
  return startOf(context, either[Number(isList)], owner, field);
}

/**
 * @param {Context} context
 * @param {import("./schema.js").Choice} choice
 * @param {string} field The one that it is a choice of.
 */
export function chosen(context, { name, fields }, field) {
  return fields ? { [name]: startOf(context, fields, field, name) } : name;
}
