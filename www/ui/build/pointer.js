// Turns the pointer, and the key that repeats, into aims and clicks.

import { watchPointers } from "../../shell/index.js";

/** @import { Plan, PointerInfo } from "../../shell/index.js" */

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
/** In pixels: how far a tap may slide, and how far above a dragging finger the ghost stays. */
const [TAP_SLACK, FINGER_GAP] = [10, 64];
/** Where the ghost waits for the first touch, as shares of the canvas: beside the hero. */
const FIRST_PLACE = [0.62, 0.48];
/** The next storey is looked for in steps of this share of a cell's height, and no further than this many. */
const [STOREY_STEP, STOREY_STEPS] = [1 / 8, 20];
/** A storey that could not be found is spoken of for this many milliseconds. */
const NO_STOREY_MS = 1500;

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
  /** @type {{ id: number, from: [number, number], before: [number, number] | null, isDragged?: boolean } | undefined} */
  #finger;
  /** @type {Set<number>} */
  #fingers = new Set();
  #missedStoreyAt = -Infinity;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {() => boolean} isOn
   * @param {Actions} actions
   */
  constructor(scope, isOn, actions) {
    const { game, signal } = scope;
    this.#game = game;
    this.#actions = actions;
    /** @type {(ofMouse: (pointer: PointerInfo) => void, ofFinger: (pointer: PointerInfo) => void) => (pointer: PointerInfo) => void} */
    const either = (ofMouse, ofFinger) => (pointer) => {
      if (pointer.isTouch) return ofFinger(pointer);
      this.cursor = pointer.pixel;
      if (isOn()) ofMouse(pointer);
    };
    const down = (/** @type {PointerInfo} */ pointer) => isOn() && this.#onDown(pointer);
    watchPointers(
      game.canvas,
      {
        down: either(down, down),
        move: either(
          () => this.aim(),
          (finger) => this.#onFingerMove(finger),
        ),
        up: either(
          ({ button }) => button === 0 && this.#onUp(),
          (finger) => this.#onFingerEnd(finger, true),
        ),
        cancel: either(
          () => this.cancel(),
          (finger) => this.#onFingerEnd(finger, false),
        ),
        leave: ({ isTouch }) => {
          if (!isTouch) this.cursor = null;
        },
      },
      { signal },
    );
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
    const { controls, canvas } = this.#game;
    if (controls.device !== "touch") return controls.crosshair ?? this.cursor;
    // A phone that is turned may leave it off the canvas.
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!this.cursor || this.cursor[0] > width || this.cursor[1] > height)
      this.cursor = [width * FIRST_PLACE[0], height * FIRST_PLACE[1]];
    return this.cursor;
  }

  get isDragging() {
    return this.#gesture === "drag";
  }

  /** Whether `changeStorey` has just found none. */
  get hasNoStorey() {
    return performance.now() - this.#missedStoreyAt < NO_STOREY_MS;
  }

  /** Begins a drag that no button holds, or drops it. */
  toggleDrag() {
    if (!this.cancel()) this.#begin("drag");
  }

  /** Does what the ghost shows. */
  confirm() {
    this.#begin("drag");
    this.#onUp();
  }

  /** @param {number} way Moves the cursor up with 1, or down with -1, until the ghost is on another storey. */
  changeStorey(way) {
    const [game, start] = [this.#game, this.pixel];
    if (!start) return;
    const storeyAt = (/** @type {[number, number]} */ pixel) => {
      const { pieces, piece } = game.builder.aim(pixel);
      return (pieces[0] ?? game.world.piece(piece ?? 0))?.cell[2];
    };
    const [x, y, z] = game.pick(start).at;
    const present = storeyAt(start) ?? Math.floor(z);
    const rise = game.project([x, y, z + STOREY_STEP * way])[1] - game.project([x, y, z])[1];
    this.forgetLatest();
    for (let count = 1; count <= STOREY_STEPS; count++) {
      /** @type {[number, number]} */
      const pixel = [start[0], start[1] + rise * count];
      if (pixel[1] < 0 || pixel[1] > game.canvas.clientHeight) break;
      if (((storeyAt(pixel) ?? present) - present) * way <= 0) continue;
      [this.cursor, this.#missedStoreyAt] = [pixel, -Infinity];
      return;
    }
    this.#missedStoreyAt = performance.now();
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

  /** @param {PointerInfo} pointer */
  #onDown({ id, button, isTouch, pixel, event }) {
    // The side buttons may be bound to actions.
    if (button > 2) return;
    // The click that locks the pointer does nothing else.
    if (event.defaultPrevented) return;
    // The hero then does not attack; but neither does the focus leave a text box.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (isTouch) {
      // A second finger makes a pinch, which leaves the ghost where it was.
      if (this.#finger) this.cursor = this.#finger.before;
      this.#finger = this.#fingers.size === 0 ? { id, from: pixel, before: this.cursor } : undefined;
      this.#fingers.add(id);
      return;
    }
    if (button === 1 && !this.isDragging) this.#actions.pick();
    if (button === 2) this.#actions.back();
    if (button !== 0) return;
    // So that the menus do not light up under a drag. Under a pointer lock this throws, and is not needed.
    if (!document.pointerLockElement) this.#game.canvas.setPointerCapture(id);
    this.#begin("drag");
  }

  /** @param {PointerInfo} pointer */
  #onFingerMove({ id, pixel: [x, y] }) {
    const finger = this.#finger;
    if (finger?.id !== id) return;
    finger.isDragged ||= Math.hypot(x - finger.from[0], y - finger.from[1]) > TAP_SLACK;
    if (finger.isDragged) this.#pointBy([x, Math.max(0, y - FINGER_GAP)]);
  }

  /**
   * @param {PointerInfo} pointer
   * @param {boolean} isLifted
   */
  #onFingerEnd({ id, pixel }, isLifted) {
    this.#fingers.delete(id);
    if (this.#finger?.id !== id) return;
    if (isLifted && !this.#finger.isDragged) this.#pointBy(pixel);
    this.#finger = undefined;
  }

  /** @param {[number, number]} pixel */
  #pointBy(pixel) {
    [this.cursor, this.#missedStoreyAt] = [pixel, -Infinity];
    this.aim();
  }

  #onUp() {
    if (this.#gesture !== "drag") return;
    const plan = this.aim();
    this.cancel();
    this.#click(plan);
  }
}
