// The row of things that can be done with the chosen stack.

import { button, element, labelled, setText } from "../dom.js";
import { isTouch } from "../touch.js";
import { isPrecious, ofRarity } from "./rarity.js";

/** @import { Command } from "../../shell/index.js" */
/** @import { Slot } from "./slots.js" */
/** @typedef {"use" | "equip" | "unequip" | "store" | "withdraw" | "pin" | "salvage" | "drop"} Verb */

/**
 * @typedef {object} ActionHost
 * @property {(command: Command) => void} send
 * @property {() => number | undefined} chest The one in reach.
 * @property {import("./finds.js").Finds} finds
 * @property {import("./quick.js").QuickItems} [quick]
 */

/** @type {Verb[]} A stack's main action is the first of these that suits it. */
const MAIN_VERBS = ["equip", "use", "unequip", "store", "withdraw"];
/** @type {Verb[]} */
const VERBS = [...MAIN_VERBS, "pin", "salvage", "drop"];
/** @type {Verb[]} */
const COUNTED = ["store", "withdraw", "drop"];
/** @type {Partial<Record<Verb, string>>} The rest are main actions, which A does. */
const PAD_BUTTONS = { salvage: "Pad2", store: "Pad3", withdraw: "Pad3", drop: "Pad7", pin: "Pad10" };
const COUNT_BUTTON = "Pad6";

