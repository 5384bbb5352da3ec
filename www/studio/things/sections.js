// The sections that the Things tool edits: what a new definition starts as, and the items that go with one.

/** @import { Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/**
 * @typedef {object} Section
 * @property {string} noun
 * @property {string[]} always The fields that its form always shows.
 * @property {(content: Content, name: string) => Json} [blank] Without it, a new one extends the one that is chosen.
 * @property {string} [needs] The section of which there must be one first.
 */

/** How many of an item that stacks are handed over to try. */
const HANDFUL = 10;

/** @type {(content: Content, section: string) => string} */
const first = (content, section) => content.names(section)[0];

/** @type {Record<string, Section>} */
export const SECTIONS = {
  items: { noun: "item", always: ["name"], blank: (_, name) => ({ name }) },
  recipes: {
    noun: "recipe",
    always: ["takes", "makes"],
    needs: "items",
    blank: (content, name) => ({ name, makes: { [first(content, "items")]: 1 } }),
  },
  affixes: {
    noun: "affix",
    always: ["modifiers"],
    blank: (_, name) => ({ name, modifiers: [{ stat: "damage", perMille: 100 }] }),
  },
  tables: {
    noun: "loot table",
    always: ["entries"],
    needs: "items",
    blank: (content) => ({ entries: [{ item: first(content, "items") }] }),
  },
  tiers: { noun: "tier", always: ["name"], blank: (_, name) => ({ name }) },
  actors: { noun: "actor", always: ["name"], needs: "actors" },
  heroes: {
    noun: "hero",
    always: ["actor"],
    needs: "actors",
    blank: (content) => ({
      actor: content.names("actors").find((it) => content.own("actors", it)) ?? first(content, "actors"),
    }),
  },
  games: {
    noun: "game",
    always: ["name", "heroes"],
    needs: "heroes",
    blank: (content, name) => ({ name, heroes: [first(content, "heroes")] }),
  },
  missiles: { noun: "missile", always: [], needs: "missiles" },
  areas: { noun: "area", always: [], needs: "areas" },
  statuses: { noun: "status", always: [], blank: () => ({ ticks: 100 }) },
};

/**
 * Adds a definition to the draft, and gives its name.
 * @param {Content} content
 * @param {string} section
 * @param {string} title
 * @param {string} chosen The one that is on show.
 */
export function addThing(content, section, title, chosen) {
  const [name, { blank, always }] = [content.freeName(title, [section]), SECTIONS[section]];
  const def = blank?.(content, title) ?? { extend: chosen, ...(always.includes("name") && { name: title }) };
  content.define(`Add ${title}`, [section, name, def]);
  return name;
}

/**
 * The items that a definition is about, each with a count.
 * @param {Content} content
 * @param {string} section
 * @param {string} name
 * @returns {[string, number][]}
 */
export function itemsOf(content, section, name) {
  const def = content.find(section, name) ?? {};
  const one = (/** @type {Json[]} */ items) => items.map((item) => /** @type {[string, number]} */ ([item, 1]));
  /** @type {Record<string, () => [string, number][]>} */
  const bySection = {
    items: () => one([name]),
    recipes: () => [...Object.entries(def.takes ?? {}), ...Object.entries(def.makes ?? {})],
    affixes: () =>
      one(content.names("items").filter((item) => content.find("items", item).affixes?.from?.includes(name))),
    tables: () => one([...new Set((def.entries ?? []).map((/** @type {Json} */ loot) => loot.item))]),
  };
  return (bySection[section]?.() ?? []).filter(([item]) => content.find("items", item));
}

/**
 * What Play hands the hero, to try a definition with.
 * @param {Content} content
 * @param {string} section
 * @param {string} name
 * @returns {[string, number][]}
 */
export function giftsOf(content, section, name) {
  if (section === "recipes") return Object.entries(content.find(section, name).takes ?? {});
  return itemsOf(content, section, name).map(([item]) => [item, content.find("items", item).slot ? 1 : HANDFUL]);
}
