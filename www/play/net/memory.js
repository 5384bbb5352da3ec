// What this browser remembers of playing together: the player's name, and a token for each room.

const KEY = "runemason.rooms";
const VERSION = 1;
const MOST_KEPT = 500;

/**
 * @typedef {object} Visit
 * @property {string} room
 * @property {string} mode
 * @property {number} time
 * @property {string[]} tokens One for each tab that has been in the room at once.
 */

/** @returns {{ name: string, visits: Visit[] }} The latest visit first. */
export function recall() {
  try {
    const { version, name, visits } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const isVisit = (/** @type {Visit} */ it) => typeof it?.room === "string" && Array.isArray(it.tokens);
    if (version === VERSION) return { name: String(name), visits: visits.filter(isVisit) };
  } catch {
    // Storage that cannot be read holds nothing.
  }
  return { name: "", visits: [] };
}

/**
 * Says whether the browser kept it.
 * @param {import("../../shell/net.js").Room} room
 * @param {string} name
 * @param {number} tab
 */
export function remember(room, name, tab) {
  const { visits } = recall();
  const tokens = visits.find((visit) => visit.room === room.name)?.tokens ?? [];
  if (room.token) tokens[tab] = room.token;
  const visit = { room: room.name, mode: room.world.mode()?.id ?? "sandbox", time: Date.now(), tokens };
  const kept = [visit, ...visits.filter((other) => other.room !== room.name)].slice(0, MOST_KEPT);
  try {
    // What a newer Runemason stored is left for it.
    if (Number(localStorage.getItem(KEY)?.match(/^\{"version":(\d+)/)?.[1]) > VERSION) return false;
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, name, visits: kept }));
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of this browser's places in a room that no other tab has, so that a second tab is a second player.
 * @param {string} room
 * @param {AbortSignal} signal Gives it up.
 */
export async function takeTab(room, signal) {
  // A page without TLS has no locks, and there the newer tab takes the older one's place.
  if (!navigator.locks) return 0;
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  for (let tab = 0; ; tab++) {
    const isFree = await new Promise((resolve, reject) => {
      const hold = (/** @type {Lock | null} */ lock) => {
        resolve(lock !== null);
        return lock && released;
      };
      navigator.locks.request(`${KEY} ${tab} ${room}`, { ifAvailable: true }, hold).catch(reject);
    });
    if (isFree) return tab;
  }
}

/** @param {string} room */
export async function isInAnotherTab(room) {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === `${KEY} 0 ${room}`);
}
