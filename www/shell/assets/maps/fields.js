// Checked access to one object of a Tiled file. TMX gives every value as text, and JSON as what it is.

/** @import { AssetFile } from "../file.js" */

/** @typedef {Record<string, unknown>} Properties */

/** No length in pixels is near this. */
const MAX_NUMBER = 2 ** 24;
const MAX_NESTING = 16;
const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

/** @param {unknown} value */
export const toNumber = (value) =>
  typeof value === "number" ? value : typeof value === "string" && DECIMAL.test(value) ? Number(value) : Number.NaN;

/** @param {unknown} value */
export function quoted(value) {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}

/**
 * Counts something as it is read or made, so that a small file cannot ask for endless work.
 * @param {AssetFile} file
 * @param {number} limit
 * @param {string} what
 */
export function budget(file, limit, what) {
  let left = limit;
  return (count = 1) => {
    left -= count;
    if (!(left >= 0)) throw file.fault(`is over the limit of ${limit.toLocaleString("en")} ${what}`);
  };
}

export class Fields {
  /**
   * @param {AssetFile} file
   * @param {any} json
   * @param {string} what As in `the layer "Ground"`.
   */
  constructor(file, json, what) {
    if (typeof json !== "object" || json === null || Array.isArray(json)) {
      throw file.fault(`has ${quoted(json)} as ${what}, which should be an object`);
    }
    this.file = file;
    this.json = json;
    this.what = what;
  }

  /** @param {string} key */
  has(key) {
    return (this.json[key] ?? undefined) !== undefined;
  }

  /**
   * @param {string} key
   * @param {string} expected
   */
  fault(key, expected) {
    if (!this.has(key)) return this.file.fault(`lacks the "${key}" of ${this.what}`);
    return this.file.fault(
      `has ${quoted(this.json[key])} as the "${key}" of ${this.what}, which should be ${expected}`,
    );
  }

  /**
   * @param {string} key
   * @param {number} [fallback]
   */
  number(key, fallback) {
    const value = toNumber(this.json[key] ?? fallback);
    if (!(Math.abs(value) <= MAX_NUMBER)) throw this.fault(key, `a number within ${MAX_NUMBER} of 0`);
    // TMX keeps six digits, and the same map as JSON must give the same layout.
    return Number(value.toPrecision(6));
  }

  /**
   * @param {string} key
   * @param {number} least
   * @param {number} most
   * @param {number} [fallback]
   */
  whole(key, least, most, fallback) {
    const value = toNumber(this.json[key] ?? fallback);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.fault(key, `a whole number from ${least} to ${most}`);
  }

  /** @param {string} key */
  text(key) {
    const value = this.json[key] ?? "";
    if (typeof value !== "string") throw this.fault(key, "text");
    return value;
  }

  /**
   * @param {string} key
   * @param {boolean} [fallback]
   */
  flag(key, fallback = false) {
    const value = this.json[key] ?? fallback;
    if ([true, 1, "1", "true"].includes(value)) return true;
    if ([false, 0, "0", "false"].includes(value)) return false;
    throw this.fault(key, "true or false");
  }

  /**
   * Red, green, blue and alpha, from 0 to 255.
   * @param {string} key
   */
  color(key) {
    if (!this.text(key)) return undefined;
    const digits = /^#?([0-9a-f]{6}|[0-9a-f]{8})$/i.exec(this.text(key))?.[1].padStart(8, "f");
    if (!digits) throw this.fault(key, "a colour, such as #ff00ff");
    return [2, 4, 6, 0].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
  }

  /** Tiled 1.9 calls it `class`, and the versions before and after, `type`. */
  get type() {
    return this.text("type") || this.text("class");
  }

  /** @param {string} key */
  part(key) {
    return new Fields(this.file, this.json[key] ?? {}, `the "${key}" of ${this.what}`);
  }

  /**
   * @param {string} key
   * @param {string} noun What each is.
   * @returns {Fields[]}
   */
  list(key, noun) {
    const items = this.json[key] ?? [];
    if (!Array.isArray(items)) throw this.fault(key, "a list");
    return items.map((item) => {
      const label = item?.name ? quoted(item.name) : item?.id !== undefined && quoted(toNumber(item.id));
      return new Fields(this.file, item, label ? `the ${noun} ${label}` : `a ${noun} of ${this.what}`);
    });
  }

  /** @returns {Properties} */
  properties(depth = 0) {
    if (depth > MAX_NESTING) throw this.file.fault(`has properties that are nested over ${MAX_NESTING} deep`);
    // Before Tiled 1.2, JSON had them by name.
    if (!Array.isArray(this.json.properties ?? [])) return this.part("properties").#members(depth);
    return Object.fromEntries(this.list("properties", "property").map((it) => [it.text("name"), it.#value(depth)]));
  }

  /** @param {number} depth */
  #members(depth) {
    const properties = Object.entries(this.json).map(([name, value]) => ({ name, value }));
    return new Fields(this.file, { properties }, this.what).properties(depth);
  }

  /**
   * @param {number} depth
   * @returns {unknown}
   */
  #value(depth) {
    const { type, value } = this.json;
    if (depth > MAX_NESTING || (type === "class" && !this.has("value"))) return this.properties(depth + 1);
    if (type === "bool") return this.flag("value");
    if (["int", "float", "object"].includes(type)) {
      if (!Number.isFinite(toNumber(value ?? 0))) throw this.fault("value", "a number");
      return toNumber(value ?? 0);
    }
    if (type === "list" || Array.isArray(value))
      return this.list("value", "list's item").map((it) => it.#value(depth + 1));
    return typeof value === "object" && value !== null ? this.part("value").#members(depth + 1) : (value ?? "");
  }
}
