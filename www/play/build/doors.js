// Opens and shuts the door, hatch or gate nearest to the hero, in Build mode and out of it.

import { element, hotkey, setText } from "../dom.js";
import { keyCap } from "./keys.js";

/** @import { Game } from "../../shell/index.js" */

/** In cells from the hero's chest, nearest first. */
const DISTANCES = [0.4, 0.7, 1, 1.3];
const CHEST = 0.5;

export class Doors {
  #game;
  #verb = element("span");
  #prompt = element("p", "door-prompt panel", this.#verb, keyCap("KeyF"));

  /**
   * @param {Game} game
   * @param {HTMLElement} parent
   */
  constructor(game, parent) {
    this.#game = game;
    parent.append(this.#prompt);
    hotkey("KeyF", ({ repeat }) => {
      const near = this.#nearest();
      if (near && !repeat) game.world.send({ type: "door", piece: near.door.id, actor: near.hero.id });
    });
  }

  update() {
    const near = this.#nearest();
    this.#prompt.hidden = !near;
    if (!near) return;
    const [x, y] = this.#game.project([near.hero.x, near.hero.y, near.hero.z + 1]);
    setText(this.#verb, near.door.open ? "Shut" : "Open");
    this.#prompt.style.translate = `${x}px ${y}px`;
  }

  #nearest() {
    const { world, player } = this.#game;
    const hero = world.actor(player ?? 0);
    if (!hero) return undefined;
    for (const radius of DISTANCES) {
      const near = world.piecesInRange({ center: [hero.x, hero.y, hero.z + CHEST], radius });
      const door = near.map((id) => world.piece(id)).find((piece) => piece?.open !== undefined);
      if (door) return { door, hero };
    }
    return undefined;
  }
}
