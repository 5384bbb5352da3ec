// A game's world. Stepping or destroying it does the same to the game.

import { RulesError } from "../errors.js";
import { cores } from "../handles.js";
import { runners } from "../rules/runner.js";
import { runTicks } from "../ticks.js";
import { World } from "../world.js";

/** @import { AnyEvent } from "../../../pkg/runemason.js" */

export class GameWorld extends World {
  #hooks;

  /** @param {{ heard: () => string[], onStep: (events: AnyEvent[]) => void, onDestroy: () => void }} hooks */
  constructor(hooks) {
    super();
    this.#hooks = hooks;
  }

  step(count = 1) {
    return this.#run(count, "step");
  }

  advance(count = 1) {
    this.#run(count, "advance", this.#hooks.heard());
  }

  destroy() {
    const core = cores.get(this);
    if (core) runners.get(core)?.expectIdle("destroy");
    this.#hooks.onDestroy();
    super.destroy();
  }

  /**
   * @param {number} count
   * @param {string} call
   * @param {string[]} [wanted]
   */
  #run(count, call, wanted) {
    try {
      const events = runTicks(this, count, call, wanted);
      this.#hooks.onStep(events);
      return events;
    } catch (error) {
      if (error instanceof RulesError) this.#hooks.onStep(error.events);
      throw error;
    }
  }
}
