// What `vars` may hold, and the patch that takes one state of them to the next. The core's `vars.rs` has its form.

/** @typedef {(string | number)[]} Path The keys from `vars` down. */
/** @typedef {Record<string, any>} Container An object or an array. */

const MAX_DEPTH = 32;
/** More values than this could not fit the core's limit. It ends the copying of an object that holds another many times over. */
const MAX_VALUES = 200_000;

/** @param {Path} path */
export function spell(path) {
  const step = (/** @type {string | number} */ key) =>
    /^\d+$/.test(`${key}`) ? `[${key}]` : /^[a-z_$][\w$]*$/i.test(`${key}`) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return `vars${path.map(step).join("")}`;
}

/**
 * @param {Path} path
 * @param {unknown} value
 */
export function misfit(path, value) {
  const name = typeof value === "object" ? Object(value).constructor?.name || "special object" : typeof value;
  const what = value === undefined || typeof value === "number" ? String(value) : `a ${name}`;
  return new TypeError(`${spell(path)} is ${what}, which JSON cannot hold.`);
}

/** @param {unknown} value */
export function isScalar(value) {
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** @param {string} key Whether it is one that an array can have. An object keeps such keys in order by itself. */
export function isIndex(key) {
  return String(Number(key) >>> 0) === key && Number(key) < 2 ** 32 - 1;
}

/** @param {unknown} value */
export function isPlainObject(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/**
 * Sets an own property, even one called `__proto__`.
 * @param {Container} container
 * @param {string} key
 * @param {unknown} value
 */
export function put(container, key, value) {
  if (key !== "__proto__") container[key] = value;
  else Object.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * A value as it would come back from a save, sharing nothing with the original. Throws for what would not come back.
 * @param {unknown} original
 * @param {Path} from
 */
export function copyOf(original, from) {
  const path = [...from];
  let values = 0;
  /** @type {(value: any) => unknown} */
  const copy = (value) => {
    if (++values > MAX_VALUES) throw new TypeError(`${spell(from)} holds more values than vars may.`);
    if (isScalar(value)) return value === 0 ? 0 : value;
    if (path.length >= MAX_DEPTH) throw new TypeError(`${spell(path)} holds itself, or is ${MAX_DEPTH} deep.`);
    if (Array.isArray(value)) return Array.from(value, (entry, index) => under(index, entry));
    if (!isPlainObject(value)) throw misfit(path, value);
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, under(key, member)]));
  };
  const under = (/** @type {string | number} */ key, /** @type {unknown} */ value) => {
    path.push(key);
    const copied = copy(value);
    path.pop();
    return copied;
  };
  return copy(original);
}

/**
 * Brings `old` up to `now`, and gives the patch that does the same: `""` for none, or nothing where only replacing it will do.
 * @param {Container} old
 * @param {any} now
 * @param {Path} path
 * @returns {string | undefined}
 */
export function catchUp(old, now, path) {
  const isArray = Array.isArray(old);
  if (!(isArray ? Array.isArray(now) : isPlainObject(now))) return undefined;
  const keys = isArray ? Array.from(now.keys(), String) : Object.keys(now);
  const gone = Object.keys(old).filter((key) => !Object.hasOwn(now, key));
  const changes = gone.map((key) => `${JSON.stringify(key)}:[]`);
  if (isArray) old.length = Math.min(old.length, now.length);
  else for (const key of gone) delete old[key];
  for (const key of keys) {
    const isKnown = Object.hasOwn(old, key);
    if (isKnown && old[key] === now[key]) continue;
    path.push(key);
    let change = isKnown && !isScalar(old[key]) ? catchUp(old[key], now[key], path) : undefined;
    if (change === undefined) {
      put(old, key, copyOf(now[key], path));
      change = `[${JSON.stringify(old[key])}]`;
    }
    path.pop();
    if (change) changes.push(`${JSON.stringify(key)}:${change}`);
  }
  // Rules can see the order of keys, so a restored world must have the same.
  if (!isArray && Object.keys(old).some((key, index) => key !== keys[index])) return undefined;
  return changes.length > 0 ? `{${changes.join(",")}}` : "";
}
