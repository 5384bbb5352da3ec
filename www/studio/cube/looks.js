// What a kind of piece looks like: its solids, or shapes of its own.

import { member, withMember } from "../draft/json.js";
import { referencesOf } from "../draft/references.js";

/** @import { Change, Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/** Darker than this, parts would come to one colour and could not be told apart again. */
const DARKEST = 32;

/**
 * Makes a kind with another's rules, and returns its name. It is drawn from its solids, so that its look follows them.
 * @param {Content} content
 * @param {string} kind
 * @param {string} title
 */
export function copyKind(content, kind, title) {
  const name = content.freeName(title, ["pieces"]);
  const piece = content.find("pieces", kind);
  // With no solids there would be nothing to see.
  content.define(`Copy ${kind}`, [
    "pieces",
    name,
    { ...(piece.solids?.length ? withShapes(piece, () => undefined) : piece), title },
  ]);
  return name;
}

/**
 * Gives a kind copies of another's shapes. Without a `source` it is drawn from its solids.
 * @param {Content} content
 * @param {string} kind
 * @param {string} [source]
 */
export function setLook(content, kind, source) {
  const { tiers = {} } = source === undefined ? {} : content.find("pieces", source);
  const lowest = Object.values(tiers).find((tier) => tier?.shape);
  defineShapes(content, `Change the look of ${kind}`, kind, (tier) =>
    content.find("shapes", member(tiers, tier)?.shape ?? lowest?.shape),
  );
}

/**
 * Gives a kind's lightest part a colour, and the others darker shades of it.
 * @param {Content} content
 * @param {string} kind
 * @param {number[]} wanted
 */
export function setColor(content, kind, wanted) {
  const lift = Math.max(0, DARKEST - Math.max(...wanted));
  const color = wanted.map((channel) => channel + lift);
  const { tiers } = content.find("pieces", kind);
  defineShapes(content, `Colour ${kind}`, kind, (tier) => {
    const shape = content.find("shapes", tiers[tier].shape);
    // A model has its own colours.
    if (!shape?.parts) return shape;
    const lightest = Math.max(1, ...colorOf(shape));
    const shade = (/** @type {Json} */ part) =>
      color.map((channel) => Math.round((channel * Math.max(...part.color)) / lightest));
    return { ...shape, parts: shape.parts.map((/** @type {Json} */ part) => ({ ...part, color: shade(part) })) };
  });
}

/**
 * That of a shape's lightest part.
 * @param {Json} shape
 * @returns {number[]}
 */
export function colorOf({ parts = [] }) {
  const colors = /** @type {number[][]} */ (parts.map((/** @type {Json} */ part) => part.color));
  return colors.toSorted((one, other) => Math.max(...other) - Math.max(...one))[0] ?? [0, 0, 0];
}

/**
 * Sets each tier's shape, under a name that no other kind uses, and drops those that this leaves unused.
 * @param {Content} content
 * @param {string} label
 * @param {string} kind
 * @param {(tier: string) => Json} shapeFor
 */
function defineShapes(content, label, kind, shapeFor) {
  const piece = content.find("pieces", kind);
  const others = content.addresses().filter(([section, name]) => section !== "pieces" || name !== kind);
  const shared = others.flatMap(([section, name]) => referencesOf(content.schema, section, content.own(section, name)));
  const own = Object.values(piece.tiers)
    .map((tier) => tier?.shape)
    .filter((name) => content.own("shapes", name) && !content.shipped("shapes", name))
    .filter((name) => !content.find("shapes", name).model)
    .filter((name) => !shared.some((reference) => reference.section === "shapes" && reference.name === name));
  /** @type {Map<string, Json>} */
  const shapes = new Map(own.map((name) => [name, undefined]));
  const named = withShapes(piece, (tier) => {
    const shape = shapeFor(tier);
    if (!shape) return undefined;
    if (shape.model) return content.names("shapes").find((name) => content.find("shapes", name) === shape);
    const isTaken = (/** @type {string} */ one) =>
      shapes.has(one) ? shapes.get(one) !== undefined : content.find("shapes", one) !== undefined;
    const name = content.freeName(`${kind} ${tier}`, [], isTaken);
    shapes.set(name, shape);
    return name;
  });
  const changes = [...shapes].map(([name, shape]) => /** @type {Change} */ (["shapes", name, shape]));
  content.define(label, ["pieces", kind, named], ...changes);
}

/**
 * @param {Json} piece
 * @param {(tier: string) => string | undefined} nameFor
 */
function withShapes(piece, nameFor) {
  const tiers = Object.entries(piece.tiers).map(([tier, def]) => [
    tier,
    def && withMember(def, "shape", nameFor(tier)),
  ]);
  return { ...piece, tiers: Object.fromEntries(tiers) };
}
