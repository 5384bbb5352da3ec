// Hands keys, mouse buttons and the gamepad to the open menu, or else to the page's own actions.

import { isTyping } from "../dom.js";
import { isMenuOpen, menuRoot, pressInMenu } from "../menus/dialog.js";
import { ACTIONS, codesOf } from "./actions.js";
import { Pad } from "./pad.js";

/** @import { When } from "./actions.js" */
/** @import { Handler, Press } from "../../ui/scope.js" */

/**
 * Takes presses for itself, as a binding that waits for its key does.
 * @typedef {object} Captor
 * @property {Element} element The left button counts only on this, so that all else can still be clicked.
 * @property {(code: string) => void} take
 * @property {() => void} onShortcut Ctrl, Alt or Command is down.
 * @property {() => void} onClickAway
 */

/** Left to the browser, the middle button scrolls or pastes, and the side buttons go back and forward. */
const AUXILIARY_BUTTONS = [1, 3, 4];
/** With the focus, these keep Space and Enter for themselves. */
const PRESSABLE = "button, a[href]";

class Input {
  pad = new Pad();
  /** @type {When[]} The kinds of action that apply now. */
  when = [];
  /** @type {Map<string, Handler>} By an action's name; or, for a fixed key, by its code or `Ctrl+` and a letter. */
  #handlers = new Map();
  /** @type {Map<string, Handler>} */
  #held = new Map();
  /** @type {Captor | undefined} */
  #captor;
  /** @type {Set<number>} The auxiliary buttons whose latest press was ours. */
  #taken = new Set();

  constructor() {
    addEventListener("keydown", (event) => this.#onKeyDown(event), { capture: true });
    addEventListener("keyup", ({ code }) => this.#up(code));
    addEventListener("mousedown", (event) => this.#onMouseDown(event), { capture: true });
    addEventListener("mouseup", ({ button }) => this.#up(`Mouse${button}`));
    // Browsers act on the release.
    for (const type of /** @type {const} */ (["mouseup", "auxclick"]))
      addEventListener(type, (event) => this.#taken.has(event.button) && event.preventDefault());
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

  /** @param {Captor | undefined} captor */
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
      if (this.#captor) this.#captor.take(code);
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
    // macOS tells of no key's release while Command is held.
    if (event.key === "Meta") this.#releaseKeys();
    if (event.isComposing || (event.altKey && !this.#captor)) return;
    if (this.#captor) {
      event.preventDefault();
      if (isShortcut || event.altKey || /^(Control|Alt|Meta)/.test(event.code)) this.#captor.onShortcut();
      else if (!event.repeat) this.#captor.take(event.code);
    } else if (menuRoot()) {
      const isForField = isTyping(event) && !["ArrowUp", "ArrowDown"].includes(event.code);
      if (!isShortcut && !isForField && pressInMenu(event.code, event.repeat)) event.preventDefault();
    } else if (!isTyping(event) && !pressesButton(event)) {
      // Shortcuts go by the letter on the key, as they do in every other program.
      if (this.#down(isShortcut ? `Ctrl+${event.key.toLowerCase()}` : event.code, event)) event.preventDefault();
    }
  }

  /** @param {MouseEvent} event */
  #onMouseDown(event) {
    const code = `Mouse${event.button}`;
    // Over a menu or a panel too: a button that is in use must never leave the game.
    const isOurs =
      this.#captor || ACTIONS.some(({ name, when }) => this.when.includes(when) && codesOf(name).includes(code));
    this.#taken.delete(event.button);
    if (isOurs && AUXILIARY_BUTTONS.includes(event.button) && !isTyping(event)) {
      this.#taken.add(event.button);
      event.preventDefault();
    }
    if (this.#captor && event.button === 0 && !event.composedPath().includes(this.#captor.element)) {
      this.#captor.onClickAway();
    } else if (this.#captor) {
      event.preventDefault();
      // The click that follows would press whatever lies under the pointer. None follows if that has been redrawn.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      const relent = () => setTimeout(() => removeEventListener("click", swallow, { capture: true }));
      if (event.button === 0) {
        addEventListener("click", swallow, { capture: true, once: true });
        addEventListener("mouseup", relent, { capture: true, once: true });
      }
      // The second half of a double click on the box is not a choice.
      if (event.button !== 0 || event.detail < 2) this.#captor.take(code);
    } else if (event.target instanceof HTMLCanvasElement && !isMenuOpen()) {
      this.#down(code, { repeat: false, shiftKey: event.shiftKey });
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
    // Build mode's digits may be the game's out of it, but its shortcuts are never the browser's.
    if (!handler.when()) return code.startsWith("Ctrl+");
    this.#held.set(code, handler);
    handler.down(press);
    return true;
  }

  /** @param {string} code */
  #up(code) {
    this.#held.get(code)?.up?.();
    this.#held.delete(code);
  }

  #releaseKeys() {
    for (const code of this.#held.keys()) if (!/^(Pad|Mouse)/.test(code)) this.#up(code);
  }
}

/** @param {KeyboardEvent} event */
function pressesButton({ code, target }) {
  return ["Space", "Enter"].includes(code) && target instanceof Element && target.matches(PRESSABLE);
}

export const input = new Input();
