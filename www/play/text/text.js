// Every word that the page shows, in the player's language.

import { ENGLISH } from "../../ui/english.js";
import { format, seconds, Words } from "../../ui/words.js";

/** @typedef {import("../../ui/words.js").Figures} Figures */
/** @typedef {Record<string, Record<string, { name?: string, about?: string } | undefined> | undefined>} ContentWords */

export const LANGUAGES = { en: { name: "English", tag: "en" }, zh: { name: "简体中文", tag: "zh-Hans" } };

/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {Record<Language, Record<string, string>>} */
const tables = { en: { ...ENGLISH }, zh: {} };
/** @type {Language} */
let language = "en";
/** @type {ContentWords} */
let contentWords = {};

export const words = new Words(translate);

/** @param {string} wanted */
export async function loadLanguage(wanted) {
  const next = wanted === "zh" ? "zh" : "en";
  // The levels' English names are their own.
  const files = next === "en" ? ["en", "content.en"] : ["en", "content.zh", "zh", "levels.zh"];
  const [english, content, own, levels] = await Promise.all(files.map(readTable));
  Object.assign(tables.en, english);
  Object.assign(tables[next], own);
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
 * @param {string} key
 * @param {Figures} [figures]
 */
export function t(key, figures = {}) {
  return format(tables[language][key] ?? tables.en[key] ?? key, figures);
}

/** @type {import("../../ui/index.js").Translate} Gives the interface parts the page's words. */
function translate(key, figures) {
  if (key.startsWith("refusal.")) return refusalText(figures);
  const [, table, id, field] = key.match(/^(\w+)\.(.+)\.(name|about)$/) ?? [];
  return tables[language][key] ?? tables.en[key] ?? contentWords[table]?.[id]?.[field === "name" ? "name" : "about"];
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

/** @param {{ id: string, name: string }} game One with no id is play without a game. */
export function gameName({ id, name }) {
  if (!id) return t("kind.free");
  return isEnglish() || !hasText(`game.${id}`) ? name : t(`game.${id}`);
}

/** @param {import("../packs/catalogue.js").HeroKind} hero */
export function heroName({ actor, name, builtIn }) {
  return builtIn && !isEnglish() ? nameOf("actors", actor, name) : name;
}

/** @param {import("../packs/catalogue.js").HeroKind} hero */
export function heroAbout({ actor, about, builtIn }) {
  return about ?? (builtIn && hasText(`hero.${actor}`) ? t(`hero.${actor}`) : "");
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
    return t(key, { 0: message.slice(before.length, -after.length) });
  }
  // A game's rules give their own words.
  if (reason === "forbidden" && message) return message;
  return t(hasText(`refusal.${reason}`) ? `refusal.${reason}` : "refusal.other");
}

/** @param {string[]} items */
export function listText(items) {
  return items.join(t("comma"));
}

/** @param {number} ticks Gives them as minutes and seconds. */
export function clockText(ticks) {
  const whole = Math.ceil(seconds(ticks));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} time In milliseconds since 1970. */
export function dateText(time) {
  return new Date(time).toLocaleString(LANGUAGES[language].tag, { dateStyle: "medium", timeStyle: "short" });
}
