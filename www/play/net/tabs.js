// Which heroes the browser's tabs are playing, so that a second tab is a second player.
// A page without TLS has no locks, and there the newer tab takes the older one's place.

import { keyOf } from "./heroes.js";

/** @import { Hero } from "./heroes.js" */

/** @param {Hero} hero */
const lockOf = (hero) => `runemason.hero ${keyOf(hero)}`;

/**
 * @param {Hero} hero
 * @param {AbortSignal} signal Gives it up.
 */
export function holdHero(hero, signal) {
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  // Without the lock, another tab may take this one's place, which loses nothing.
  navigator.locks?.request(lockOf(hero), { mode: "shared", signal }, () => released).catch(() => {});
}

/**
 * Those that no tab is playing.
 * @param {Hero[]} heroes
 */
export async function freeHeroes(heroes) {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return heroes.filter((hero) => !held.some(({ name }) => name === lockOf(hero)));
}
