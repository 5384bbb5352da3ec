// Reads the first gamepad for an interface: its buttons and long presses, a cursor's stick, and arrows for menus.

const DEAD_ZONE = 0.2;
/** A stick tilted this far counts as an arrow. */
const ARROW_TILT = 0.6;
/** A held arrow repeats after the first delay, at the second, in milliseconds. */
const REPEAT = [380, 110];
/** A longer frame counts as this long, or a stall would carry the focus past what the player has not seen. */
const LONGEST_FRAME = 100;
/** A button that is down for this many milliseconds is a long press. */
const LONG_PRESS = 400;

/** A long press has its button's code with this after it. */
export const LONG = "Long";

export class Pad {
  /** @type {[number, number]} The right stick, with no drift. */
  cursor = [0, 0];
  isTilted = false;
  /** @type {Map<string, number>} The buttons that are down, and for how long. */
  #down = new Map();
  /** @type {string | undefined} */
  #arrow;
  #untilRepeat = 0;
  #polledAt = 0;

  /** @param {number} now */
  poll(now) {
    const { buttons = [], axes = [] } = firstGamepad() ?? {};
    const before = this.#down;
    const down = buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : []));
    const [x = 0, y = 0, right = 0, below = 0] = axes;
    const elapsed = Math.min(LONGEST_FRAME, now - this.#polledAt);
    this.#down = new Map(down.map((code) => [code, (before.get(code) ?? -elapsed) + elapsed]));
    this.cursor = Math.hypot(right, below) > DEAD_ZONE ? [right, below] : [0, 0];
    this.isTilted = Math.max(Math.hypot(x, y), Math.hypot(right, below)) > ARROW_TILT;

    const arrows = {
      ArrowUp: down.includes("Pad12") || y < -ARROW_TILT,
      ArrowDown: down.includes("Pad13") || y > ARROW_TILT,
      ArrowLeft: down.includes("Pad14") || x < -ARROW_TILT,
      ArrowRight: down.includes("Pad15") || x > ARROW_TILT,
    };
    const held = Object.entries(arrows).find(([, isHeld]) => isHeld)?.[0];
    this.#untilRepeat -= elapsed;
    this.#polledAt = now;
    const isDue = held !== this.#arrow || this.#untilRepeat <= 0;
    if (isDue) this.#untilRepeat = REPEAT[held === this.#arrow ? 1 : 0];
    this.#arrow = held;
    const isLong = (/** @type {number | undefined} */ time) => (time ?? 0) >= LONG_PRESS;
    return {
      pressed: down.filter((code) => !before.has(code)),
      /** Those that have just become long presses. */
      long: down.filter((code) => isLong(this.#down.get(code)) && !isLong(before.get(code))),
      released: [...before.keys()].filter((code) => !down.includes(code)),
      arrow: isDue ? held : undefined,
    };
  }
}

function firstGamepad() {
  try {
    return navigator.getGamepads().find((pad) => pad?.connected);
  } catch {
    // A frame's permissions policy, or an insecure page, may withhold gamepads.
    return undefined;
  }
}
