// Definitions that `extend` another: the whole that one stands for, and the patch that gives a whole.

import { choicesOf, resolve } from "../forms/schema.js";
import { isEqual, isRecord, member, withMember } from "./json.js";

/** @import { Json } from "./json.js" */

/** @type {Record<string, string[]>} The fields that a definition of another name does not take over. */
const OWN_FIELDS = { skills: ["number", "learnedBy"], items: ["start"], levels: ["number"] };

/**
 * What a definition of another name takes over.
 * @param {string} section
 * @param {Json} base
 */
export function inherited(section, base) {
  return /** @type {string[]} */ (member(OWN_FIELDS, section) ?? []).reduce(
    (def, field) => withMember(def, field, undefined),
    base,
  );
}

/**
 * A JSON merge patch (RFC 7386), but that one choice replaces another.
 * @param {Json} root The packs' schema.
 * @param {Json} schema
 * @param {Json} base
 * @param {Json} patch
 * @returns {Json}
 */
export function merged(root, schema, base, patch) {
  if (!isRecord(base) || !isRecord(patch)) return patch;
  const node = schema ? resolve(root, schema) : {};
  const choices = choicesOf(node);
  const isReplaced = choices && Object.keys(patch).some((name) => !Object.hasOwn(base, name));
  const schemaOf = (/** @type {string} */ key) =>
    choices?.find(({ name }) => name === key)?.fields ?? member(node.properties, key) ?? node.additionalProperties;
  return Object.entries(patch).reduce(
    (whole, [key, change]) =>
      withMember(whole, key, change === null ? undefined : merged(root, schemaOf(key), member(whole, key), change)),
    isReplaced ? {} : base,
  );
}

/**
 * The least patch that makes one value of another.
 * @param {Json} base
 * @param {Json} whole
 * @returns {Json}
 */
export function patchOf(base, whole) {
  if (!isRecord(base) || !isRecord(whole)) return whole ?? null;
  const changed = Object.keys({ ...whole, ...base }).filter((key) => !isEqual(member(base, key), member(whole, key)));
  return Object.fromEntries(changed.map((key) => [key, patchOf(member(base, key), member(whole, key))]));
}
