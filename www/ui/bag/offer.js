// Offers to equip a find that fills an empty slot, or that is better in every way than what is worn.

import { button, element } from "../dom.js";
import { advice } from "./compare.js";
import { keyOf } from "./finds.js";
import { ofRarity, rarityMark } from "./rarity.js";

/** @import { Gain } from "./finds.js" */

/** An offer stands for this many ticks. */
const PATIENCE = 250;

export class Offer {
  #scope;
  #finds;
  #send;
  /** @type {Gain[]} The first is showing, and the rest wait. */
  #queue = [];
  /** @type {{ gain: Gain, place: number, since: number } | undefined} */
  #shown;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("./finds.js").Finds} finds
   * @param {(command: import("../../shell/index.js").Command) => void} send
   */
  constructor(scope, finds, send) {
    this.#scope = scope;
    this.#finds = finds;
    this.#send = send;
    this.element = Object.assign(
      button("offer plate", () => this.accept()),
      { hidden: true },
    );
    finds.onGain((gain) => scope.items.get(gain.item)?.slot && this.#queue.push(gain));
    scope.eachTick(() => this.#update());
  }

  get isShown() {
    return !this.element.hidden;
  }

  accept() {
    if (!this.#shown) return;
    const { gain, place } = this.#shown;
    this.#queue.shift();
    this.#shown = undefined;
    this.element.hidden = true;
    this.#finds.see(gain);
    this.#send({ type: "equip", actor: this.#scope.game.player ?? 0, item: gain.item, place });
  }

  /** One who has the bag open can see for themselves. */
  withdraw() {
    this.#queue = [];
    this.#update();
  }

  #update() {
    const { game, items } = this.#scope;
    const { tick } = game.world;
    const { slots = [], worn = {} } = (this.#queue.length > 0 && game.world.inventory(game.player ?? 0)) || {};
    for (; this.#queue.length > 0; this.#queue.shift()) {
      const [gain] = this.#queue;
      const place = slots.findIndex((stack) => stack?.item === gain.item && keyOf(stack) === keyOf(gain));
      const [why, before] = [advice(items, gain, worn), this.#shown?.gain === gain ? this.#shown : undefined];
      if (place < 0 || !why || tick - (before?.since ?? tick) > PATIENCE) continue;
      if (!before) this.#draw(gain, why);
      this.#shown = { gain, place, since: before?.since ?? tick };
      break;
    }
    if (this.#queue.length === 0) this.#shown = undefined;
    this.element.hidden = !this.#shown;
  }

  /**
   * @param {Gain} gain
   * @param {import("./compare.js").Advice} why
   */
  #draw(gain, why) {
    const { words, caps } = this.#scope;
    ofRarity(this.element, gain.rarity).replaceChildren(
      this.#scope.itemIcon(gain.item),
      element("b", "item-name", rarityMark(gain.rarity), words.stack(gain)),
      element("small", "gain", words.t(`compare.${why}`)),
      element("span", "verb", words.t("bag.equip"), caps.actionCap("door")),
    );
  }
}
