// Turns the pointer, and the key that repeats, into aims and clicks.

/** @import { Plan } from "../../shell/index.js" */

/**
 * @typedef {object} Actions
 * @property {(plan: Plan) => void} click
 * @property {() => void} pick
 * @property {() => void} back
 * @property {() => string} tool
 */

/** @type {string[]} These repeat only as the pointer moves, or a held key would eat through a house. */
const REPEATED_BY_MOVING = ["remove", "repair", "upgrade"];
/** How far it must move, in pixels. */
const REPEAT_DISTANCE = 16;
/** The refusals that a tool meets on the very work that it has just done. */
const ALREADY_DONE = ["occupied", "voxel", "undamaged", "noUpgrade"];

export class Pointer {
  /** @type {[number, number] | null} Where the cursor is, in CSS pixels of the canvas. */
  cursor = null;
  #game;
  #actions;
  /** @type {"hover" | "drag" | "sweep"} */
  #gesture = "hover";
  /** @type {{ tick: number, moved: () => number } | undefined} When the held key last clicked, and how far the aim is from there. */
  #repeated;
  /** @type {{ at: string, plan: Plan } | undefined} While it is on the latest work, so that a still picture is not redrawn. */
  #resting;
  /** @type {{ cells: Set<string>, piece: number | null } | undefined} What the latest good click built or worked on. */
  #latest;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {() => boolean} isOn
   * @param {Actions} actions
   */
  constructor(scope, isOn, actions) {
    const { game, signal } = scope;
    this.#game = game;
    this.#actions = actions;
    /** @type {(type: "pointerdown" | "pointermove" | "pointerup", then: (event: PointerEvent) => void) => void} */
    const listen = (type, then) => {
      const listener = (/** @type {PointerEvent} */ event) => {
        const { left, top } = game.canvas.getBoundingClientRect();
        this.cursor = [event.clientX - left, event.clientY - top];
        if (isOn()) then(event);
      };
      game.canvas.addEventListener(type, listener, { signal });
    };
    listen("pointerdown", (event) => this.#onDown(event));
    // A second button that goes down during a drag comes as a move.
    listen("pointermove", (event) => (event.button === 2 ? this.cancel() : this.aim()));
    listen("pointerup", () => this.#onUp());
    game.canvas.addEventListener("pointerleave", () => (this.cursor = null), { signal });
    game.canvas.addEventListener("pointercancel", () => this.cancel(), { signal });
    // A key may turn what is in hand.
    addEventListener("keydown", () => (this.#resting = undefined), { signal });
    addEventListener("blur", () => this.cancel(), { signal });
    scope.onPress("repeat", () => this.#begin("sweep"), {
      when: isOn,
      up: () => this.#gesture === "sweep" && this.cancel(),
    });
    scope.onPress("place", () => this.#begin("drag"), { when: isOn, up: () => this.#onUp() });
  }

  /** What it points at: the crosshair, if there is one. */
  get pixel() {
    return this.#game.controls.crosshair ?? this.cursor;
  }

  /** Call it each frame, since the world moves under a pointer that is still. */
  aim() {
    const { builder, world, camera } = this.#game;
    const { pixel } = this;
    const at = JSON.stringify([pixel, this.#gesture, world.tick, camera]);
    if (this.#resting?.at === at) return this.#resting.plan;
    const plan = builder.aim(pixel, this.#gesture);
    const isOnLatest = this.#gesture !== "drag" && this.#isLatest(plan);
    this.#resting = isOnLatest ? { at, plan: builder.aim(null, this.#gesture) } : undefined;
    if (this.#resting) return this.#resting.plan;
    if (this.#gesture === "sweep" && pixel && plan.command && !plan.reason && this.#mayRepeat()) {
      this.#repeated = { tick: this.#game.world.tick, moved: this.#measureFrom(pixel) };
      this.#click(plan);
    }
    return plan;
  }

  /** Whether it still points at what the latest click did. That shows no ghost, since a refused one looks like a failure. */
  get isOnLatest() {
    return Boolean(this.#resting);
  }

  forgetLatest() {
    this.#latest = undefined;
    this.#resting = undefined;
  }

  /** @param {Plan} plan */
  #isLatest({ reason, pieces, piece }) {
    if (!this.#latest || !ALREADY_DONE.includes(reason ?? "")) return false;
    const { cells, piece: worked } = this.#latest;
    if (pieces.length === 0) return piece === worked;
    // A wall stands between two cells, and its ghost may be in the other.
    const pointed = this.pixel && pieces.length === 1 && this.#game.world.piece(this.#game.pick(this.pixel).piece ?? 0);
    return [pieces, pointed ? [pointed] : pieces].some((all) => all.every(({ cell }) => cells.has(String(cell))));
  }

  /** @param {Plan} plan */
  #click(plan) {
    const { command, reason, pieces, piece } = plan;
    this.#latest = command && !reason ? { cells: new Set(pieces.map(({ cell }) => String(cell))), piece } : undefined;
    this.#actions.click(plan);
  }

  /** Ends a drag or a sweep with nothing more built, and says whether there was one. */
  cancel() {
    const wasBusy = this.#gesture !== "hover";
    this.#gesture = "hover";
    this.#repeated = undefined;
    return wasBusy;
  }

  /** @param {[number, number]} pixel */
  #measureFrom(pixel) {
    const game = this.#game;
    /** @type {(one: number[], other: number[]) => number} */
    const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
    if (!game.controls.crosshair) return () => gap(this.pixel ?? pixel, pixel);
    // A crosshair keeps still, and the world moves under it.
    const { at } = game.pick(pixel);
    const shown = game.project(at);
    return () => gap(game.project(at), shown);
  }

  #mayRepeat() {
    if (!this.#repeated) return true;
    const { tick, moved } = this.#repeated;
    const [tool, hasMoved] = [this.#actions.tool(), moved() >= REPEAT_DISTANCE];
    return this.#game.world.tick > tick && (tool === "place" || (REPEATED_BY_MOVING.includes(tool) && hasMoved));
  }

  /** @param {"drag" | "sweep"} gesture */
  #begin(gesture) {
    if (this.#gesture !== "hover") return;
    // A drag begins at the ghost, so there must be one.
    this.forgetLatest();
    this.aim();
    this.#gesture = gesture;
    this.aim();
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    // The side buttons may be bound to actions, which need their mouse events.
    if (event.button > 2) return;
    // The click that locks the pointer does nothing else.
    if (event.defaultPrevented) return;
    // No mouse event follows, so the hero does not attack; but neither does the focus leave a text box.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (event.button === 1) this.#actions.pick();
    if (event.button === 2) this.#actions.back();
    if (event.button !== 0) return;
    // Under a pointer lock this throws, and is not needed.
    if (!document.pointerLockElement) this.#game.canvas.setPointerCapture(event.pointerId);
    this.#begin("drag");
  }

  #onUp() {
    if (this.#gesture !== "drag") return;
    const plan = this.aim();
    this.cancel();
    this.#click(plan);
  }
}
