// The player's life, mana and stamina, with the skill bar between them.

import { element, setText } from "./dom.js";
import { SkillBar } from "./skill-bar.js";

/** @import { Game } from "../shell/index.js" */

export class Hud {
  #game;
  #life = new Gauge("orb life", "Life");
  #mana = new Gauge("orb mana", "Mana");
  #stamina = new Gauge("stamina", "Stamina");
  #bar;

  /**
   * @param {Game} game
   * @param {HTMLElement} parent
   * @param {(skill: string) => HTMLElement} iconFor
   */
  constructor(game, parent, iconFor) {
    this.#game = game;
    this.#bar = new SkillBar(game, iconFor);
    this.middle = element("div", "middle", this.#bar.book, this.#stamina.element, this.#bar.element, this.#bar.hint);
    parent.append(this.#life.element, this.middle, this.#mana.element);
  }

  update() {
    const hero = this.#game.world.actor(this.#game.player ?? 0);
    if (!hero) return;
    this.#life.show(hero.hp, hero.maxHp);
    this.#mana.show(hero.mana, hero.maxMana);
    this.#stamina.show(hero.stamina, hero.maxStamina);
    this.#bar.update(hero);
  }
}

class Gauge {
  #figure = element("span");

  /**
   * @param {string} className
   * @param {string} label
   */
  constructor(className, label) {
    this.element = element("div", className, element("i"), this.#figure);
    this.element.role = "meter";
    this.element.ariaLabel = label;
  }

  /**
   * @param {number} amount
   * @param {number} most
   */
  show(amount, most) {
    const shown = String(Math.ceil(amount));
    if (this.element.ariaValueNow === shown && this.element.ariaValueMax === String(most)) return;
    this.element.ariaValueNow = shown;
    this.element.ariaValueMax = String(most);
    this.element.style.setProperty("--full", String(most > 0 ? amount / most : 0));
    setText(this.#figure, shown);
  }
}
