// Building by pointing: a thin face on the core's aiming and ghosts. It listens to no device and sends no command.

import { expect, toJson } from "../arguments.js";
import { callCore } from "../errors.js";
import { Hand } from "../hand.js";

/** @import * as Core from "../../../pkg/runemason.js" */

/**
 * @typedef {object} Host
 * @property {() => Core.CoreGame} core Throws once the game is destroyed.
 * @property {() => Core.CoreWorld} world
 * @property {() => void} redraw
 */

/** The player's building tool. Without a player it builds as the host, as in a level editor. */
export class Builder extends Hand {
  #host;
  /** @type {Core.PlanInfo | undefined} */
  #plan;

  /** @param {Host} host */
  constructor(host) {
    super(host);
    this.#host = host;
  }

  /**
   * Points the tool, shows its ghost, and says what a click would do. It gives the same object until that changes.
   * @param {readonly [number, number] | null} pixel In CSS pixels of the canvas. `null` points at nothing.
   * @param {Core.Gesture} [gesture]
   * @returns {Core.PlanInfo}
   */
  aim(pixel, gesture = "hover") {
    const isPixel = Array.isArray(pixel) && pixel.length === 2 && pixel.every(Number.isFinite);
    expect(pixel === null || isPixel, "aim: should be given a pixel as [x, y], or null.");
    const [at, json] = [Float32Array.from(pixel ?? []), toJson(gesture, "aim's gesture")];
    const plan = callCore(() => this.#host.core().point(this.#host.world(), at, json));
    if (plan) {
      this.#plan = plan;
      this.#host.redraw();
    }
    return /** @type {Core.PlanInfo} */ (this.#plan);
  }

  /**
   * Paints every piece by its stability, or stops.
   * @param {boolean} isShown
   */
  showStability(isShown) {
    this.#host.core().showStability(Boolean(isShown));
    this.#host.redraw();
  }

  /**
   * A square picture of a kind's own mesh, for `putImageData`.
   * @param {Core.Portrait} portrait
   */
  picture(portrait) {
    const json = toJson(portrait, "picture's argument");
    const pixels = callCore(() => this.#host.core().picture(this.#host.world(), json));
    return new ImageData(Uint8ClampedArray.from(pixels), portrait.size);
  }
}
