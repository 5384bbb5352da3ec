// Turns the pointer, and the key that repeats, into aims and clicks.

/** @import { Game, Plan } from "../../shell/index.js" */
/** @import { Keys } from "./keys.js" */
/** @import { ToolName } from "./mode.js" */

/**
 * @typedef {object} Actions
 * @property {(plan: Plan) => void} click
 * @property {() => void} pick
 * @property {() => void} back
 * @property {() => ToolName} tool
 */

const REPEAT_KEY = "KeyE";
/** @type {ToolName[]} These repeat only as the pointer moves, or a held key would eat through a house. */
const REPEATED_BY_MOVING = ["remove", "repair", "upgrade"];
/** How far it must move, in pixels. */
const REPEAT_DISTANCE = 16;

export class Pointer {
  /** @type {[number, number] | null} In CSS pixels of the canvas. */
  pixel = null;
  #game;
  #actions;
  /** @type {"hover" | "drag" | "sweep"} */
  #gesture = "hover";
  /** @type {{ tick: number, pixel: [number, number] } | undefined} When and where the held key last clicked. */
  #repeated;

  /**
   * @param {Game} game
   * @param {Keys} keys
   * @param {Actions} actions
   */
  constructor(game, keys, actions) {
    this.#game = game;
    this.#actions = actions;
    /** @type {(type: "pointerdown" | "pointermove" | "pointerup", then: (event: PointerEvent) => void) => void} */
    const listen = (type, then) =>
      game.canvas.addEventListener(type, (event) => {
        const { left, top } = game.canvas.getBoundingClientRect();
        this.pixel = [event.clientX - left, event.clientY - top];
        if (keys.isOn()) then(event);
      });
    listen("pointerdown", (event) => this.#onDown(event));
    // A second button that goes down during a drag comes as a move.
    listen("pointermove", (event) => (event.button === 2 ? this.cancel() : this.aim()));
    listen("pointerup", () => this.#onUp());
    game.canvas.addEventListener("pointerleave", () => (this.pixel = null));
    game.canvas.addEventListener("pointercancel", () => this.cancel());
    addEventListener("blur", () => this.cancel());
    keys.on(REPEAT_KEY, (event) => event.repeat || this.#begin("sweep"));
    addEventListener("keyup", ({ code }) => code === REPEAT_KEY && this.#gesture === "sweep" && this.cancel());
  }

  /** Call it each frame, since the world moves under a pointer that is still. */
  aim() {
    const plan = this.#game.builder.aim(this.pixel, this.#gesture);
    if (this.#gesture === "sweep" && this.pixel && plan.command && !plan.reason && this.#mayRepeat(this.pixel)) {
      this.#repeated = { tick: this.#game.world.tick, pixel: this.pixel };
      this.#actions.click(plan);
    }
    return plan;
  }

  /** Ends a drag or a sweep with nothing more built, and says whether there was one. */
  cancel() {
    const wasBusy = this.#gesture !== "hover";
    this.#gesture = "hover";
    this.#repeated = undefined;
    return wasBusy;
  }

  /** @param {[number, number]} pixel */
  #mayRepeat([x, y]) {
    if (!this.#repeated) return true;
    const { tick, pixel } = this.#repeated;
    const [tool, hasMoved] = [this.#actions.tool(), Math.hypot(x - pixel[0], y - pixel[1]) >= REPEAT_DISTANCE];
    return this.#game.world.tick > tick && (tool === "place" || (REPEATED_BY_MOVING.includes(tool) && hasMoved));
  }

  /** @param {"drag" | "sweep"} gesture */
  #begin(gesture) {
    if (this.#gesture !== "hover") return;
    this.aim();
    this.#gesture = gesture;
    this.aim();
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    // No mouse event follows, so the hero does not attack; but neither does the focus leave a text box.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (event.button === 1) this.#actions.pick();
    if (event.button === 2) this.#actions.back();
    if (event.button !== 0) return;
    this.#game.canvas.setPointerCapture(event.pointerId);
    this.#begin("drag");
  }

  #onUp() {
    if (this.#gesture !== "drag") return;
    const plan = this.aim();
    this.cancel();
    this.#actions.click(plan);
  }
}
