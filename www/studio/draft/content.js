// The draft laid over the built-in content: finds definitions by name, and sets them.

import { inherited, merged, patchOf } from "./extend.js";
import { isEqual, isRecord, member, withMember } from "./json.js";

/** @import { Atlas } from "../../shell/bake.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Json } from "./json.js" */

/** @typedef {[section: string, name: string]} Address */
/** @typedef {[section: string, name: string, def: Json]} Change A `def` that is `undefined` leaves the draft. */

/** As in the engine. */
const MAX_EXTEND_DEPTH = 16;

export class Content {
  /** @type {WeakMap<object, { base: Json, whole: Json }>} By patch, so that a whole is the same object until an edit. */
  #wholes = new WeakMap();

  /**
   * @param {{ pack: Json, atlas: Atlas }} builtIn
   * @param {Json} schema The packs' JSON Schema.
   * @param {Draft} draft
   */
  constructor(builtIn, schema, draft) {
    this.builtIn = builtIn;
    this.schema = schema;
    this.draft = draft;
  }

  /**
   * The draft's definition of that name, with all that it extends, or else the built-in one. Nothing if it is removed.
   * @param {string} section
   * @param {string} name
   * @returns {Json}
   */
  find(section, name, depth = 0) {
    const own = this.own(section, name);
    if (own === undefined) return this.shipped(section, name);
    if (own?.extend === undefined) return own ?? undefined;
    const base = this.#baseOf(section, name, depth);
    const known = this.#wholes.get(own);
    if (known && known.base === base) return known.whole;
    const schema = member(this.schema.properties, section)?.additionalProperties;
    const start = own.extend === name ? base : inherited(section, base);
    const whole = merged(this.schema, schema, start, withMember(own, "extend", undefined));
    this.#wholes.set(own, { base, whole });
    return whole;
  }

  /**
   * What one of the draft's definitions extends, if that can be found.
   * @param {string} section
   * @param {string} name
   * @returns {Json}
   */
  #baseOf(section, name, depth = 0) {
    const { extend } = this.own(section, name);
    if (extend === name || !this.own(section, extend)) return this.shipped(section, extend);
    return depth < MAX_EXTEND_DEPTH ? this.find(section, extend, depth + 1) : undefined;
  }

  /**
   * As the draft has it written: perhaps a patch, or `null` for a removal.
   * @param {string} section
   * @param {string} name
   */
  own(section, name) {
    const { doc } = this.draft;
    // An overlay of the pack's takes the place of a baked one.
    const inPack = member(doc.pack[section], name);
    return inPack === undefined ? member(membersOf(doc, section), name) : inPack;
  }

  /**
   * @param {string} section
   * @param {string} name
   */
  shipped(section, name) {
    if (this.draft.doc.pack.builtIn === false && section !== "overlays") return undefined;
    return member(membersOf(this.builtIn, section), name);
  }

  /** @param {string} section */
  names(section) {
    const { doc } = this.draft;
    const names = [membersOf(this.builtIn, section), membersOf(doc, section), doc.pack[section] ?? {}].flatMap(
      Object.keys,
    );
    return [...new Set(names)].filter((name) => this.find(section, name) !== undefined).sort();
  }

  /**
   * Every definition in the draft's pack.
   * @returns {Address[]}
   */
  addresses() {
    const { version, $schema, builtIn, ...sections } = this.draft.doc.pack;
    return Object.entries(sections).flatMap(([section, members]) =>
      Object.keys(isRecord(members) ? members : {}).map((name) => /** @type {Address} */ ([section, name])),
    );
  }

  /**
   * What a maker sees a definition called.
   * @param {string} section
   * @param {string} name
   * @returns {string}
   */
  titleOf(section, name) {
    const def = this.find(section, name);
    return def?.title ?? def?.name ?? inWords(name);
  }

  /**
   * A name that no definition in these sections has.
   * @param {string} wanted
   * @param {string[]} sections
   * @param {(name: string) => boolean} [isTaken] Rules out more.
   */
  freeName(wanted, sections, isTaken) {
    const words = wanted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["new"];
    const stem = [...words.join("_")].slice(0, 28).join("");
    for (let count = 1; ; count++) {
      const name = count === 1 ? stem : `${stem}_${count}`;
      if (
        !isTaken?.(name) &&
        sections.every((section) => this.own(section, name) === undefined && !this.shipped(section, name))
      )
        return name;
    }
  }

  /**
   * Sets definitions in the draft's pack, as one step. One that is the built-in one again is taken out, and one that
   * extends another goes on doing so.
   * @param {string} label
   * @param {Change[]} changes
   */
  define(label, ...changes) {
    let { pack } = this.draft.doc;
    for (const [section, name, def] of changes) {
      const members = withMember(pack[section], name, this.#written(section, name, def));
      pack = withMember(pack, section, Object.keys(members).length > 0 ? members : undefined);
    }
    this.draft.edit(label, { pack });
  }

  /** @param {Change} change */
  #written(...[section, name, def]) {
    if (isEqual(def, this.shipped(section, name))) return undefined;
    const extend = this.own(section, name)?.extend;
    if (extend === undefined || !isRecord(def) || "extend" in def) return def;
    const base = this.#baseOf(section, name);
    return { extend, ...patchOf(extend === name ? base : inherited(section, base), def) };
  }
}

/** @param {string} name In camel case, or with underscores. */
export function inWords(name) {
  const spaced = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");
  return spaced.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * @param {{ pack: Json, atlas: Atlas }} set
 * @param {string} section
 */
function membersOf({ pack, atlas }, section) {
  return (section === "overlays" ? atlas.manifest : pack)[section] ?? {};
}
