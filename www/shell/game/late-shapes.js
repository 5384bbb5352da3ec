// Fetches the built-in shapes that a game has started without.

import { loadRuntime } from "../runtime.js";

/** @import { CoreGame, CoreWorld } from "../../../pkg/runemason.js" */

export class LateShapes {
  /** @type {"unasked" | "asked" | "failed" | "released"} */
  #state;

  /** @param {import("../runtime.js").Runtime} runtime What the game's world was made over. */
  constructor(runtime) {
    this.#state = runtime.extent === "first" ? "unasked" : "asked";
  }

  /**
   * Starts on them, unless that has been done.
   * @param {CoreGame} core
   * @param {() => CoreWorld} world
   * @param {Parameters<typeof loadRuntime>[0]} [options]
   */
  loadDue(core, world, options = {}) {
    return this.#state === "unasked" ? [this.#load(core, world, options)] : [];
  }

  /** Makes them due again, if they have failed. */
  retry() {
    if (this.#state === "failed") this.#state = "unasked";
  }

  release() {
    this.#state = "released";
  }

  /** @type {(...given: Required<Parameters<LateShapes["loadDue"]>>) => Promise<void>} */
  async #load(core, world, options) {
    this.#state = "asked";
    try {
      const { builtIn } = await loadRuntime(options, { extent: "whole" });
      if (this.#state === "asked") core.setShapes(world(), builtIn);
    } catch (error) {
      if (this.#state !== "asked") return;
      this.#state = "failed";
      throw error;
    }
  }
}
