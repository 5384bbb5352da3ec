// The words that the parts show: a translator's where it has them, or else the content's own and English.

import { ENGLISH } from "./english.js";

/** @import { Materials, StackInfo, World } from "../shell/index.js" */
/** @typedef {Record<string, string | number>} Figures */

const TICKS_PER_SECOND = 25;

export class Words {
  #translate;
  /** @type {Map<string, string>} The content's own names, by the key that a translator would be asked for. */
  #names = new Map();

  /** @param {import("./index.js").Translate} [translate] */
  constructor(translate) {
    this.#translate = translate;
  }

  /** @param {Pick<World, "items" | "pieceKinds">} world Its items and tiers are the ones to name from now on. */
  readNames(world) {
    this.#names.clear();
    for (const { item, name } of world.items()) this.#names.set(`items.${item}.name`, name);
    for (const { tier, name } of world.pieceKinds().flatMap(({ tiers }) => tiers)) {
      this.#names.set(`tiers.${tier}.name`, name);
    }
  }

  /**
   * @param {string} key
   * @param {Figures} [figures]
   */
  t = (key, figures = {}) => format(this.#own(key, figures) ?? ENGLISH[key] ?? key, figures);

  /** @param {string} key */
  has = (key) => (this.#own(key) ?? ENGLISH[key]) !== undefined;

  /** @param {{ skill: string, name?: string }} info */
  skill({ skill, name = spelledOut(skill) }) {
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

  /** @param {string} tag */
  tag(tag) {
    return capitalized(this.#own(`tag.${tag}`) ?? spelledOut(tag));
  }

  /** @param {string} group */
  group(group) {
    return this.#own(`group.${group}`) ?? spelledOut(group);
  }

  tier(tier = "") {
    return this.#name("tiers", tier);
  }

  /** @param {string} item */
  item(item) {
    return this.#name("items", item);
  }

  /** @param {{ item: string, about: string | null }} info */
  itemAbout({ item, about }) {
    return this.#own(`items.${item}.about`) ?? about ?? "";
  }

  /** @param {Pick<StackInfo, "item" | "affixes" | "rarity">} stack It takes its first prefix and suffix, unless it is unique. */
  stack({ item, affixes, rarity }) {
    const named = rarity === "unique" ? [] : affixes.filter(({ name }) => name !== null);
    let whole = this.item(item);
    for (const isSuffix of [false, true]) {
      const first = named.find(({ suffix }) => suffix === isSuffix);
      const affix = first && (this.#own(`affixes.${first.affix}.name`) ?? first.name);
      if (affix) whole = this.t(isSuffix ? "item.suffixed" : "item.prefixed", { affix, name: whole });
    }
    return whole;
  }

  /** @param {{ recipe: string, name: string, makes: Materials }} info One with no name goes by what it makes. */
  recipe({ recipe, name, makes }) {
    const namesake = Object.keys(makes).find((item) => this.#names.get(`items.${item}.name`) === name);
    return this.#own(`recipes.${recipe}.name`) ?? (namesake ? this.item(namesake) : name);
  }

  /** @param {string} slot Where an item is worn. */
  slot(slot) {
    return this.#own(`slot.${slot}`) ?? spelledOut(slot);
  }

  /** @param {string} item As it stands in a sentence. */
  material(item) {
    // A name with further capitals is a proper one, and a translation keeps its own language's ways.
    const name = this.#own(`items.${item}.name`);
    if (name !== undefined && name !== this.#names.get(`items.${item}.name`)) return name;
    return this.item(item).replace(/^\p{Lu}\P{Lu}*$/u, (plain) => plain.toLowerCase());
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
    if (reason === "cost") figures.message = figures.message.replace(/\d.*(?= more\.$)/, (list) => this.#lacking(list));
    return this.#own(`refusal.${figures.reason}`, figures) ?? figures.message;
  }

  /** @param {string} list As the world writes it, by id: "3 fired clay, 1 reed". */
  #lacking(list) {
    const amounts = [...list.matchAll(/(\d+) ([^,]+)/g)];
    return this.materials(Object.fromEntries(amounts.map(([, count, id]) => [id.replaceAll(" ", "_"), Number(count)])));
  }

  /**
   * The world gives the id for what has no name.
   * @param {string} section
   * @param {string} id
   */
  #name(section, id) {
    const key = `${section}.${id}.name`;
    const name = this.#names.get(key) ?? id;
    return this.#own(key) ?? (name === id ? spelledOut(id) : name);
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
function capitalized(text) {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** @param {string} id Such as `slow_burn` or `missileCount`, for which there is no name. */
function spelledOut(id) {
  return capitalized(id.replace(/_|\B(?=[A-Z])/g, " ").toLowerCase());
}
