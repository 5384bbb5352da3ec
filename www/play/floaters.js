// What floats over the world: damage numbers, and the life of wounded enemies.

import { element } from "./dom.js";

/** @import { Game } from "../shell/index.js" */

const NUMBER_TICKS = 24;
/** More than this many numbers or bars would only hide the fight. */
const MOST_SHOWN = 48;

export class Floaters {
  #game;
  #layer;
  /** @type {{ node: HTMLElement, at: [number, number, number], tick: number, drift: number }[]} */
  #numbers = [];
  /** @type {Map<number, HTMLElement>} */
  #bars = new Map();

  /**
   * @param {Game} game
   * @param {HTMLElement} layer
   */
  constructor(game, layer) {
    this.#game = game;
    this.#layer = layer;
    game.on("hit", ({ target, damage, element: kind, at, tick }) => {
      if (damage > 0) this.#addNumber(damage, target === game.player ? "own" : (kind ?? ""), at, tick);
      if (target !== game.player) this.#addBar(target);
    });
    game.on("healed", ({ target, life, tick }) => {
      const actor = game.world.actor(target);
      if (actor) this.#addNumber(life, "healing", [actor.x, actor.y, actor.z + actor.height], tick);
    });
  }

  update() {
    const { world } = this.#game;
    while (this.#numbers.length > MOST_SHOWN || world.tick - this.#numbers[0]?.tick > NUMBER_TICKS) {
      this.#numbers.shift()?.node.remove();
    }
    for (const { node, at, tick, drift } of this.#numbers) {
      const age = (world.tick - tick) / NUMBER_TICKS;
      this.#place(node, [at[0] + drift * age, at[1] - drift * age, at[2] + 0.45 + Math.sqrt(age) * 0.4]);
      node.style.opacity = String(Math.min(1, 3 * (1 - age)));
    }
    for (const [id, bar] of this.#bars) {
      const actor = world.actor(id);
      if (actor && !actor.dead) {
        this.#place(bar, [actor.x, actor.y, actor.z + actor.height + 0.12]);
        bar.style.setProperty("--full", String(actor.hp / actor.maxHp));
      } else {
        bar.remove();
        this.#bars.delete(id);
      }
    }
  }

  /**
   * @param {number} amount
   * @param {string} kind
   * @param {[number, number, number]} at
   * @param {number} tick
   */
  #addNumber(amount, kind, at, tick) {
    const node = this.#layer.appendChild(element("span", "number", String(Math.max(1, Math.round(amount)))));
    node.dataset.kind = kind;
    this.#numbers.push({ node, at, tick, drift: ((this.#numbers.length % 5) - 2) * 0.2 });
  }

  /** @param {number} id */
  #addBar(id) {
    if (this.#bars.has(id) || this.#bars.size >= MOST_SHOWN) return;
    this.#bars.set(id, this.#layer.appendChild(element("span", "life-bar")));
  }

  /**
   * @param {HTMLElement} node
   * @param {[number, number, number]} at
   */
  #place(node, at) {
    const [x, y] = this.#game.project(at);
    node.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }
}
