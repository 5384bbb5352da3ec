// Heroes as a file, to keep against a browser that clears its storage, or to take to another.

import { download } from "../dom.js";
import { t } from "../text/text.js";
import { keyOf, listHeroes, readHero, storeHeroes } from "./heroes.js";

/** @import { Hero } from "./heroes.js" */

const FORMAT = "runemason-heroes";
const VERSION = 1;
/** Some 50,000 heroes. A larger file is refused unread. */
const MAX_FILE_BYTES = 16 * 2 ** 20;

/** @param {Hero[]} heroes */
export function heroFileText(heroes) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, heroes })}\n`;
}

export async function exportHeroes() {
  download(`${FORMAT}.json`, heroFileText(await listHeroes()));
}

/** @param {Blob} file */
export async function isHeroFile(file) {
  return /"format":\s*"runemason-heroes"/.test(await file.slice(0, MAX_FILE_BYTES).text());
}

/**
 * Adds the file's heroes to those that are here, and removes or changes none. Gives a sentence on how it went.
 * @param {Blob} file
 * @returns {Promise<{ isDone: boolean, message: string }>}
 */
export async function importHeroes(file) {
  const refuse = (/** @type {string} */ why) => ({ isDone: false, message: t(`net.file.${why}`) });
  if (file.size > MAX_FILE_BYTES) return refuse("foreign");
  const { format, version, heroes } = Object(await new Response(file).json().catch(() => undefined));
  if (format !== FORMAT) return refuse((await isHeroFile(file)) ? "damaged" : "foreign");
  if (version > VERSION) return refuse("newer");
  const read = Array.isArray(heroes) ? heroes.flatMap((it) => readHero(it) ?? []) : undefined;
  if (version !== VERSION || !read || read.length < heroes.length) return refuse("damaged");

  const known = new Map((await listHeroes()).map((hero) => [keyOf(hero), hero]));
  // Known ones are written as they are, in case an earlier write failed.
  if (!(await storeHeroes(read.map((hero) => known.get(keyOf(hero)) ?? hero)))) return refuse("unstored");
  const count = new Set(read.map(keyOf).filter((key) => !known.has(key))).size;
  return { isDone: true, message: t(count > 0 ? "net.file.added" : "net.file.known", { count }) };
}
