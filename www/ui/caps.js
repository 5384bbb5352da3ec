// Shows what to press. A cap may hold both a key and a gamepad's button, and the style shows the one in use.

import { element } from "./dom.js";
import { LONG } from "./pad.js";
import { fill } from "./words.js";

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
const FIXED = { menu: "Escape", back: "Escape", undo: "Ctrl+Z", redo: "Ctrl+Y", place: "Mouse0" };

export class Caps {
  #words;
  #codesOf;
  /** @type {Map<string, string> | undefined} What is printed on each key, where the browser says. */
  #layout;

  /**
   * @param {import("./words.js").Words} words
   * @param {(action: string) => (string | null | undefined)[]} codesOf
   */
  constructor(words, codesOf) {
    this.#words = words;
    this.#codesOf = codesOf;
    /** Bindings go by place, so W's is Z on a French keyboard. */
    this.layoutRead = Promise.resolve(Object(navigator).keyboard?.getLayoutMap?.()).then(
      (layout) => {
        this.#layout = layout;
      },
      () => {},
    );
  }

  /** @type {(code: string) => string} */
  codeName = (code) => {
    const printed = code.startsWith("Digit") ? undefined : this.#layout?.get(code);
    if (printed) return printed.toUpperCase();
    if (code.endsWith(LONG)) return this.#words.t("key.long", { button: this.codeName(code.replace(LONG, "")) });
    if (code.startsWith("Pad")) return PAD_NAMES[Number(code.slice(3))] ?? code;
    if (code.startsWith("Mouse") || code === "Space") return this.#words.t(`key.${code}`);
    return SIGNS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
  };

  /** @param {string} code */
  codeCap = (code, className = "for-keys") => {
    const cap = element("kbd", className, this.codeName(code));
    if (!this.#layout) this.layoutRead.then(() => cap.replaceChildren(this.codeName(code)));
    return cap;
  };

  /** @param {string} action */
  actionCap = (action, prefersMouse = false) => {
    const codes = this.#codesOf(action).flatMap((code) => code ?? []);
    const mouse = prefersMouse ? codes.find((code) => code.startsWith("Mouse")) : undefined;
    const key = mouse ?? codes.find((code) => !code.startsWith("Pad")) ?? FIXED[action];
    const pad = codes.find((code) => code.startsWith("Pad"));
    return element("span", "cap", key ? this.codeCap(key) : "", pad ? this.codeCap(pad, "for-pad") : "");
  };

  /**
   * A text in which `[action]` becomes that action's cap.
   * @param {string} key
   * @param {import("./words.js").Figures} [figures]
   */
  withCaps = (key, figures = {}) =>
    // The figures go in last, since one may be a player's name with brackets in it.
    this.#words
      .t(key, { count: figures.count })
      .split(/\[(\w+)\]/)
      .map((part, index) => (index % 2 === 1 ? this.#capInText(part) : fill(part, figures)));

  /** @param {string} action Under a finger, it shows the name of the button that does it. */
  #capInText(action) {
    const [cap, key] = [this.actionCap(action, true), `action.${action === "place" ? "confirm" : action}`];
    if (this.#words.has(key)) cap.dataset.name = this.#words.t(key);
    return cap;
  }

  /**
   * The same, with `key.pad` for the gamepad and `key.touch` for fingers, where there are such.
   * @param {string} key
   * @param {string} [forKeys] Another text for the keyboard.
   */
  byDevice = (key, forKeys = key) => {
    const [pad, touch] = ["pad", "touch"].map((device) =>
      this.#words.has(`${key}.${device}`) ? `${key}.${device}` : "",
    );
    if (!pad && !touch) return this.withCaps(forKeys);
    const usual = element("span", "", ...this.withCaps(forKeys));
    usual.classList.toggle("not-for-pad", Boolean(pad));
    usual.classList.toggle("not-for-touch", Boolean(touch));
    return [
      usual,
      pad && element("span", "for-pad", ...this.withCaps(pad)),
      touch && element("span", "for-touch", ...this.withCaps(touch)),
    ];
  };
}
