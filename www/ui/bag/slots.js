// A grid of slots: the bag's, a chest's, or those in which things are worn.

import { button, element, labelled } from "../dom.js";

/** @import { StackInfo } from "../../shell/index.js" */

/**
 * @typedef {object} Slot
 * @property {"bag" | "chest" | "worn"} holder
 * @property {number | string} place From 0; or where a thing is worn.
 * @property {StackInfo | null} stack
 * @property {HTMLButtonElement} element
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
   */
  show(stacks) {
    for (const gone of this.slots.splice(stacks.length)) gone.element.remove();
    for (const [index, [place, stack]] of stacks.entries()) {
      const slot = this.slots[index] ?? this.#add(place);
      if (!slot.element.ariaLabel || JSON.stringify(stack) !== JSON.stringify(slot.stack)) this.#fill(slot, stack);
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
   * @param {StackInfo | null} stack
   */
  #fill(slot, stack) {
    const { words } = this.#scope;
    const where = typeof slot.place === "string" ? words.slot(slot.place) : "";
    const name = stack ? words.stack(stack) : words.t("bag.empty");
    const count = stack && stack.count > 1 ? stack.count : 0;
    const label = count ? words.t("bag.stack", { name, count }) : name;
    slot.stack = stack;
    slot.element.ariaLabel = where ? `${where}: ${label}` : label;
    slot.element.classList.toggle("has-affixes", Boolean(stack?.affixes.length));
    slot.element.replaceChildren(
      stack ? this.#scope.itemIcon(stack.item) : "",
      count ? element("span", "count", count < 10_000 ? String(count) : `${Math.floor(count / 1000)}k`) : "",
      where ? element("small", "", where) : "",
    );
  }
}
