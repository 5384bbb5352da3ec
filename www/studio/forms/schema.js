// Reads the packs' JSON Schema.

/** @import { Json } from "../draft/json.js" */

/** @typedef {{ name: string, about?: string, fields?: Json }} Choice `fields` is the schema of what it carries. */

/**
 * A node with its reference followed, and without the choice of `null`. One that takes a list or something else is the
 * one of them that the value is, and has both as `either`.
 * @param {Json} root
 * @param {Json} node
 * @param {Json} [value]
 * @returns {Json}
 */
export function resolve(root, node, value) {
  const { $ref, anyOf, ...own } = node;
  if (anyOf?.length === 2 && anyOf[0].type === "array" && anyOf[1].type !== "null") {
    return { ...resolve(root, anyOf[value === undefined || Array.isArray(value) ? 0 : 1]), ...own, either: anyOf };
  }
  const inner = $ref
    ? root.$defs[$ref.split("/").at(-1)]
    : anyOf?.find((/** @type {Json} */ one) => one.type !== "null");
  const whole = inner ? { ...resolve(root, inner, value), ...own } : own;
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
  return /[sox]$/.test(reference) ? `${reference}es` : `${reference}s`;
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
