// The draft laid over the built-in content: finds definitions by name, and sets them.

import { isEqual, member, withMember } from "./json.js";

/** @import { Atlas } from "../../shell/bake.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Json } from "./json.js" */

/** @typedef {[section: string, name: string]} Address */
/** @typedef {[section: string, name: string, def: Json]} Change A `def` that is `undefined` leaves the draft. */

export class Content {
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
   * The draft's definition of that name, or else the built-in one.
   * @param {string} section
   * @param {string} name
   * @returns {Json}
   */
  find(section, name) {
    return this.own(section, name) ?? this.shipped(section, name);
  }

  /**
   * @param {string} section
   * @param {string} name
   */
  own(section, name) {
    return member(membersOf(this.draft.doc, section), name);
  }

  /**
   * @param {string} section
   * @param {string} name
   */
  shipped(section, name) {
    return member(membersOf(this.builtIn, section), name);
  }

  /** @param {string} section */
  names(section) {
    const names = [this.builtIn, this.draft.doc].flatMap((set) => Object.keys(membersOf(set, section)));
    return [...new Set(names)].sort();
  }

  /**
   * Every definition in the draft's pack.
   * @returns {Address[]}
   */
  addresses() {
    const { version, $schema, ...sections } = this.draft.doc.pack;
    return Object.entries(sections).flatMap(([section, members]) =>
      Object.keys(members ?? {}).map((name) => /** @type {Address} */ ([section, name])),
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
      if (!isTaken?.(name) && sections.every((section) => this.find(section, name) === undefined)) return name;
    }
  }

  /**
   * Sets definitions in the draft's pack, as one step. One that is the built-in one again is taken out.
   * @param {string} label
   * @param {Change[]} changes
   */
  define(label, ...changes) {
    let { pack } = this.draft.doc;
    for (const [section, name, def] of changes) {
      const members = withMember(pack[section], name, isEqual(def, this.shipped(section, name)) ? undefined : def);
      pack = withMember(pack, section, Object.keys(members).length > 0 ? members : undefined);
    }
    this.draft.edit(label, { pack });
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
