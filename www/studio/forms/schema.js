// Reads the packs' JSON Schema for the forms.

import { member } from "../draft/json.js";

/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */

/** @typedef {{ name: string, about?: string, fields?: Json }} Choice `fields` is the schema of what it carries. */

/** What a new field starts as, where the schema's zero would do nothing that can be seen. */
const STARTS = {
  ...{ radius: 900, degrees: 120, length: 1400, width: 600, leap: 2500, range: 9000, speed: 150, ticks: 25, up: 140 },
  damage: { amount: [10, 15] },
  push: { speed: 100, ticks: 4 },
  shape: { cone: { radius: 900, degrees: 120 } },
};

/**
 * A node with its reference followed, and without the choice of `null`.
 * @param {Json} root
 * @param {Json} node
 * @returns {Json}
 */
export function resolve(root, node) {
  const { $ref, anyOf, ...own } = node;
  const inner = $ref
    ? root.$defs[$ref.split("/").at(-1)]
    : anyOf?.find((/** @type {Json} */ one) => one.type !== "null");
  const whole = inner ? { ...resolve(root, inner), ...own } : own;
  return { ...whole, type: [whole.type].flat().find((type) => type !== "null") };
}

/**
 * @param {Json} node
 * @returns {Choice[] | undefined}
 */
export function choicesOf(node) {
  if (!node.oneOf && !node.enum) return undefined;
  /** @type {Map<string, Choice>} */
  const choices = new Map();
  for (const one of node.oneOf ?? [{ enum: node.enum }]) {
    for (const name of one.enum ?? (one.const ? [one.const] : Object.keys(one.properties))) {
      // A choice's short form comes after its whole one.
      if (!choices.has(name)) choices.set(name, { name, about: one.description, fields: one.properties?.[name] });
    }
  }
  return [...choices.values()];
}

/** @param {string} reference An `x-reference`. */
export function sectionOf(reference) {
  return reference.endsWith("s") ? `${reference}es` : `${reference}s`;
}

/**
 * A first value for a field that has just been added.
 * @param {Studio} studio
 * @param {Json} schema
 * @param {string} [name] The field's.
 * @returns {Json}
 */
export function startOf(studio, schema, name = "") {
  const node = resolve(studio.schema, schema);
  const [choices, start] = [choicesOf(node), member(STARTS, name)];
  if (node["x-reference"]) return studio.names(sectionOf(node["x-reference"]))[0];
  if (typeof start === "number" && node.type === "integer") return Math.min(start, node.maximum);
  if (typeof start === "object" && (choices || node.type === "object")) return start;
  if (choices) return node.default ?? chosen(studio, choices.find(({ name }) => name === "damage") ?? choices[0]);
  if (node.type === "boolean") return !node.default;
  if (node.type === "object") {
    const required = /** @type {string[]} */ (node.required ?? []);
    return Object.fromEntries(required.map((field) => [field, startOf(studio, node.properties[field], field)]));
  }
  if (node.type === "array" && !node.minItems) return [];
  if (node.type === "array")
    return node.default ?? Array.from({ length: node.minItems }, () => startOf(studio, node.items));
  return node.default ?? (node.type === "string" ? "" : Math.max(0, node.minimum ?? 0));
}

/**
 * @param {Studio} studio
 * @param {Choice} choice
 */
export function chosen(studio, { name, fields }) {
  return fields ? { [name]: startOf(studio, fields, name) } : name;
}

/**
 * A choice's name and what it carries, in either of its two forms.
 * @param {Json} value
 * @returns {[string, Json]}
 */
export function split(value) {
  const [name, carried] = typeof value === "string" ? [value] : Object.entries(value)[0];
  return [name, carried ?? {}];
}

/** @param {string} name In camel case. */
export function inWords(name) {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}
