// Finds and rewrites the names that one definition gives of others, wherever the schema marks them.

import { choicesOf, resolve, sectionOf } from "../forms/schema.js";
import { member } from "./json.js";

/** @import { Json } from "./json.js" */

/** @typedef {{ section: string, name: string, field: string, owner: string }} Reference `owner` is the field that holds `field`. */

/** @type {WeakMap<object, Reference[]>} */
const found = new WeakMap();

/**
 * @param {Json} root The packs' schema.
 * @param {string} section
 * @param {Json} def
 */
export function referencesOf(root, section, def) {
  if (!(def instanceof Object)) return [];
  let references = found.get(def);
  if (!references) {
    /** @type {Reference[]} */
    const all = [];
    // A mesh takes megabytes, and names nothing that the studio follows.
    withReferences(root, section, section === "shapes" ? { attach: def.attach } : def, (reference) => {
      all.push(reference);
      return reference.name;
    });
    references = all;
    found.set(def, all);
  }
  return references;
}

/**
 * A copy of a definition with each name replaced. What does not fit the schema is left as it is.
 * @param {Json} root
 * @param {string} section
 * @param {Json} def
 * @param {(reference: Reference) => string | undefined} rename `undefined` takes it out, with whatever requires it.
 * @returns {Json}
 */
export function withReferences(root, section, def, rename) {
  /** @type {(schema: Json, value: Json, field: string, owner: string) => Json} */
  const walk = (schema, value, field, owner) => {
    if (!schema || value === null) return value;
    const node = resolve(root, schema, value);
    if (node["x-reference"]) return rename({ section: sectionOf(node["x-reference"]), name: value, field, owner });
    if (typeof value !== "object") return value;
    if (Array.isArray(value))
      return value.map((item) => walk(node.items, item, field, owner)).filter((item) => item !== undefined);
    const choices = choicesOf(node);
    const schemaOf = (/** @type {string} */ key) =>
      choices?.find(({ name }) => name === key)?.fields ?? member(node.properties, key) ?? node.additionalProperties;
    const members = Object.entries(value).flatMap(([key, inner]) => {
      if (value === def && key === "extend") return [[key, rename({ section, name: inner, field: key, owner: field })]];
      const name = node.propertyNames ? walk(node.propertyNames, key, field, owner) : key;
      return inner === undefined || name === undefined ? [] : [[name, walk(schemaOf(key), inner, key, field)]];
    });
    const isBroken = members.some(([key, inner]) => inner === undefined && (choices || node.required?.includes(key)));
    return isBroken ? undefined : Object.fromEntries(members.filter(([, inner]) => inner !== undefined));
  };
  return walk(member(root.properties, section)?.additionalProperties, def, section, "");
}
