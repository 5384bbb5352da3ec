// A host's copy of `vars`. Handlers reach it through proxies, so that taking one's changes back costs only what it changed.

import { catchUp, copyOf, isIndex, isPlainObject, isScalar, misfit, put, spell } from "./json.js";

/** @import { Container, Path } from "./json.js" */

/** @typedef {{ target: Container, key: string, had: boolean, old: unknown, length: number }} Change */

export class Vars {
  /** @type {{ vars: Container }} So that replacing all of them is a change like any other. */
  #holder = { vars: {} };
  /** @type {Container} As the core has them. */
  #sent = {};
  #hasChanged = false;
  /** Once code outside the rules has had the objects themselves, it may change them at any time. */
  #isExposed = false;
  /** @type {Change[]} Those of the handler that is running. */
  #changes = [];
  /** @type {Set<unknown>} What that handler has assigned. It reads back as it was given, so that comparisons hold. */
  #assigned = new Set();
  /** @type {Map<Container, string[]>} The keys of each object from which it has deleted one, which would come back last. */
  #orders = new Map();
  /** @type {WeakMap<object, { proxy: Container, parent?: Container, key: string }>} */
  #places = new WeakMap();

  /** @type {ProxyHandler<Container>} */
  #traps = {
    get: (target, key) => {
      const value = Reflect.get(target, key);
      if (typeof value !== "object" || value === null || this.#assigned.has(value)) return value;
      // A key that a player chose must not lead to a prototype.
      return Object.hasOwn(target, key) ? this.#proxyOf(value, target, String(key)) : undefined;
    },
    set: (target, key, value) => this.#set(target, String(key), value),
    defineProperty: (target, key, { value }) => this.#set(target, String(key), value),
    deleteProperty: (target, key) => {
      if (!Object.hasOwn(target, key)) return true;
      if (!isIndex(String(key)) && !this.#orders.has(target)) this.#orders.set(target, Object.keys(target));
      this.#note(target, String(key));
      return Reflect.deleteProperty(target, key);
    },
    preventExtensions: () => false,
    setPrototypeOf: () => false,
  };

  /** What handlers are given. */
  guarded = this.#proxyOf(this.#holder, undefined, "");

  /** @param {string} json */
  constructor(json) {
    this.reset(json);
  }

  /** What other code is given. */
  get exposed() {
    this.#isExposed = true;
    return this.#holder;
  }

  /** @param {string} json As the core has them. */
  reset(json) {
    [this.#holder.vars, this.#sent, this.#hasChanged] = [JSON.parse(json), JSON.parse(json), false];
  }

  /** Keeps a handler's changes, or throws for one that JSON cannot hold. An object that is in two places becomes two. */
  commit() {
    if (this.#changes.length === 0) return;
    for (const { target, key, length } of this.#changes) {
      if (this.#assigned.has(target[key])) put(target, key, copyOf(target[key], this.#pathOf(target, key)));
      if (!Array.isArray(target)) continue;
      const index = key === "length" ? target.length - 1 : Number(key);
      for (let place = Math.min(index, length); place <= index && place < target.length; place++) {
        if (place >= 0 && !(place in target)) throw misfit(this.#pathOf(target, String(place)), undefined);
      }
    }
    if (!isPlainObject(this.#holder.vars)) throw new TypeError("vars should be a plain object.");
    this.#hasChanged = true;
    this.#forget();
  }

  /** Takes a handler's changes back. */
  rollBack() {
    for (const { target, key, had, old, length } of this.#changes.reverse()) {
      if (had) put(target, key, old);
      else delete target[key];
      if (Array.isArray(target)) target.length = length;
    }
    for (const [target, keys] of this.#orders) {
      for (const key of keys.filter((key) => Object.hasOwn(target, key))) {
        const value = target[key];
        delete target[key];
        put(target, key, value);
      }
    }
    this.#forget();
  }

  /** What the core has yet to be told, or `""`. If this or the core throws, call `reset`. */
  takePatch() {
    if (!this.#hasChanged && !this.#isExposed) return "";
    this.#hasChanged = false;
    const patch = catchUp(this.#sent, this.#holder.vars, []);
    if (patch !== undefined) return patch;
    if (!isPlainObject(this.#holder.vars)) throw new TypeError("vars should be a plain object.");
    this.#sent = /** @type {Container} */ (copyOf(this.#holder.vars, []));
    return `[${JSON.stringify(this.#sent)}]`;
  }

  #forget() {
    this.#changes.length = 0;
    if (this.#assigned.size > 0) this.#assigned.clear();
    if (this.#orders.size > 0) this.#orders.clear();
  }

  /**
   * @param {Container} target
   * @param {string} key
   * @param {unknown} value
   */
  #set(target, key, value) {
    if (typeof value === "object" && value !== null) this.#assigned.add(value);
    else if (!isScalar(value)) throw misfit(this.#pathOf(target, key), value);
    if (Array.isArray(target) && key === "length") {
      for (let index = Math.max(0, Number(value)); index < target.length; index++) this.#note(target, String(index));
    } else if (Array.isArray(target) && !isIndex(key)) {
      throw new TypeError(`${spell(this.#pathOf(target, key))} is no place in an array, so JSON cannot hold it.`);
    }
    this.#note(target, key);
    put(target, key, value === 0 ? 0 : value);
    return true;
  }

  /**
   * @param {Container} target
   * @param {string} key
   */
  #note(target, key) {
    const length = Array.isArray(target) ? target.length : 0;
    this.#changes.push({ target, key, had: Object.hasOwn(target, key), old: target[key], length });
  }

  /**
   * @param {Container} value
   * @param {Container | undefined} parent
   * @param {string} key
   */
  #proxyOf(value, parent, key) {
    let place = this.#places.get(value);
    if (!place) {
      place = { proxy: new Proxy(value, this.#traps), parent, key };
      this.#places.set(value, place);
    }
    return place.proxy;
  }

  /**
   * @param {Container} target
   * @param {string} key
   * @returns {Path}
   */
  #pathOf(target, key) {
    const path = [key];
    for (let place = this.#places.get(target); place?.parent; place = this.#places.get(place.parent))
      path.unshift(place.key);
    return path.slice(1);
  }
}
