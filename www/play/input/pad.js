// Reads the first gamepad for the page: its buttons, a cursor's stick, and arrows for menus.

const DEAD_ZONE = 0.2;
/** A stick tilted this far counts as an arrow. */
const ARROW_TILT = 0.6;
/** A held arrow repeats after the first delay, at the second, in milliseconds. */
const REPEAT = [380, 110];
/** A longer frame counts as this long, or a stall would carry the focus past what the player has not seen. */
const LONGEST_FRAME = 100;

export class Pad {
  /** @type {[number, number]} The right stick, with no drift. */
  cursor = [0, 0];
  isTilted = false;
  /** @type {string[]} */
  #down = [];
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
    this.#down = down;
    this.cursor = Math.hypot(right, below) > DEAD_ZONE ? [right, below] : [0, 0];
    this.isTilted = Math.max(Math.hypot(x, y), Math.hypot(right, below)) > ARROW_TILT;

    const arrows = {
      ArrowUp: down.includes("Pad12") || y < -ARROW_TILT,
      ArrowDown: down.includes("Pad13") || y > ARROW_TILT,
      ArrowLeft: down.includes("Pad14") || x < -ARROW_TILT,
      ArrowRight: down.includes("Pad15") || x > ARROW_TILT,
    };
    const held = Object.entries(arrows).find(([, isHeld]) => isHeld)?.[0];
    this.#untilRepeat -= Math.min(LONGEST_FRAME, now - this.#polledAt);
    this.#polledAt = now;
    const isDue = held !== this.#arrow || this.#untilRepeat <= 0;
    if (isDue) this.#untilRepeat = REPEAT[held === this.#arrow ? 1 : 0];
    this.#arrow = held;
    return {
      pressed: down.filter((code) => !before.includes(code)),
      released: before.filter((code) => !down.includes(code)),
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
