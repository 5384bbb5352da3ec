// Hands keys, mouse buttons and the gamepad to the open menu, or else to the page's own actions.

import { isTyping } from "../dom.js";
import { isMenuOpen, menuRoot, pressInMenu } from "../menus/dialog.js";
import { ACTIONS, codesOf } from "./actions.js";
import { Pad } from "./pad.js";

/** @import { When } from "./actions.js" */
/** @typedef {{ repeat: boolean, shiftKey: boolean }} Press */
/** @typedef {{ down: (press: Press) => void, up?: () => void }} Handler */

class Input {
  pad = new Pad();
  /** @type {When[]} The kinds of action that apply now. */
  when = [];
  /** @type {Map<string, Handler>} By an action's name; or, for a fixed key, by its code or `Ctrl+` and a letter. */
  #handlers = new Map();
  /** @type {Map<string, Handler>} */
  #held = new Map();
  /** @type {((code: string) => void) | undefined} */
  #captor;

  constructor() {
    addEventListener("keydown", (event) => this.#onKeyDown(event), { capture: true });
    addEventListener("keyup", ({ code }) => this.#up(code));
    addEventListener("mousedown", (event) => this.#onMouseDown(event), { capture: true });
    addEventListener("mouseup", ({ button }) => this.#up(`Mouse${button}`));
    addEventListener("pointermove", () => this.#use("keys"));
    addEventListener("contextmenu", (event) => isTyping(event) || event.preventDefault());
  }

  get isUsingPad() {
    return document.body.dataset.device === "pad";
  }

  /**
   * A fixed key gives way to any action that is bound to it.
   * @param {string} name
   * @param {Handler} handler
   * @param {AbortSignal} signal
   */
  handle(name, handler, signal) {
    this.#handlers.set(name, handler);
    signal.addEventListener("abort", () => this.#handlers.get(name) === handler && this.#handlers.delete(name));
  }

  /** @param {((code: string) => void) | undefined} captor Takes every press for itself, until it is taken away. */
  capture(captor) {
    this.#captor = captor;
  }

  /** @param {number} now */
  poll(now) {
    const { pressed, released, arrow } = this.pad.poll(now);
    if (pressed.length > 0 || this.pad.isTilted) this.#use("pad");
    for (const code of released) this.#up(code);
    if (arrow && !this.#captor && menuRoot()) pressInMenu(arrow);
    for (const code of pressed) {
      if (this.#captor) this.#captor(code);
      else if (menuRoot()) pressInMenu(code);
      else this.#down(code, { repeat: false, shiftKey: false });
    }
  }

  /** @param {"keys" | "pad"} device */
  #use(device) {
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    this.#use("keys");
    const isShortcut = event.ctrlKey || event.metaKey;
    if (event.isComposing || event.altKey) return;
    if (this.#captor) {
      event.preventDefault();
      if (!event.repeat && !isShortcut) this.#captor(event.code);
    } else if (menuRoot()) {
      const isForField = isTyping(event) && !["ArrowUp", "ArrowDown"].includes(event.code);
      if (!isShortcut && !isForField && pressInMenu(event.code, event.repeat)) event.preventDefault();
    } else if (!isTyping(event)) {
      // Shortcuts go by the letter on the key, as they do in every other program.
      if (this.#down(isShortcut ? `Ctrl+${event.key.toLowerCase()}` : event.code, event)) event.preventDefault();
    }
  }

  /** @param {MouseEvent} event */
  #onMouseDown(event) {
    if (this.#captor) {
      event.preventDefault();
      // The click that follows would press whatever lies under the pointer. None follows if that has been redrawn.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      const relent = () => setTimeout(() => removeEventListener("click", swallow, { capture: true }));
      if (event.button === 0) {
        addEventListener("click", swallow, { capture: true, once: true });
        addEventListener("mouseup", relent, { capture: true, once: true });
      }
      this.#captor(`Mouse${event.button}`);
    } else if (event.target instanceof HTMLCanvasElement && !isMenuOpen()) {
      this.#down(`Mouse${event.button}`, { repeat: false, shiftKey: event.shiftKey });
    }
  }

  /**
   * Says whether the page took it.
   * @param {string} code
   * @param {Press} press
   */
  #down(code, press) {
    const bound = ACTIONS.filter(({ name, when }) => this.when.includes(when) && codesOf(name).includes(code));
    if (bound.some(({ binding }) => binding)) return false;
    const handler = [...bound.map(({ name }) => name), code].map((name) => this.#handlers.get(name)).find(Boolean);
    if (!handler) return false;
    this.#held.set(code, handler);
    handler.down(press);
    return true;
  }

  /** @param {string} code */
  #up(code) {
    this.#held.get(code)?.up?.();
    this.#held.delete(code);
  }
}

export const input = new Input();
