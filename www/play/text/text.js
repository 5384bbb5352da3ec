// Every word that the page shows, in the player's language.

/** @typedef {Record<string, string | number>} Figures */
/** @typedef {Record<string, Record<string, { name?: string, about?: string } | undefined> | undefined>} ContentWords */

export const LANGUAGES = { en: { name: "English", tag: "en" }, zh: { name: "简体中文", tag: "zh-Hans" } };

/** @typedef {keyof typeof LANGUAGES} Language */

const TICKS_PER_SECOND = 25;

/** @type {Record<Language, Record<string, string>>} */
const tables = { en: {}, zh: {} };
/** @type {Language} */
let language = "en";
/** @type {ContentWords} */
let contentWords = {};

/** @param {string} wanted */
export async function loadLanguage(wanted) {
  const next = wanted === "zh" ? "zh" : "en";
  // The levels' English names are their own.
  const files = next === "en" ? ["en", "content.en"] : ["en", "content.zh", "zh", "levels.zh"];
  const [english, content, words, levels] = await Promise.all(files.map(readTable));
  Object.assign(tables.en, english);
  Object.assign(tables[next], words);
  [language, contentWords] = [next, { ...content, ...levels }];
  document.documentElement.lang = LANGUAGES[next].tag;
}

/** @param {string} name */
async function readTable(name) {
  const url = new URL(`${name}.json`, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.json();
}

export function isEnglish() {
  return language === "en";
}

/** @param {string} key */
export function hasText(key) {
  return key in tables.en;
}

/**
 * `{name}` stands for a figure. In `one|many`, the figure `count` chooses.
 * @param {string} key
 * @param {Figures} [figures]
 */
export function t(key, figures = {}) {
  const forms = (tables[language][key] ?? tables.en[key] ?? key).split("|");
  const form = figures.count === 1 ? forms[0] : forms[forms.length - 1];
  return form.replace(/\{(\w+)\}/g, (whole, name) => String(figures[name] ?? whole));
}

/**
 * @param {string} table Such as `skills` or `actors`.
 * @param {string | number} id
 * @param {string} [own] The content's own name, for what another pack has added.
 */
export function nameOf(table, id, own = String(id)) {
  return contentWords[table]?.[id]?.name ?? own;
}

/** @param {{ id: string, name: string }} level */
export function levelName({ id, name }) {
  return `level.${id}` in tables.en ? t(`level.${id}`) : nameOf("levels", id, name.trim() || t("kind.dungeon"));
}

/** @param {{ kind: string, title: string }} kind */
export function pieceName({ kind, title }) {
  return nameOf("pieces", kind, title);
}

/** @param {number} ticks */
export function seconds(ticks) {
  return ticks / TICKS_PER_SECOND;
}

/**
 * @param {string} table
 * @param {string} id
 */
export function aboutOf(table, id) {
  return contentWords[table]?.[id]?.about ?? "";
}

/**
 * Why something was refused. Several sentences share some reasons, so the sentence itself is looked up first.
 * @param {{ reason?: string | null, message?: string | null }} refusal
 */
export function refusalText({ reason, message }) {
  if (language === "en" && message) return message;
  for (const [key, sentence] of Object.entries(tables.en)) {
    if (!key.startsWith("refusal.") || !message) continue;
    const [before, after] = sentence.split("{0}");
    if (message === sentence) return t(key);
    if (after === undefined || !message.startsWith(before) || !message.endsWith(after)) continue;
    const figure = message.slice(before.length, -after.length);
    const lacking = [...figure.matchAll(/(\d+) (wood|stone|iron)/g)].map(([, amount, name]) => [name, Number(amount)]);
    return t(key, { 0: materialsText(Object.fromEntries(lacking)) || figure });
  }
  return t(hasText(`refusal.${reason}`) ? `refusal.${reason}` : "refusal.other");
}

/** @param {import("../../shell/index.js").Materials} materials */
export function materialsText(materials) {
  const some = Object.entries(materials).filter(([, amount]) => amount > 0);
  return listText(some.map(([name, amount]) => t("amount", { amount, material: t(`material.${name}`) })));
}

/** @param {string[]} items */
export function listText(items) {
  return items.join(t("comma"));
}

/** @param {number} time In milliseconds since 1970. */
export function dateText(time) {
  return new Date(time).toLocaleString(LANGUAGES[language].tag, { dateStyle: "medium", timeStyle: "short" });
}
