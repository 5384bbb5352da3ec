// What all the tools share: the draft over the built-in content, the preview, and messages.

import { createBaker, loadBuiltIn } from "../shell/bake.js";
import { Content } from "./draft/content.js";
import { Draft } from "./draft/draft.js";
import { isEqual } from "./draft/json.js";
import { openStorage } from "./draft/storage.js";
import { faultsOf, openGame, Preview } from "./preview.js";

/** @import { Fault } from "../shell/bake.js" */

/** @typedef {{ label: string, run: () => void }} Action */
/** @typedef {{ tone: "good" | "bad", title: string, details?: Fault[], summary?: string, action?: Action }} Notice `summary` heads a good one's details. */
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
  section: "items",
  thing: "",
  asset: "",
};

export class Studio extends Content {
  /** What is on show. It is no part of the draft. */
  view = { ...FIRST_VIEW };
  /** @type {Notice | undefined} */
  notice;
  /** @type {"unkept" | "clearable" | undefined} A risk to the draft, which shows in every tool until it is closed. */
  risk;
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
    super(builtIn, schema, new Draft(storage.restored));
    this.baker = baker;
    this.storage = storage;
    this.preview = new Preview(container, game, () => this.changed());
    this.draft.onChange = (doc) => {
      const wasKept = !storage.trouble;
      storage.keep(doc).finally(() => (wasKept && storage.trouble ? this.warn("unkept") : this.changed()));
      this.changed();
    };
    storage.onRefused = () => this.warn("clearable");
    if (storage.trouble) this.risk = "unkept";
    else Object.assign(this.view, JSON.parse(sessionStorage.getItem(VIEW_KEY) ?? "{}"));
  }

  /**
   * A notice is about what was on show, so it goes with that.
   * @param {Partial<typeof FIRST_VIEW>} changes
   */
  look(changes) {
    const view = { ...this.view, ...changes };
    if (!isEqual(view, this.view)) this.notice = undefined;
    this.view = view;
    if (!this.storage.trouble) sessionStorage.setItem(VIEW_KEY, JSON.stringify(view));
    this.changed();
  }

  /** @param {Studio["risk"]} [risk] */
  warn(risk) {
    this.risk = risk;
    this.changed();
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
      // A job that gave way to another needs no word.
      if (error.name === "AbortError") return this.tell(this.job ? undefined : { tone: "good", title: "Cancelled." });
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
