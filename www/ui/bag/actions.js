// The row of things that can be done with the chosen stack.

import { button, element, labelled, setText } from "../dom.js";
import { isTouch } from "../touch.js";

/** @import { Command } from "../../shell/index.js" */
/** @import { Slot } from "./slots.js" */
/** @typedef {"use" | "equip" | "unequip" | "store" | "withdraw" | "drop"} Verb */

/** @type {Verb[]} A stack's main action is the first of these that suits it, short of dropping. */
const VERBS = ["equip", "use", "unequip", "store", "withdraw", "drop"];
/** @type {Verb[]} */
const COUNTED = ["store", "withdraw", "drop"];

export class ActionRow {
  #scope;
  #host;
  #name = element("p");
  #count;
  #buttons;
  /** @type {Slot | undefined} */
  #slot;
  #shown = "";

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {{ send: (command: Command) => void, chest: () => number | undefined }} host
   */
  constructor(scope, host) {
    const { t } = scope.words;
    this.#scope = scope;
    this.#host = host;
    this.#count = labelled(Object.assign(element("input"), { type: "number", min: "1" }), t("bag.count"));
    const press = (/** @type {Verb} */ verb) => {
      const slot = this.#slot;
      if (!slot || (COUNTED.includes(verb) && !this.#count.reportValidity())) return;
      // The button may go with the stack, and the keyboard would be left with nowhere to be.
      if (this.element.matches(":focus-within")) slot.element.focus({ preventScroll: true });
      this.run(slot, verb, this.#count.valueAsNumber || undefined);
    };
    this.#buttons = new Map(VERBS.map((verb) => [verb, button("command", () => press(verb), t(`bag.${verb}`))]));
    this.element = element("div", "stack-actions", this.#name, this.#count, ...this.#buttons.values());
  }

  /**
   * @param {Slot} slot
   * @returns {Verb[]}
   */
  verbsFor({ holder, stack }) {
    if (!stack) return [];
    if (holder !== "bag") return [holder === "worn" ? "unequip" : "withdraw"];
    const { slot, usable } = this.#scope.items.get(stack.item) ?? {};
    /** @type {Partial<Record<Verb, unknown>>} */
    const suits = { equip: slot, use: usable, store: this.#host.chest(), drop: true };
    return VERBS.filter((verb) => suits[verb]);
  }

  /** @param {Slot} slot */
  mainVerb(slot) {
    return this.verbsFor(slot).find((verb) => verb !== "drop");
  }

  /**
   * Does nothing if the verb does not suit the stack.
   * @param {Slot} slot
   * @param {Verb | undefined} type
   * @param {number} [count] By default, the whole stack.
   */
  run(slot, type, count) {
    if (!slot.stack || !type || !this.verbsFor(slot).includes(type)) return;
    const actor = this.#scope.game.player ?? 0;
    // With both a name and a place, a late command in a room cannot act on whatever has come to lie there.
    const stack = { actor, item: slot.stack.item, place: Number(slot.place) };
    if (type === "unequip") this.#host.send({ type, actor, slot: String(slot.place) });
    else if (type === "drop") this.#host.send({ type, ...stack, count });
    else if (type === "use" || type === "equip") this.#host.send({ type, ...stack });
    else this.#host.send({ type, ...stack, count, piece: this.#host.chest() ?? 0 });
  }

  /** @param {Slot | undefined} slot */
  show(slot) {
    const [{ words }, stack, verbs] = [this.#scope, slot?.stack, slot ? this.verbsFor(slot) : []];
    const now = JSON.stringify([slot?.holder, slot?.place, stack?.item]);
    // A count that the player has typed stays while it can be met, and any other follows the stack.
    const { valueAsNumber: typed, max } = this.#count;
    const isKept = now === this.#shown && typed !== Number(max) && !(typed > (stack?.count ?? 0));
    this.#slot = slot;
    this.#shown = now;
    setText(this.#name, stack ? words.stack(stack) : words.t(isTouch(this.#scope) ? "bag.hint.touch" : "bag.hint"));
    this.#name.className = stack ? "chosen" : "faint";
    Object.assign(this.#count, { hidden: (stack?.count ?? 0) < 2, max: String(stack?.count ?? 1) });
    if (!isKept && this.#count.value !== this.#count.max) this.#count.value = this.#count.max;
    for (const [verb, made] of this.#buttons) made.hidden = !verbs.includes(verb);
  }
}
