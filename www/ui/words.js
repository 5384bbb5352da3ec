// The words that the parts show: a translator's where it has them, or else the content's own and English.

import { ENGLISH } from "./english.js";

/** @import { Materials } from "../shell/index.js" */
/** @typedef {Record<string, string | number>} Figures */

const TICKS_PER_SECOND = 25;

export class Words {
  #translate;

  /** @param {import("./index.js").Translate} [translate] */
  constructor(translate) {
    this.#translate = translate;
  }

  /**
   * @param {string} key
   * @param {Figures} [figures]
   */
  t = (key, figures = {}) => format(this.#own(key, figures) ?? ENGLISH[key] ?? key, figures);

  /** @param {string} key */
  has = (key) => (this.#own(key) ?? ENGLISH[key]) !== undefined;

  /** @param {{ skill: string, name: string }} info */
  skill({ skill, name }) {
    return this.#own(`skills.${skill}.name`) ?? name;
  }

  /** @param {{ skill: string }} info */
  about({ skill }) {
    return this.#own(`skills.${skill}.about`) ?? "";
  }

  /** @param {{ kind: string, title: string }} info */
  piece({ kind, title }) {
    return this.#own(`pieces.${kind}.name`) ?? title;
  }

  /** @param {string} status */
  status(status) {
    return this.#own(`statuses.${status}.name`) ?? spelledOut(status);
  }

  /** @param {string} stat */
  stat(stat) {
    return this.has(`stat.${stat}`) ? this.t(`stat.${stat}`) : spelledOut(stat);
  }

  /** @param {string} group */
  group(group) {
    return this.#own(`group.${group}`) ?? spelledOut(group);
  }

  tier(tier = "") {
    return this.#own(`tier.${tier}`) ?? spelledOut(tier);
  }

  /** @param {string} item As it stands in a sentence. */
  material(item) {
    return this.#own(`material.${item}`) ?? spelledOut(item).toLowerCase();
  }

  /** @param {Materials} counts */
  materials(counts) {
    const some = Object.entries(counts).filter(([, amount]) => amount);
    const amounts = some.map(([item, amount = 0]) => this.t("amount", { amount, material: this.material(item) }));
    return amounts.join(this.t("comma"));
  }

  /** @param {{ reason?: string | null, message?: string | null }} refusal */
  refusal({ reason, message }) {
    const figures = { reason: reason ?? "other", message: message ?? "" };
    return this.#own(`refusal.${figures.reason}`, figures) ?? figures.message;
  }

  /**
   * @param {string} key
   * @param {Figures} [figures]
   */
  #own(key, figures = {}) {
    const text = this.#translate?.(key, figures);
    // Many libraries answer a key that they lack with the key.
    return typeof text === "string" && text !== key ? text : undefined;
  }
}

/**
 * In `one|many`, the figure `count` chooses.
 * @param {string} text
 * @param {Figures} figures
 */
export function format(text, figures) {
  const forms = text.split("|");
  return fill(figures.count === 1 ? forms[0] : forms[forms.length - 1], figures);
}

/**
 * @param {string} text In which `{name}` stands for a figure.
 * @param {Figures} figures
 */
export function fill(text, figures) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(figures[name] ?? whole));
}

/** @param {number} ticks */
export function seconds(ticks) {
  return ticks / TICKS_PER_SECOND;
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** @param {string} id Such as `slow_burn` or `missileCount`, for which there is no name. */
function spelledOut(id) {
  return capitalized(id.replace(/_|\B(?=[A-Z])/g, " ").toLowerCase());
}
