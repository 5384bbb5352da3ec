// Matches keys to shortcuts, and lists them to be read or pressed.

import { html } from "../lib.js";

/** @import { Shortcut } from "../studio.js" */

/** @type {Record<string, string>} */
const SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };
/** @type {Record<string, string>} What a Mac labels "delete" is Backspace. */
const OTHER_NAMES = { " ": "Space", Backspace: "Delete" };
/** These keep the browser's own undo. Text that is part of the draft is named by its path. */
const OUTSIDE_THE_DRAFT = "input[type=search], input:not([type], [name])";

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("input:not([type=checkbox], [type=range])");
}

/**
 * @param {KeyboardEvent} event
 * @param {Shortcut[]} shortcuts
 * @param {boolean} isPlaying Whether plain keys belong to the hero.
 */
export function shortcutFor(event, shortcuts, isPlaying) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.key === "Escape") target.blur?.();
  else if (event.isComposing || event.altKey || (!isChord && (isPlaying || isForTarget(event)))) return;
  const key = nameOf(event);
  // Signs and digits need Shift on some keyboards and not on others.
  const isShifted = event.shiftKey && /^\p{L}/u.test(key);
  const pressed = `${isChord ? "Ctrl+" : ""}${isShifted ? "Shift+" : ""}${key}`;
  if (/^Ctrl\+(Shift\+)?[zy]$/.test(pressed) && target.matches?.(OUTSIDE_THE_DRAFT)) return;
  return shortcuts.find((shortcut) => shortcut.key === pressed);
}

/** @param {KeyboardEvent} event Autofill sends one without a key. */
function nameOf({ key = "", code }) {
  if (!/^\p{L}$/u.test(key)) return OTHER_NAMES[key] ?? key;
  // Keyboards of other scripts show the Latin letter too.
  return (/\p{Script=Latin}/u.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** @param {KeyboardEvent} event */
function isForTarget(event) {
  const matches = (/** @type {string} */ selector) => /** @type {Element} */ (event.target).matches?.(selector);
  if (isTyping(event) || matches("select")) return true;
  return event.key === " " ? matches("[type=checkbox], summary") : /^Arrow/.test(event.key) && matches("[type=range]");
}

/** @param {{ groups: Record<string, Shortcut[]> }} props */
export function ShortcutList({ groups }) {
  const caps = (/** @type {string} */ key) =>
    key
      .split(/\+(?=.)/)
      .map((part) => html`<kbd>${SIGNS[part] ?? part.replace(/^.$/, (one) => one.toUpperCase())}</kbd>`);
  // Of two shortcuts on one key, only the first runs.
  const inForce = (/** @type {Shortcut[]} */ all) =>
    all.filter((one) => one === all.find(({ key }) => key === one.key));
  return html`
    <aside class="keys card" aria-label="Shortcuts">
      ${Object.entries(groups).map(
        ([title, shortcuts]) => html`
          <div>
            <h2>${title}</h2>
            <dl>${inForce(shortcuts).map(({ key, label, run }) => html`<dt>${caps(key)}</dt><dd><button onClick=${() => run()}>${label}</button></dd>`)}</dl>
          </div>`,
      )}
    </aside>`;
}
