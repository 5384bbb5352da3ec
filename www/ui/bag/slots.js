// A grid of slots: the bag's, a chest's, or those in which things are worn.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { advice } from "./compare.js";
import { rarityMark } from "./rarity.js";

/** @import { StackInfo } from "../../shell/index.js" */

/**
 * @typedef {object} Slot
 * @property {"bag" | "chest" | "worn"} holder
 * @property {number | string} place From 0; or where a thing is worn.
 * @property {StackInfo | null} stack
 * @property {HTMLButtonElement} element
 * @property {string} [look] All that its picture was made from.
 */

export class SlotGrid {
  /** @type {Slot[]} */
  slots = [];
  #scope;
  #holder;
  #onMade;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {Slot["holder"]} holder
   * @param {(slot: Slot) => void} onMade
   */
  constructor(scope, holder, onMade) {
    this.#scope = scope;
    this.#holder = holder;
    this.#onMade = onMade;
    this.element = labelled(element("div", `slot-grid of-${holder}`), scope.words.t(`bag.${holder}`), "group");
  }

  /**
   * The buttons stay as their stacks change, so that the focus does too.
   * @param {[Slot["place"], StackInfo | null][]} stacks
   * @param {Record<string, StackInfo>} [worn] What they are compared with.
   * @param {(stack: StackInfo) => boolean} [isNew]
   */
  show(stacks, worn, isNew) {
    for (const gone of this.slots.splice(stacks.length)) gone.element.remove();
    const wornLook = JSON.stringify(worn);
    for (const [index, [place, stack]] of stacks.entries()) {
      const slot = this.slots[index] ?? this.#add(place);
      const isUnseen = Boolean(stack && isNew?.(stack));
      const look = stack ? JSON.stringify(stack) + isUnseen + wornLook : "";
      if (look === slot.look) continue;
      Object.assign(slot, { stack, look });
      this.#fill(slot, isUnseen, stack && worn ? advice(this.#scope.items, stack, worn) : undefined);
    }
    this.element.hidden = stacks.length === 0;
  }

  /** @param {Slot["place"]} place */
  #add(place) {
    const made = Object.assign(
      button("item-slot", () => {}),
      { tabIndex: -1 },
    );
    const slot = { holder: this.#holder, place, stack: null, element: made };
    this.slots.push(slot);
    this.element.append(made);
    this.#onMade(slot);
    return slot;
  }

  /**
   * @param {Slot} slot
   * @param {boolean} isNew
   * @param {import("./compare.js").Advice | undefined} why
   */
  #fill({ place, stack, element: made }, isNew, why) {
    const { words, items } = this.#scope;
    const { t } = words;
    const where = typeof place === "string" ? words.slot(place) : "";
    const name = stack ? words.stack(stack) : t("bag.empty");
    const count = stack && stack.count > 1 ? stack.count : 0;
    const label = count ? t("bag.stack", { name, count }) : name;
    const rarity = stack && stack.rarity !== "common" ? t(`rarity.${stack.rarity}`) : "";
    made.ariaLabel = where ? `${where}: ${label}` : label;
    made.ariaDescription = [rarity, isNew && t("bag.new"), why && t(`compare.${why}`)].filter(Boolean).join(t("comma"));
    if (stack) made.dataset.rarity = stack.rarity;
    else delete made.dataset.rarity;
    // An empty place for wearing shows the outline of what goes there.
    const item = stack?.item ?? [...items.values()].find(({ slot }) => slot === place)?.item;
    made.replaceChildren(
      item === undefined ? "" : this.#scope.itemIcon(item),
      stack ? rarityMark(stack.rarity) : "",
      why ? icon("gain") : "",
      isNew ? element("i", "new-mark") : "",
      count ? element("span", "count", count < 10_000 ? String(count) : `${Math.floor(count / 1000)}k`) : "",
      where ? element("small", "", where) : "",
    );
  }
}
