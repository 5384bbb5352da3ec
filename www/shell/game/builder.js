// Building by pointing: a thin face on the core's aiming and ghosts. It listens to no device and sends no command.

import { expect, toJson } from "../arguments.js";
import { callCore } from "../errors.js";

/** @import * as Core from "../../../pkg/runemason.js" */

/**
 * @typedef {object} Host
 * @property {() => Core.CoreGame} core Throws once the game is destroyed.
 * @property {() => Core.CoreWorld} world
 * @property {() => void} redraw
 */

/** The player's building tool. Without a player it builds as the host, as in a level editor. */
export class Builder {
  #host;
  /** @type {Core.PlanInfo | undefined} */
  #plan;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Takes a tool in hand. `null` puts it away, with its ghost.
   * @param {Core.AnyTool | null} tool
   */
  hold(tool) {
    expect(tool === null || typeof tool?.type === "string", 'hold takes a tool with a "type", or null.');
    const { type = "", ...fields } = tool ?? {};
    const json = tool && toJson({ [type]: fields }, "hold's argument");
    callCore(() => this.#host.core().hold(this.#host.world(), json));
    this.#host.redraw();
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

  /** Turns furniture by sixteenths, a blueprint by quarters, and any other piece to the next way that it fits. */
  turn(steps = 1) {
    expect(Number.isInteger(steps), "turn takes a whole number of steps.");
    this.#host.core().turnHeld(this.#host.world(), steps);
  }

  /** Mirrors the piece or the blueprint in hand, or mirrors it back. */
  mirror() {
    this.#host.core().mirrorHeld();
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
   * The CSS colour in which ghosts and the stability view show a stability.
   * @param {number} stability
   */
  stabilityColor(stability) {
    expect(Number.isFinite(stability) && stability >= 0 && stability <= 100, "A stability is from 0 to 100.");
    return `rgb(${this.#host.core().stabilityColor(stability).join(" ")})`;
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
