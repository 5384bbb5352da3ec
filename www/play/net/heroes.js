// The heroes that this browser has in rooms. The server keeps each one, and gives it to whoever has its token.

import { Database } from "../saves/database.js";

/** The first release's list. It is still read, and never written, so nothing in it can be lost. */
const FORMER_KEY = "runemason.rooms";
/** The token is part of the key, so that no write can take the place of another hero. */
const database = new Database("runemason-rooms", { heroes: { keyPath: ["room", "token"] } });

/**
 * @typedef {object} Hero
 * @property {string} room
 * @property {string} token Empty where the host has accounts of its own.
 * @property {string} name The player's.
 * @property {string} kind Empty if it is not known.
 * @property {string} mode The id of the room's mode or game, or empty.
 * @property {number} time Of the latest visit, in milliseconds since 1970.
 * @property {(string | null)[]} [bar] The skills in the bar's slots, once they have been changed.
 * @property {Record<string, string>} names The other players' last known names, by seat.
 */

/** @type {Map<string, Hero>} Those that the browser would not store. They last until the page is closed. */
const unstored = new Map();

/** @param {Hero} hero */
export function keyOf({ room, token }) {
  return JSON.stringify([room, token]);
}

/** @returns {Promise<Hero[]>} The latest visit first. */
export async function listHeroes() {
  // Storage that cannot be used is reported when there is something to store.
  const stored = await database.transact("readonly", (heroes) => heroes.getAll()).catch(() => []);
  const all = [...formerHeroes(), ...stored, ...unstored.values()].flatMap((it) => readHero(it) ?? []);
  return [...new Map(all.map((hero) => [keyOf(hero), hero])).values()].sort((a, b) => b.time - a.time);
}

/**
 * Stores all or none, and says which.
 * @param {Hero[]} list
 */
export async function storeHeroes(list) {
  if (list.length === 0) return true;
  for (const hero of list) unstored.set(keyOf(hero), hero);
  try {
    await database.transact("readwrite", (heroes) => list.map((hero) => heroes.put(hero))[0]);
  } catch {
    return false;
  }
  for (const hero of list) if (unstored.get(keyOf(hero)) === hero) unstored.delete(keyOf(hero));
  return true;
}

/**
 * Only the room and the token are needed to play, so damage to the rest costs only that part.
 * @param {unknown} stored
 * @returns {Hero | undefined}
 */
export function readHero(stored) {
  const { room, token, name, kind, mode, time, bar, names } = Object(stored);
  if (typeof room !== "string" || typeof token !== "string") return undefined;
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  return {
    room,
    token,
    name: text(name),
    kind: text(kind),
    mode: text(mode),
    time: Number.isFinite(time) && !Number.isNaN(new Date(time).getTime()) ? time : 0,
    bar: Array.isArray(bar) ? bar.map((skill) => text(skill) || null) : undefined,
    names: Object.fromEntries(Object.entries(Object(names)).filter(([, it]) => text(it))),
  };
}

/** @returns {unknown[]} */
function formerHeroes() {
  try {
    const { name, visits } = JSON.parse(localStorage.getItem(FORMER_KEY) ?? "{}");
    return visits.flatMap((/** @type {unknown} */ visit) => {
      const { room, mode, time, tokens } = Object(visit);
      if (!Array.isArray(tokens)) return [];
      // A token for each tab, with one time for all. The first tab's is to stay first in the list.
      return (tokens.length > 0 ? tokens : [""]).map((token, tab) => ({ room, token, name, mode, time: time - tab }));
    });
  } catch {
    return [];
  }
}
