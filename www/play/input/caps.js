// Shows what to press. Each cap holds both a key and a gamepad's button, and the style shows the one in use.

import { element } from "../dom.js";
import { hasText, t } from "../text/text.js";
import { codesOf, PAD_COLUMN } from "./actions.js";

const PAD_NAMES = "A B X Y LB RB LT RT View Start LS RS ↑ ↓ ← →".split(" ");
/** @type {Record<string, string>} */
const SIGNS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Escape: "Esc",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  ShiftLeft: "Shift",
  Slash: "/",
};
/** @type {Record<string, string>} The keys of actions that have one which cannot be changed. */
const FIXED = { menu: "Escape", back: "Escape", undo: "Ctrl+Z", place: "Mouse0" };

/** What is printed on each key, where the browser says. Bindings go by place, so W's is Z on a French keyboard. */
const layout = await Promise.resolve(Object(navigator).keyboard?.getLayoutMap?.()).catch(() => undefined);

/** @param {string} code */
export function codeName(code) {
  const printed = code.startsWith("Digit") ? undefined : layout?.get(code);
  if (printed) return String(printed).toUpperCase();
  if (code.startsWith("Pad")) return PAD_NAMES[Number(code.slice(3))] ?? code;
  if (code.startsWith("Mouse") || code === "Space") return t(`key.${code}`);
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/**
 * @param {string} code
 * @param {string} [className]
 */
export function codeCap(code, className = "for-keys") {
  return element("kbd", className, codeName(code));
}

/**
 * @param {string} action
 * @param {boolean} [prefersMouse]
 */
export function actionCap(action, prefersMouse = false) {
  const codes = codesOf(action);
  const mouse = prefersMouse ? codes.find((code) => code?.startsWith("Mouse")) : undefined;
  const [key, pad] = [mouse ?? codes[0] ?? codes[1] ?? FIXED[action], codes[PAD_COLUMN]];
  return element("span", "cap", key ? codeCap(key) : "", pad ? codeCap(pad, "for-pad") : "");
}

/**
 * A text in which `[action]` becomes that action's cap.
 * @param {string} key
 * @param {import("../text/text.js").Figures} [figures]
 */
export function withCaps(key, figures = {}) {
  // The figures go in last, since one may be a player's name with brackets in it.
  const fill = (/** @type {string} */ part) =>
    part.replace(/\{(\w+)\}/g, (whole, name) => String(figures[name] ?? whole));
  return t(key, { count: figures.count })
    .split(/\[(\w+)\]/)
    .map((part, index) => (index % 2 === 1 ? actionCap(part, true) : fill(part)));
}

/**
 * The same, with `key.pad`, if there is one, for the gamepad.
 * @param {string} key
 */
export function byDevice(key) {
  if (!hasText(`${key}.pad`)) return withCaps(key);
  return [element("span", "for-keys", ...withCaps(key)), element("span", "for-pad", ...withCaps(`${key}.pad`))];
}
