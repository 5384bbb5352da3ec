// What every builder does, whether a pixel or a ray aims it.

import { stabilityColor } from "../../pkg/runemason.js";
import { expect, toJson } from "./arguments.js";
import { callCore } from "./errors.js";

/** @import * as Core from "../../pkg/runemason.js" */

/**
 * @typedef {object} Host
 * @property {() => Core.CoreGame | Core.CoreBuilder} core
 * @property {() => Core.CoreWorld} world Throws once it is destroyed.
 * @property {() => void} [redraw]
 */

export class Hand {
  #host;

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
    this.#host.redraw?.();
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
   * The CSS colour in which ghosts and the stability view show a stability.
   * @param {number} stability
   */
  stabilityColor(stability) {
    expect(Number.isFinite(stability) && stability >= 0 && stability <= 100, "A stability is from 0 to 100.");
    this.#host.world();
    // three.js reads it only with commas.
    return `rgb(${stabilityColor(stability).join(", ")})`;
  }
}
