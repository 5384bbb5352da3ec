// The player's settings, kept in this browser.

const KEY = "runemason.settings";
const VERSION = 1;

export const QUALITIES = /** @type {const} */ (["auto", "low", "medium", "high"]);
const VIEWS = /** @type {const} */ (["isometric", "perspective"]);
/** @type {Record<string, readonly unknown[] | undefined>} */
const CHOICES = { quality: QUALITIES, view: VIEWS };
/** @type {Record<string, [min: number, max: number]>} Any other number is from 0 to 1. */
export const RANGES = { distance: [0, 24], fov: [40, 100], sensitivity: [0.2, 3] };

const DEFAULTS = {
  language: /^zh\b/i.test(navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "") ? "zh" : "en",
  master: 0.8,
  effects: 1,
  ambience: 0.7,
  music: 0.8,
  calmMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  calmFlashes: matchMedia("(prefers-reduced-motion: reduce)").matches,
  damageNumbers: true,
  routes: true,
  stabilityWhileBuilding: false,
  prompts: true,
  /** @type {(typeof QUALITIES)[number]} */
  quality: "auto",
  /** @type {(typeof VIEWS)[number]} */
  view: "isometric",
  /** In perspective, the cells from the hero to the eye. */
  distance: 3,
  fov: 55,
  sensitivity: 1,
  invertY: false,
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
    const names = Object.entries(DEFAULTS).filter(([name, usual]) => fits(name, stored[name], usual));
    return Object.fromEntries(names.map(([name]) => [name, stored[name]]));
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} usual
 */
function fits(name, value, usual) {
  if (typeof value !== typeof usual || value === null) return false;
  const [min, max] = RANGES[name] ?? [0, 1];
  return typeof value === "number" ? value >= min && value <= max : (CHOICES[name]?.includes(value) ?? true);
}
