// Turns the keyboard, the mouse and gamepads into downs and ups of named codes.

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
/** Left to the browser, the middle button scrolls or pastes, and the side buttons go back and forward. */
const AUXILIARY_BUTTONS = [1, 3, 4];

/** @type {Devices[]} The last is the one that keys and gamepads go to: the newest, or the one last clicked. */
const byRecency = [];

export class Devices {
  /** Whether the gamepad was touched later than the keyboard and the mouse. */
  isUsingPad = false;
  /** @type {[number, number] | undefined} The pointer's place in the window, while it is over the canvas. */
  #pointer;
  /** @type {Set<string>} */
  #padButtons = new Set();
  /** @type {Set<number>} The auxiliary buttons whose latest press was bound. */
  #taken = new Set();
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
    view.addEventListener("mouseup", (event) => sink.up(`Mouse${event.button}`), options);
    view.addEventListener("mousedown", (event) => this.#taken.delete(event.button), { ...options, capture: true });
    // Browsers act on the release, wherever the pointer is by then.
    for (const type of /** @type {const} */ (["mouseup", "auxclick"]))
      view.addEventListener(type, (event) => this.#taken.has(event.button) && event.preventDefault(), options);
    for (const type of ["keydown", "pointerdown", "pointermove"])
      view.addEventListener(type, () => (this.isUsingPad = false), { ...options, capture: true });
    // A press whose default is prevented brings no mouse event.
    canvas.addEventListener("pointerdown", () => this.#takeFocus(), options);
    view.addEventListener("blur", () => sink.releaseAll(), options);
    page.addEventListener("visibilitychange", () => sink.releaseAll(), options);
    canvas.addEventListener("mousedown", (event) => this.#onMouseDown(event), options);
    canvas.addEventListener("mousemove", (event) => this.#notePointer(event), options);
    canvas.addEventListener("mouseleave", () => this.#notePointer(undefined), options);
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
    if (move || aim || fresh.length > 0) this.isUsingPad = true;
    return { move, aim, fresh };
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

  /** @param {MouseEvent} event */
  #onMouseDown(event) {
    this.#takeFocus();
    this.#notePointer(event);
    if (!this.#sink.down(`Mouse${event.button}`) || !AUXILIARY_BUTTONS.includes(event.button)) return;
    this.#taken.add(event.button);
    event.preventDefault();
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
