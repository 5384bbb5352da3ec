// What all four tools share: the draft over the built-in content, the preview, and messages.

import { createBaker, loadBuiltIn } from "../shell/bake.js";
import { Draft } from "./draft/draft.js";
import { member, withMember } from "./draft/json.js";
import { openStorage } from "./draft/storage.js";
import { faultsOf, openGame, Preview } from "./preview.js";

/** @import { Fault } from "../shell/bake.js" */
/** @import { Json } from "./draft/json.js" */

/** @typedef {{ label: string, run: () => void }} Action */
/** @typedef {{ tone: "good" | "bad", title: string, details?: Fault[], action?: Action }} Notice */
/** @typedef {{ title: string, share?: number, cancel: () => void }} Job */
/** @typedef {{ key: string, label: string, run: () => void }} Shortcut */

const VIEW_KEY = "runemason-studio-view";
const FIRST_VIEW = {
  tool: "overlays",
  overlay: "fire_cast_2",
  actor: "warden",
  skill: "slash",
  kind: "wall",
  furniture: "table",
};

export class Studio {
  /** What is on show. It is no part of the draft. */
  view = { ...FIRST_VIEW };
  /** @type {Notice | undefined} */
  notice;
  /** @type {Job | undefined} */
  job;
  /** @type {import("./parts/question.js").Question | undefined} */
  question;
  /** @type {Shortcut[]} Those of the tool that is open. */
  shortcuts = [];
  /** Draws the interface again. */
  changed = () => {};

  /** @param {Awaited<ReturnType<typeof loadParts>>} parts */
  constructor({ container, game, baker, builtIn, schema, storage }) {
    this.baker = baker;
    this.builtIn = /** @type {{ pack: Json, atlas: import("../shell/bake.js").Atlas }} */ (builtIn);
    this.schema = schema;
    this.storage = storage;
    this.preview = new Preview(container, game, () => this.changed());
    this.draft = new Draft(storage.restored, (doc) => {
      storage.keep(doc).finally(() => this.changed());
      this.changed();
    });
    if (storage.trouble) this.notice = { tone: "bad", title: storage.trouble };
    else Object.assign(this.view, JSON.parse(sessionStorage.getItem(VIEW_KEY) ?? "{}"));
  }

  /** @param {Partial<typeof FIRST_VIEW>} changes */
  look(changes) {
    Object.assign(this.view, changes);
    if (!this.storage.trouble) sessionStorage.setItem(VIEW_KEY, JSON.stringify(this.view));
    this.changed();
  }

  /**
   * The draft's definition of that name, or else the built-in one.
   * @param {string} section
   * @param {string} name
   * @returns {Json}
   */
  find(section, name) {
    const { pack, atlas } = this.builtIn;
    return this.own(section, name) ?? member((section === "overlays" ? atlas.manifest : pack)[section], name);
  }

  /**
   * @param {string} section
   * @param {string} name
   */
  own(section, name) {
    const { pack, atlas } = this.draft.doc;
    return member((section === "overlays" ? atlas.manifest : pack)[section], name);
  }

  /** @param {string} section */
  names(section) {
    const sets = [this.builtIn, this.draft.doc].map(({ pack, atlas }) =>
      section === "overlays" ? atlas.manifest : pack,
    );
    return [...new Set(sets.flatMap((set) => Object.keys(set[section] ?? {})))].sort();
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
   * Sets definitions in the draft's pack, as one step. One that is `undefined` is taken out.
   * @param {string} label
   * @param {[section: string, name: string, def: Json][]} changes
   */
  define(label, ...changes) {
    let { pack } = this.draft.doc;
    for (const [section, name, def] of changes) {
      const members = withMember(pack[section], name, def);
      pack = withMember(pack, section, Object.keys(members).length > 0 ? members : undefined);
    }
    this.draft.edit(label, { pack });
  }

  /** @param {Notice} [notice] */
  tell(notice) {
    this.notice = notice;
    this.changed();
  }

  /**
   * @param {Omit<import("./parts/question.js").Question, "answer">} words
   * @returns {Promise<boolean>}
   */
  ask(words) {
    this.question?.answer(false);
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ isAgreed) => {
        this.question = undefined;
        this.changed();
        resolve(isAgreed);
      };
      this.question = { ...words, answer };
      this.changed();
    });
  }

  /**
   * Runs work that changes the draft only as its last act, and tells why if it fails.
   * @param {string} failure
   * @param {() => unknown} work What it throws may have an `action`, which is offered beside the message.
   */
  async attempt(failure, work) {
    this.tell();
    try {
      await work();
    } catch (thrown) {
      const error = /** @type {Error & { action?: Action }} */ (thrown);
      if (error.name === "AbortError") return this.tell({ tone: "good", title: "Cancelled." });
      this.tell({ tone: "bad", title: failure, details: faultsOf(error), action: error.action });
    }
  }
}

/** @param {HTMLElement} container */
async function loadParts(container) {
  const [game, baker, builtIn, schema, storage] = await Promise.all([
    openGame(container),
    createBaker(),
    loadBuiltIn(),
    fetch(new URL("../assets/pack.schema.json", import.meta.url)).then((response) => response.json()),
    openStorage(),
  ]);
  return { container, game, baker, builtIn, schema, storage };
}

/** @param {HTMLElement} container For the preview. */
export async function openStudio(container) {
  return new Studio(await loadParts(container));
}
