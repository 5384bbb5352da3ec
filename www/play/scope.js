// One life of the interface round a game. All that is hooked through it is undone together.

import { input } from "./input/input.js";

/** @import { Game, WorldEvent } from "../shell/index.js" */
/** @import { Press } from "./input/input.js" */

export class Scope {
  #life = new AbortController();
  /** @type {(() => void)[]} */
  #updates = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.signal = this.#life.signal;
  }

  /** The player's hero, while there is one. */
  get hero() {
    return this.game.world.actor(this.game.player ?? 0);
  }

  /**
   * @template {WorldEvent["type"]} Type
   * @param {Type} type
   * @param {(event: Extract<WorldEvent, { type: Type }>) => void} listener
   */
  on(type, listener) {
    this.onEnd(this.game.on(type, listener));
  }

  /**
   * @param {string} name An action, or the code of a fixed key.
   * @param {(press: Press) => void} down
   * @param {{ up?: () => void, repeats?: boolean }} [options]
   */
  onPress(name, down, { up, repeats = false } = {}) {
    input.handle(name, { down: (press) => (press.repeat && !repeats) || down(press), up }, this.signal);
  }

  /** @param {() => void} update */
  eachFrame(update) {
    this.#updates.push(update);
  }

  /** @param {() => void} update Runs on a frame only if the world has moved on, or the hero is another. */
  eachTick(update) {
    let shown = "";
    this.eachFrame(() => {
      const now = `${this.game.world.tick} ${this.game.player}`;
      if (now !== shown) update();
      shown = now;
    });
  }

  /** @param {() => void} undo */
  onEnd(undo) {
    this.signal.addEventListener("abort", () => undo());
  }

  update() {
    for (const update of this.#updates) if (!this.signal.aborted) update();
  }

  end() {
    this.#life.abort();
  }
}
