// Edits a level's `tiles` rules: those of a whole layer or tileset, and those of single tiles.

import { isEqual, withMember } from "../draft/json.js";

/** @import { Json } from "../draft/json.js" */

/** @typedef {keyof typeof GROUNDS} Ground */
/** @typedef {{ layer: string } | { tileset: string }} Whole */

/** What a rule says for each kind of ground. Without a rule, the map's own properties and shapes decide. */
export const GROUNDS = {
  own: {},
  open: { solid: false, water: false },
  solid: { solid: true },
  water: { water: true },
};

/**
 * What the rule for a whole layer or tileset says.
 * @param {Json} level
 * @param {Whole} whole
 * @returns {{ ground: Ground, height: number }}
 */
export function ruleFor({ tiles = [] }, whole) {
  const { solid, water, height = 0 } = tiles.findLast((/** @type {Json} */ rule) => picks(rule, whole)) ?? {};
  return { ground: solid ? "solid" : water ? "water" : solid === false || water === false ? "open" : "own", height };
}

/**
 * A new rule goes before those of single tiles, which then still win.
 * @param {Json} level
 * @param {Whole} whole
 * @param {{ ground: Ground, height: number }} wanted
 */
export function withRule(level, whole, { ground, height }) {
  const rules = /** @type {Json[]} */ (level.tiles ?? []);
  const index = rules.findLastIndex((rule) => picks(rule, whole));
  const { solid, water, height: before, ...rest } = rules[index] ?? whole;
  const rule = { ...rest, ...GROUNDS[ground], ...(height > 0 && { height }) };
  const own = isEqual(rule, whole) ? [] : [rule];
  const place = index >= 0 ? index : [...rules, { tile: [] }].findIndex((it) => it.tile !== undefined);
  return withRules(level, rules.toSpliced(place, index >= 0 ? 1 : 0, ...own));
}

/**
 * Gives one tile a kind of ground or a height. Tiles that are alike share a rule.
 * @param {Json} level
 * @param {string} tileset
 * @param {number} id
 * @param {{ ground: Ground } | { height: number }} brush
 */
export function withTile(level, tileset, id, brush) {
  const says = "ground" in brush ? GROUNDS[brush.ground] : brush.height > 0 ? brush : {};
  const fields = "ground" in brush ? ["solid", "water"] : ["height"];
  const isOfKind = (/** @type {Json} */ { tileset: own, tile, ...rest }) =>
    own === tileset && Array.isArray(tile) && Object.keys(rest).every((field) => fields.includes(field));
  const rules = /** @type {Json[]} */ (level.tiles ?? []).map((rule) =>
    isOfKind(rule) ? { ...rule, tile: rule.tile.filter((/** @type {number} */ other) => other !== id) } : rule,
  );
  if (Object.keys(says).length > 0) {
    const index = rules.findLastIndex((rule) => isEqual(rule, { tileset, tile: rule.tile, ...says }) && isOfKind(rule));
    const tile = [...(rules[index]?.tile ?? []), id].sort((a, b) => a - b);
    rules[index < 0 ? rules.length : index] = { tileset, tile, ...says };
  }
  return withRules(
    level,
    rules.filter((rule) => !isOfKind(rule) || rule.tile.length > 0),
  );
}

/**
 * @param {Json} rule
 * @param {Whole} whole
 */
function picks({ layer, tileset, tile }, whole) {
  return isEqual({ layer, tileset, tile }, whole);
}

/**
 * @param {Json} level
 * @param {Json[]} rules
 */
function withRules(level, rules) {
  return withMember(level, "tiles", rules.length > 0 ? rules : undefined);
}
