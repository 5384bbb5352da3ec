// JSON that is never changed in place, so that a step of undo shares what it did not touch.

/** @typedef {ReturnType<typeof JSON.parse>} Json Content, whose form the engine checks. */

/**
 * A name from a file may be "constructor".
 * @param {Json} object
 * @param {string} name
 * @returns {Json}
 */
export function member(object, name) {
  return object && Object.hasOwn(object, name) ? object[name] : undefined;
}

/**
 * @param {Json} object
 * @param {string} name
 * @param {Json} value `undefined` takes the member out.
 * @returns {Json}
 */
export function withMember(object, name, value) {
  const copy = { ...object, [name]: value };
  if (value === undefined) delete copy[name];
  return copy;
}

/** @param {unknown} value */
export function isRecord(value) {
  return value instanceof Object && !Array.isArray(value);
}

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();

/**
 * The JSON text of a value, which is written only once: a mesh takes megabytes.
 * @param {object} value
 */
export function textOf(value) {
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}

/**
 * Whether two values are the same JSON, in whatever order their members come.
 * @param {Json} one
 * @param {Json} other
 * @returns {boolean}
 */
export function isEqual(one, other) {
  if (one === other || !(one instanceof Object && other instanceof Object)) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  return Object.keys({ ...one, ...other }).every((name) => isEqual(member(one, name), member(other, name)));
}

/**
 * @template T, Key
 * @param {T[]} items
 * @param {(item: T) => Key} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<Key, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(item);
  }
  return groups;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
