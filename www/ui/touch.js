// Play by touch: the stick, skill tiles that aim by dragging, and the mark of where they aim.

import { watchPointers } from "../shell/index.js";
import { element, labelled } from "./dom.js";
import { labelPlacer, placeLabel } from "./view.js";

/** @import { Binding, PointerInfo } from "../shell/index.js" */
/** @import { Scope } from "./scope.js" */

/** In pixels: a thumb's wobble, and how far it goes for a full tilt of the stick and of an aim. */
const [SLACK, STICK_RADIUS, AIM_RADIUS] = [12, 44, 72];
/** A slot that is kept still for this many milliseconds is held, as a channelled skill needs. */
const HOLD_MS = 300;
/** The share of the way to the canvas's edge that the mark of an aim may go. */
const MARK_REACH = 0.88;

/** @param {Pick<Scope, "game">} scope */
export function isTouch({ game }) {
  return game.controls.device === "touch";
}

/**
 * Tells the styles when a finger is in use.
 * @param {Scope} scope
 * @param {HTMLElement} root
 */
export function markTouch(scope, root) {
  scope.eachFrame(() => {
    if (isTouch(scope) === "device" in root.dataset) return;
    if (isTouch(scope)) root.dataset.device = "touch";
    else delete root.dataset.device;
  });
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} layer It lies over the canvas.
 */
export function showStick(scope, layer) {
  const { game, words, signal } = scope;
  const { controls } = game;
  const knob = element("i");
  const stick = labelled(element("div", "stick for-touch", knob), words.t("touch.stick"), "application");
  const mark = element("i", "aim-mark");
  layer.append(stick, mark);
  /** @type {number | undefined} */
  let finger;
  const move = (/** @type {PointerInfo} */ { id, pixel: [x, y] }) => {
    if (id === finger)
      controls.moveStick = tiltOf([x - stick.clientWidth / 2, y - stick.clientHeight / 2], STICK_RADIUS);
  };
  const down = (/** @type {PointerInfo} */ pointer) => {
    finger ??= pointer.id;
    move(pointer);
  };
  const up = (/** @type {PointerInfo} */ { id }) => {
    if (id === finger) [finger, controls.moveStick] = [undefined, null];
  };
  watchPointers(stick, { down, move, up, cancel: up }, { signal });
  scope.onEnd(() => {
    if (finger !== undefined && scope.isAlive) controls.moveStick = null;
  });
  scope.eachFrame(() => {
    if (!isTouch(scope)) return placeLabel(mark, undefined);
    const [[right, below], at] = [controls.moveStick ?? [0, 0], controls.aimPoint];
    stick.hidden = !controls.touch || game.player === null;
    placeLabel(knob, [right * STICK_RADIUS, below * STICK_RADIUS]);
    const aimed = at && labelPlacer(game)(at);
    placeLabel(mark, aimed ? keptInSight(game.canvas, aimed) : undefined);
  });
}

/**
 * A key goes down with the finger. A slot waits to see a tap, a drag or a hold; a drag back to its tile casts nothing.
 * @param {Scope} scope
 * @param {HTMLElement} bar
 * @param {(tile: Element) => Binding | undefined} bindingOf
 */
export function pressTilesByTouch(scope, bar, bindingOf) {
  const { controls } = scope.game;
  /** @typedef {{ tile: Element, binding: Binding, from: PointerEvent, timer?: ReturnType<typeof setTimeout>, isDragged?: boolean, release?: () => void }} Press */
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {(press: Press, pointer: PointerInfo) => [number, number] | null} */
  const aimOf = ({ from }, { event }) =>
    tiltOf([event.clientX - from.clientX, event.clientY - from.clientY], AIM_RADIUS);

  /** @param {PointerInfo} pointer */
  function down({ id, isTouch, event }) {
    const tile = isTouch && event.target instanceof Element && event.target.closest(".tile");
    const binding = tile && bindingOf(tile);
    if (!tile || !binding) return;
    /** @type {Press} */
    const press = { tile, binding, from: event };
    const hold = () => (press.release = controls.press(binding));
    presses.set(id, press);
    tile.classList.add("pressed");
    if ("slot" in binding) press.timer = setTimeout(() => scope.isAlive && hold(), HOLD_MS);
    else hold();
  }

  /** @param {PointerInfo} pointer */
  function move(pointer) {
    const press = presses.get(pointer.id);
    const tilt = press && aimOf(press, pointer);
    if (!press || !(tilt || press.isDragged)) return;
    clearTimeout(press.timer);
    press.isDragged = true;
    press.tile.classList.toggle("asked", !tilt && !press.release);
    controls.aimStick = tilt ?? null;
  }

  /** @param {number} id */
  function forget(id) {
    const press = presses.get(id);
    clearTimeout(press?.timer);
    press?.tile.classList.remove("pressed", "asked");
    presses.delete(id);
    return press;
  }

  /** @param {PointerInfo} pointer */
  function up(pointer) {
    const press = forget(pointer.id);
    if (!press) return;
    const tilt = aimOf(press, pointer);
    if (tilt) controls.aimStick = tilt;
    if (press.release) press.release();
    else if (tilt || !press.isDragged) controls.press(press.binding)();
    if (tilt || press.isDragged) controls.aimStick = null;
  }

  /** @param {{ id: number }} pointer */
  function cancel({ id }) {
    const press = forget(id);
    if (!press || !scope.isAlive) return;
    // A charge is cancelled, not fired.
    if (press.release) controls.releaseAll();
    controls.aimStick = null;
  }

  watchPointers(bar, { down, move, up, cancel }, { signal: scope.signal });
  scope.onEnd(() => [...presses.keys()].map((id) => cancel({ id })));
}

/**
 * Draws a pixel in toward the middle, so that an aim beyond the edge still shows its direction.
 * @param {HTMLCanvasElement} canvas
 * @param {[number, number]} pixel
 * @returns {[number, number]}
 */
function keptInSight({ clientWidth, clientHeight }, [x, y]) {
  const [across, down] = [clientWidth / 2, clientHeight / 2];
  const excess = Math.max(1, Math.abs(x / across - 1) / MARK_REACH, Math.abs(y / down - 1) / MARK_REACH);
  return [across + (x - across) / excess, down + (y - down) / excess];
}

/**
 * @param {[number, number]} offset
 * @param {number} radius
 * @returns {[number, number] | null}
 */
function tiltOf([right, below], radius) {
  const length = Math.hypot(right, below);
  const scale = Math.max(length, radius);
  return length > SLACK ? [right / scale, below / scale] : null;
}
