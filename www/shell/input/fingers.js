// Tells fingers on a canvas apart: a tap, a stick at the left, a drag at the right, and a pinch.

import { watchPointers } from "./pointers.js";

/** @import { PointerInfo } from "./pointers.js" */

/**
 * @typedef {object} Gestures
 * @property {(pointer: PointerInfo) => void} tap
 * @property {(tilt: [number, number] | null) => void} steer
 * @property {(right: number, down: number) => void} drag In pixels.
 * @property {(factor: number) => void} pinch Above 1 as the fingers part.
 */

/** @typedef {{ role: "tap" | "stick" | "drag" | "pinch", from: PointerInfo, at: [number, number] }} Finger */

/** In pixels: how far a tap may slide, and how far a finger goes for a full tilt. */
const [TAP_SLACK, STICK_RADIUS] = [10, 48];
/** The share of the canvas, from its left, in which a drag is the stick. */
const STICK_SHARE = 0.4;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function watchFingers(canvas, gestures, signal) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  const others = (/** @type {Finger} */ finger) => [...fingers.values()].filter((other) => other !== finger);
  const isAtLeft = (/** @type {Finger} */ { from }) => from.pixel[0] < canvas.clientWidth * STICK_SHARE;
  /** One that the page has taken, as a builder does, may still be half of a pinch. */
  const isTaken = (/** @type {Finger} */ { from }) => from.event.defaultPrevented;

  /** @param {PointerInfo} from */
  function down(from) {
    if (!from.isTouch) return;
    /** @type {Finger} */
    const finger = { role: "tap", from, at: from.pixel };
    const partner = others(finger).find((other) => other.role !== "stick");
    fingers.set(from.id, finger);
    // The left thumb comes down to walk while the right one looks.
    if (!partner || (partner.role === "drag" && !isTaken(partner) && isAtLeft(finger))) return;
    partner.role = finger.role = "pinch";
  }

  /** @param {PointerInfo} pointer */
  function move({ id, pixel }) {
    const finger = fingers.get(id);
    if (!finger) return;
    const [before, [right, below]] = [finger.at, difference(pixel, finger.from.pixel)];
    const [gone, [stepRight, stepBelow]] = [Math.hypot(right, below), difference(pixel, before)];
    finger.at = pixel;
    if (finger.role === "tap" && gone > TAP_SLACK) {
      const isStick = isAtLeft(finger) && !isTaken(finger) && others(finger).every(({ role }) => role !== "stick");
      finger.role = isStick ? "stick" : "drag";
    }
    const scale = Math.max(gone, STICK_RADIUS);
    if (finger.role === "stick") gestures.steer(gone > TAP_SLACK ? [right / scale, below / scale] : null);
    if (finger.role === "drag" && !isTaken(finger)) gestures.drag(stepRight, stepBelow);
    const partner = finger.role === "pinch" && others(finger).find(({ role }) => role === "pinch");
    if (!partner) return;
    const [was, is] = [before, pixel].map((at) => Math.max(TAP_SLACK, Math.hypot(...difference(at, partner.at))));
    gestures.pinch(is / was);
    gestures.drag(stepRight / 2, stepBelow / 2);
  }

  /** @param {PointerInfo} pointer */
  function cancel({ id }) {
    if (fingers.get(id)?.role === "stick") gestures.steer(null);
    fingers.delete(id);
  }

  /** @param {PointerInfo} pointer */
  function up(pointer) {
    const finger = fingers.get(pointer.id);
    cancel(pointer);
    if (finger?.role === "tap" && !isTaken(finger)) gestures.tap(pointer);
  }

  watchPointers(canvas, { down, move, up, cancel }, { signal, order: "first" });
}

/**
 * @param {[number, number]} to
 * @param {[number, number]} from
 * @returns {[number, number]}
 */
function difference(to, from) {
  return [to[0] - from[0], to[1] - from[1]];
}
