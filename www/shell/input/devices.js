// Turns the keyboard, the mouse and gamepads into downs and ups of named codes.

import { watchPointers } from "./pointers.js";

/** @import { PointerInfo } from "./pointers.js" */

/**
 * @typedef {object} Sink
 * @property {(code: string) => boolean} down Says whether the code is bound.
 * @property {(code: string) => void} up
 * @property {() => void} releaseAll
 */

/** Sticks rest a little off centre. */
const DEAD_ZONE = 0.2;
/** These keep Space and Enter for themselves. */
const PRESSABLE = "button, a[href], summary, [role=button]";

/** @type {Devices[]} The last is the one that keys and gamepads go to: the newest, or the one last clicked. */
const byRecency = [];
/** @type {"keys" | "touch" | undefined} The latest pointer's, for a game that a tap or a click has just started. */
let pointedWith;

export class Devices {
  /** @type {"keys" | "pad" | "touch"} The one that was used last. The mouse goes with the keys. */
  device = pointedWith ?? (matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  /** @type {[number, number] | undefined} The pointer's place in the window, while it is over the canvas. */
  #pointer;
  /** @type {Set<string>} */
  #padButtons = new Set();
  #listening = new AbortController();
  /** Aborts when it is destroyed. */
  signal = this.#listening.signal;
  #canvas;
  #sink;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sink} sink
   */
  constructor(canvas, sink) {
    this.#canvas = canvas;
    this.#sink = sink;
    const options = { signal: this.signal };
    const page = canvas.ownerDocument;
    const view = page.defaultView ?? window;

    view.addEventListener("keydown", (event) => this.#onKeyDown(event), options);
    view.addEventListener("keyup", (event) => sink.up(event.code), options);
    // A phone's own keyboard sends keys too.
    const noteKey = (/** @type {KeyboardEvent} */ event) => {
      if (this.device !== "touch" || !isForThePage(event)) this.device = "keys";
    };
    view.addEventListener("keydown", noteKey, { ...options, capture: true });
    const noteDevice = (/** @type {PointerInfo} */ { isTouch }) => {
      pointedWith = isTouch ? "touch" : "keys";
      this.device = pointedWith;
    };
    watchPointers(view, { down: noteDevice, move: noteDevice }, { ...options, order: "first" });
    view.addEventListener("blur", () => sink.releaseAll(), options);
    page.addEventListener("visibilitychange", () => sink.releaseAll(), options);
    // A press whose default is prevented still chooses the game.
    watchPointers(canvas, { down: () => this.#takeFocus() }, options);
    watchPointers(
      canvas,
      {
        down: (pointer) => !pointer.isTouch && this.#onButton(pointer),
        move: ({ isTouch, event }) => this.#notePointer(isTouch ? undefined : event),
        up: ({ isTouch, button }) => isTouch || sink.up(`Mouse${button}`),
        cancel: ({ isTouch }) => isTouch || sink.releaseAll(),
        leave: () => this.#notePointer(undefined),
      },
      { ...options, order: "last" },
    );
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    this.#takeFocus();
  }

  /** @returns {[number, number] | undefined} In CSS pixels of the canvas. */
  get pointer() {
    if (!this.#pointer) return undefined;
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [this.#pointer[0] - left, this.#pointer[1] - top];
  }

  /** Reports the gamepad's changed buttons, and gives its sticks. A gamepad has no events of its own. */
  poll() {
    const pad = byRecency.at(-1) === this ? firstGamepad() : undefined;
    const pressed = new Set(pad?.buttons.flatMap((button, index) => (button.pressed ? [`Pad${index}`] : [])));
    const before = this.#padButtons;
    this.#padButtons = pressed;
    for (const code of before) if (!pressed.has(code)) this.#sink.up(code);
    const fresh = [...pressed].filter((code) => !before.has(code));
    const [move, aim] = [stickOf(pad, 0), stickOf(pad, 2)];
    if (move || aim || fresh.length > 0) this.device = "pad";
    return { move, aim, fresh };
  }

  /** @param {PointerInfo} pointer A finger's tap is a click of the left button. */
  tap(pointer) {
    this.#onButton(pointer);
    this.#sink.up("Mouse0");
    this.#notePointer(undefined);
  }

  destroy() {
    this.#listening.abort();
    byRecency.splice(byRecency.indexOf(this), 1);
  }

  #takeFocus() {
    const previous = byRecency.at(-1);
    if (previous === this) return;
    if (previous) previous.#sink.releaseAll();
    if (byRecency.includes(this)) byRecency.splice(byRecency.indexOf(this), 1);
    byRecency.push(this);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    // macOS tells of no key's release while Command is held.
    if (event.key === "Meta") this.#sink.releaseAll();
    if (byRecency.at(-1) !== this || event.defaultPrevented || isForThePage(event)) return;
    if (this.#sink.down(event.code)) event.preventDefault();
  }

  /** @param {PointerInfo} pointer */
  #onButton({ button, event }) {
    this.#notePointer(event);
    return this.#sink.down(`Mouse${button}`);
  }

  /** @param {MouseEvent | undefined} event */
  #notePointer(event) {
    this.#pointer = event && [event.clientX, event.clientY];
  }
}

/** @param {KeyboardEvent} event */
function isForThePage(event) {
  // The path's first element is the true target, even inside a shadow root.
  const [target] = event.composedPath();
  if (event.isComposing || event.key === "Process" || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches("input, textarea, select")) return true;
  return ["Space", "Enter"].includes(event.code) && target.matches(PRESSABLE);
}

function firstGamepad() {
  try {
    return navigator.getGamepads().find((pad) => pad?.connected) ?? undefined;
  } catch {
    // A frame's permissions policy, or an insecure page, may withhold gamepads.
    return undefined;
  }
}

/**
 * @param {Gamepad | undefined} pad
 * @param {number} firstAxis
 * @returns {[number, number] | undefined}
 */
function stickOf(pad, firstAxis) {
  const [x = 0, y = 0] = pad?.axes.slice(firstAxis, firstAxis + 2) ?? [];
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return undefined;
  const scale = (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return [x * scale, y * scale];
}