export class ActionRow {
  #scope;
  #host;
  #name = element("p");
  #count;
  #counter;
  #buttons;
  #question = Object.assign(element("div", "asking"), { hidden: true, role: "alertdialog" });
  /** @type {{ slot: Slot, look?: string } | undefined} What the question is about. */
  #asked;
  /** @type {Slot | undefined} */
  #slot;
  #shown = "";

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {ActionHost} host
   */
  constructor(scope, host) {
    const { t } = scope.words;
    const cap = (/** @type {string} */ code) => scope.caps.codeCap(code, "for-pad");
    this.#scope = scope;
    this.#host = host;
    this.#count = labelled(Object.assign(element("input"), { type: "number", min: "1" }), t("bag.count"));
    this.#counter = element("span", "counter", cap(COUNT_BUTTON), this.#count);
    this.#buttons = new Map(
      VERBS.map((verb) => [
        verb,
        button("command", () => this.#press(verb), cap(PAD_BUTTONS[verb] ?? "Pad0"), t(`bag.${verb}`)),
      ]),
    );
    const verbs = element("div", "verbs", this.#name, this.#counter, ...this.#buttons.values());
    this.element = element("div", "stack-actions", verbs, this.#question);
  }

  /**
   * @param {Slot} slot
   * @returns {Verb[]}
   */
  verbsFor({ holder, stack }) {
    if (!stack) return [];
    if (holder !== "bag") return [holder === "worn" ? "unequip" : "withdraw"];
    const { slot, usable } = this.#scope.items.get(stack.item) ?? {};
    const [store, pin] = [this.#host.chest(), this.#host.quick?.canPin(stack.item)];
    /** @type {Partial<Record<Verb, unknown>>} */
    const suits = { equip: slot, use: usable, store, pin, salvage: Object.keys(stack.salvage).length, drop: true };
    return VERBS.filter((verb) => suits[verb]);
  }

  /** @param {Slot} slot */
  mainVerb(slot) {
    return this.verbsFor(slot).find((verb) => MAIN_VERBS.includes(verb));
  }

  /**
   * Does nothing if the verb does not suit the stack. It asks before it salvages what is rare.
   * @param {Slot} slot
   * @param {Verb | undefined} type
   * @param {number} [count] By default, the whole stack.
   */
  run(slot, type, count) {
    if (!slot.stack || !type || !this.verbsFor(slot).includes(type)) return;
    const { send, chest, finds, quick } = this.#host;
    const isAgreed = this.#asked?.slot === slot;
    this.dismiss();
    if (type === "salvage" && isPrecious(slot.stack.rarity) && !isAgreed) return this.#ask(slot);
    if (type === "salvage") finds.expectSalvage(slot.stack);
    const actor = this.#scope.game.player ?? 0;
    // With both a name and a place, a late command in a room cannot act on whatever has come to lie there.
    const stack = { actor, item: slot.stack.item, place: Number(slot.place) };
    if (type === "pin") quick?.pin(stack.item);
    else if (type === "unequip") send({ type, actor, slot: String(slot.place) });
    else if (type === "drop") send({ type, ...stack, count });
    else if (type === "use") send({ type, ...stack, ...quick?.aim(stack.item) });
    else if (type === "equip" || type === "salvage") send({ type, ...stack });
    else send({ type, ...stack, count, piece: chest() ?? 0 });
  }

  /** @param {string} code A gamepad's button. */
  pressOnPad(code) {
    const { valueAsNumber: count, max } = this.#count;
    const half = Math.ceil(Number(max) / 2);
    if (code === COUNT_BUTTON) this.#count.value = String(count > half ? half : count > 1 ? 1 : max);
    const verb = this.#slot && this.verbsFor(this.#slot).find((it) => PAD_BUTTONS[it] === code);
    if (verb) this.#press(verb);
  }

  /** Takes back its question, and says whether there was one. */
  dismiss() {
    const asked = this.#asked;
    this.#asked = undefined;
    if (this.#question.matches(":focus-within")) asked?.slot.element.focus({ preventScroll: true });
    this.#question.hidden = true;
    return Boolean(asked);
  }

  /** @param {Slot | undefined} slot */
  show(slot) {
    const [{ words }, stack, verbs] = [this.#scope, slot?.stack, slot ? this.verbsFor(slot) : []];
    const now = JSON.stringify([slot?.holder, slot?.place, stack?.item]);
    if (this.#asked && (this.#asked.slot !== slot || this.#asked.look !== JSON.stringify(stack))) this.dismiss();
    // A count that the player has typed stays while it can be met, and any other follows the stack.
    const { valueAsNumber: typed, max } = this.#count;
    const isKept = now === this.#shown && typed !== Number(max) && !(typed > (stack?.count ?? 0));
    this.#slot = slot;
    this.#shown = now;
    const isOnPad = this.#scope.game.controls.device === "pad";
    const hint = isTouch(this.#scope) ? "bag.hint.touch" : isOnPad ? "bag.hint.pad" : "bag.hint";
    setText(this.#name, stack ? words.stack(stack) : words.t(hint));
    ofRarity(this.#name, stack?.rarity ?? "common").className = stack ? "chosen" : "faint";
    this.#counter.hidden = (stack?.count ?? 0) < 2;
    Object.assign(this.#count, { max: String(stack?.count ?? 1), disabled: isOnPad });
    if (!isKept && this.#count.value !== this.#count.max) this.#count.value = this.#count.max;
    for (const [verb, made] of this.#buttons) made.hidden = !verbs.includes(verb);
  }

  /** @param {Verb} verb */
  #press(verb) {
    const slot = this.#slot;
    if (!slot || (COUNTED.includes(verb) && !this.#count.reportValidity())) return;
    // The button may go with the stack, and the keyboard would be left with nowhere to be.
    if (this.element.matches(":focus-within")) slot.element.focus({ preventScroll: true });
    this.run(slot, verb, this.#count.valueAsNumber || undefined);
  }

  /** @param {Slot} slot Keeping it has the focus. */
  #ask(slot) {
    const { words, caps } = this.#scope;
    const { stack } = slot;
    if (!stack) return;
    const question = words.t("bag.salvage.ask", {
      name: words.stack(stack),
      materials: words.materials(stack.salvage),
    });
    const keep = button("command main", () => this.dismiss(), caps.codeCap("Pad1", "for-pad"), words.t("bag.keep"));
    const agree = button("command", () => {}, caps.codeCap("Pad2", "for-pad"), words.t("bag.salvage"));
    // The second half of a double click is no answer.
    agree.addEventListener("click", ({ detail }) => detail < 2 && this.run(slot, "salvage"));
    this.#asked = { slot, look: JSON.stringify(stack) };
    labelled(this.#question, question).replaceChildren(element("p", "", question), keep, agree);
    this.#question.hidden = false;
    keep.focus({ preventScroll: true });
  }
}
