// Build mode's keys. They are taken before the game's controls see them, so that a digit casts no spell.

import { button, element, hotkey } from "../dom.js";

export class Keys {
  /** @type {Map<string, (event: KeyboardEvent) => void>} */
  #actions = new Map();

  /** @param {() => boolean} isOn */
  constructor(isOn) {
    this.isOn = isOn;
    addEventListener("keydown", (event) => this.#onKeyDown(event), { capture: true });
    // Shift reverses other keys here, and a dodge would carry the ghost off.
    this.on("ShiftLeft", () => {});
  }

  /**
   * @param {string} name A `KeyboardEvent.code`, or `Ctrl+` and a lower-case letter.
   * @param {(event: KeyboardEvent) => void} action
   */
  on(name, action) {
    this.#actions.set(name, action);
  }

  /**
   * A button that shows its key.
   * @param {string} label
   * @param {string} name
   * @param {(event: { shiftKey: boolean }) => void} action
   * @param {boolean} [repeats] Whether holding the key goes on doing it.
   */
  button(label, name, action, repeats = false) {
    this.on(name, (event) => (event.repeat && !repeats) || action(event));
    return button("", () => action({ shiftKey: false }), label, keyCap(name));
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (!this.isOn() || isTyping(event) || event.altKey) return;
    // Shortcuts go by the letter on the key, as they do in every other program.
    const action = this.#actions.get(event.ctrlKey || event.metaKey ? `Ctrl+${event.key.toLowerCase()}` : event.code);
    if (!action) return;
    event.preventDefault();
    action(event);
  }
}

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof HTMLElement && target.matches("input, textarea");
}

/** @param {string} name */
export function keyCap(name) {
  return element(
    "kbd",
    "",
    name.replace(/Key|Digit/, "").replace(/\+./, (letter) => letter.toUpperCase()),
  );
}

/**
 * A button for the toolbar, whose key works in and out of Build mode.
 * @param {string} label
 * @param {string} code
 * @param {() => void} flip
 */
export function switchButton(label, code, flip) {
  const made = button("", flip, label, keyCap(code));
  made.ariaPressed = "false";
  hotkey(code, (event) => event.repeat || flip());
  return made;
}
