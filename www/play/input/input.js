// Hands keys, mouse buttons and the gamepad to the open menu, or else to the page's own actions.

import { watchPointers } from "../../shell/index.js";
import { LONG, Pad } from "../../ui/pad.js";
import { isTyping } from "../dom.js";
import { isMenuOpen, menuRoot, pressInMenu } from "../menus/dialog.js";
import { ACTIONS, codesOf } from "./actions.js";

/** @import { PointerInfo } from "../../shell/index.js" */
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
  /** @type {Set<string>} Buttons that are down, and may yet be taps or long presses. */
  #undecided = new Set();
  /** Whether a panel that reads the gamepad for itself has it now. */
  isPadTaken = () => false;

  constructor() {
    addEventListener("keydown", (event) => this.#onKeyDown(event), { capture: true });
    addEventListener("keyup", ({ code }) => this.#up(code));
    const note = (/** @type {PointerInfo} */ { isTouch }) => this.#use(isTouch ? "touch" : "keys");
    const up = (/** @type {PointerInfo} */ { isTouch, button }) => isTouch || this.#up(`Mouse${button}`);
    watchPointers(window, { down: note, move: note }, { order: "first" });
    watchPointers(window, { down: (pointer) => this.#onButton(pointer), up, cancel: up }, { order: "last" });
    addEventListener("click", (event) => this.#onClick(event), { capture: true });
    if (matchMedia("(pointer: coarse)").matches) this.#use("touch");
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
    const { pressed, long, released, arrow } = this.pad.poll(now);
    if (pressed.length > 0 || this.pad.isTilted) this.#use("pad");
    if (!this.#captor && (menuRoot() || this.isPadTaken())) this.#undecided.clear();
    for (const code of long) if (this.#undecided.delete(code)) this.#pressOnPad(code + LONG);
    for (const code of released) {
      if (this.#undecided.delete(code)) this.#pressOnPad(code);
      this.#up(code);
      this.#up(code + LONG);
    }
    if (arrow && !this.#captor && menuRoot()) pressInMenu(arrow);
    for (const code of pressed) {
      if (this.#captor) this.#undecided.add(code);
      else if (menuRoot()) pressInMenu(code);
      else if (this.isPadTaken()) continue;
      else if (this.#boundTo(code + LONG).length > 0) this.#undecided.add(code);
      else this.#pressOnPad(code);
    }
  }

  /** @param {string} code */
  #pressOnPad(code) {
    if (this.#captor) this.#captor.take(code);
    else this.#down(code, { repeat: false, shiftKey: false });
  }

  /** @param {string} code Gives the actions that it is for just now. */
  #boundTo(code) {
    return ACTIONS.filter(({ name, when }) => this.when.includes(when) && codesOf(name).includes(code));
  }

  /** @param {"keys" | "pad" | "touch"} device */
  #use(device) {
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    // A phone's own keyboard sends keys too.
    if (document.body.dataset.device !== "touch" || !isTyping(event)) this.#use("keys");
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

  /** @param {PointerInfo} pointer Says whether the button is in use. */
  #onButton({ button, isTouch, event }) {
    const [code, captor] = [`Mouse${button}`, this.#captor];
    // Over a menu or a panel too: a button that is in use must never leave the game.
    const isOurs = captor || this.#boundTo(code).length > 0;
    if (captor && button !== 0) captor.take(code);
    else if (captor && !event.composedPath().includes(captor.element)) captor.onClickAway();
    else if (!captor && !isTouch && event.target instanceof HTMLCanvasElement && !isMenuOpen())
      this.#down(code, { repeat: false, shiftKey: event.shiftKey });
    return Boolean(isOurs) && !isTyping(event);
  }

  /** @param {MouseEvent} event Only a click tells whether it is the second half of a double one, which is no choice. */
  #onClick(event) {
    const captor = this.#captor;
    if (!captor || event.detail === 0 || !event.composedPath().includes(captor.element)) return;
    event.stopPropagation();
    if (document.body.dataset.device === "touch") captor.onClickAway();
    else if (event.detail === 1) captor.take("Mouse0");
  }

  /**
   * Says whether the page took it.
   * @param {string} code
   * @param {Press} press
   */
  #down(code, press) {
    const bound = this.#boundTo(code);
    // The game's own controls know no long press.
    if (bound.some(({ binding }) => binding) && !code.endsWith(LONG)) return false;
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
