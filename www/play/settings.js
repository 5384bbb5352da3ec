// The player's settings, kept in this browser.

const KEY = "runemason.settings";
const VERSION = 1;

const DEFAULTS = {
  language: /^zh\b/i.test(navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "") ? "zh" : "en",
  master: 0.8,
  effects: 1,
  ambience: 0.7,
  calmMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  calmFlashes: matchMedia("(prefers-reduced-motion: reduce)").matches,
  damageNumbers: true,
  stabilityWhileBuilding: false,
  prompts: true,
  /** @type {Record<string, boolean>} The prompts that the player has followed. */
  taught: {},
  /** @type {Record<string, boolean>} The offers of an export that the player has closed. */
  closedOffers: {},
  /** @type {Record<string, unknown>} By action, where they differ from the defaults. */
  bindings: {},
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Set<(changed: Partial<Settings>) => void>} */
const listeners = new Set();

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...read() };

/**
 * Takes effect at once, and says whether the browser kept it for next time.
 * @param {Partial<Settings>} changed
 */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  for (const listener of [...listeners]) listener(changed);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...read(), ...changed }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {(changed: Partial<Settings>) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSettings(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @returns {Partial<Settings>} Only what the player has chosen is kept, so the rest still follows the browser. */
function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const fits = (/** @type {unknown} */ value, /** @type {unknown} */ usual) =>
      typeof value === typeof usual && value !== null && (typeof value !== "number" || (value >= 0 && value <= 1));
    const names = Object.entries(DEFAULTS).filter(([name, usual]) => fits(stored[name], usual));
    return Object.fromEntries(names.map(([name]) => [name, stored[name]]));
  } catch {
    return {};
  }
}
