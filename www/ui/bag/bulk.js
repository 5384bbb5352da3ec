// The buttons that act on many stacks at once.

import { buildingMaterials } from "../content.js";
import { button, element, setText } from "../dom.js";
import { advice } from "./compare.js";
import { keyOf } from "./finds.js";

/** @import { InventoryInfo, StackInfo } from "../../shell/index.js" */
/** @typedef {{ stack: StackInfo, place: number }} Held */

export class Bulk {
  #scope;
  #host;
  #materials;
  /** @type {string | undefined} The magic gear that the player has been asked about. */
  #armedFor;
  /** @type {{ carried: InventoryInfo["slots"], stored: InventoryInfo["slots"], worn: InventoryInfo["worn"] }} */
  #now = { carried: [], stored: [], worn: {} };

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("./actions.js").ActionHost} host
   */
  constructor(scope, host) {
    const { t } = scope.words;
    this.#scope = scope;
    this.#host = host;
    this.#materials = buildingMaterials(scope.game.world.pieceKinds());
    this.salvage = button("command bulk", () => {});
    // The second half of a double click is no answer.
    this.salvage.addEventListener("click", ({ detail }) => detail < 2 && this.#salvageAll());
    this.take = button("command bulk", () => this.#move("withdraw"), t("bag.withdrawAll"));
    this.store = button("command bulk", () => this.#move("store"), t("bag.storeAll"));
    this.chestRow = element("div", "bulk-row", this.take, this.store);
  }

  /**
   * @param {InventoryInfo} inventory
   * @param {InventoryInfo["slots"] | undefined} stored
   */
  show({ slots, worn }, stored) {
    this.#now = { carried: slots, stored: stored ?? [], worn };
    this.#showSalvage();
    this.chestRow.hidden = !stored;
    // They are not truly disabled, which would lose the focus.
    this.take.ariaDisabled = String(!stored?.some(Boolean));
    this.store.ariaDisabled = String(this.#spare().length === 0);
  }

  disarm() {
    this.#armedFor = undefined;
  }

  #showSalvage() {
    const junk = this.#junk();
    const count = junk.reduce((sum, { stack }) => sum + stack.count, 0);
    const isArmed = this.#armedFor === JSON.stringify(junk);
    const key = `bag.salvageAll.${isArmed ? "ask" : junk[0]?.stack.rarity}`;
    setText(this.salvage, count > 0 ? this.#scope.words.t(key, { count }) : "");
    this.salvage.classList.toggle("main", isArmed);
    this.salvage.hidden = count === 0;
  }

  /** The common gear or else the magic, short of what the hero would do well to wear. */
  #junk() {
    const { items } = this.#scope;
    const gear = held(this.#now.carried).filter(
      ({ stack }) =>
        items.get(stack.item)?.slot && Object.keys(stack.salvage).length > 0 && !advice(items, stack, this.#now.worn),
    );
    const [common, magic] = ["common", "magic"].map((rarity) => gear.filter(({ stack }) => stack.rarity === rarity));
    return common.length > 0 ? common : magic;
  }

  /** A hero who has stored everything can still build, and drink. */
  #spare() {
    const isNeeded = (/** @type {string} */ item) => this.#materials.includes(item) || this.#host.quick?.has(item);
    return held(this.#now.carried).filter(({ stack }) => !isNeeded(stack.item));
  }

  /** Magic gear takes a second press. */
  #salvageAll() {
    const [actor, junk] = [this.#scope.game.player ?? 0, this.#junk()];
    const isAgreed = junk[0]?.stack.rarity === "common" || this.#armedFor === JSON.stringify(junk);
    this.#armedFor = isAgreed ? undefined : JSON.stringify(junk);
    this.#showSalvage();
    for (const { stack, place } of isAgreed ? junk : []) {
      for (let left = stack.count; left > 0; left--) {
        this.#host.finds.expectSalvage(stack);
        this.#host.send({ type: "salvage", actor, item: stack.item, place });
      }
    }
  }

  /** @param {"store" | "withdraw"} type Of those that will not fit, only one is sent, so that the world says why once. */
  #move(type) {
    const { carried, stored } = this.#now;
    const [from, to] = type === "store" ? [this.#spare(), stored] : [held(stored), carried];
    const [actor, piece] = [this.#scope.game.player ?? 0, this.#host.chest() ?? 0];
    const fits = roomIn(to, this.#scope.items);
    const left = from.filter(({ stack }) => !fits(stack));
    for (const { stack, place } of [...from.filter((it) => !left.includes(it)), ...left.slice(0, 1)]) {
      this.#host.send({ type, actor, piece, item: stack.item, place });
    }
  }
}

/**
 * @param {InventoryInfo["slots"]} slots
 * @returns {Held[]}
 */
function held(slots) {
  return slots.flatMap((stack, place) => (stack ? [{ stack, place }] : []));
}

/**
 * Gives a function that says whether one more stack fits, and counts it in if it does.
 * @param {InventoryInfo["slots"]} slots
 * @param {import("../scope.js").Scope["items"]} items
 */
function roomIn(slots, items) {
  const most = (/** @type {StackInfo} */ { item }) => items.get(item)?.stack ?? 2 ** 32;
  /** @type {Map<string, number>} */
  const spare = new Map();
  const spareFor = (/** @type {StackInfo} */ stack) => spare.get(keyOf(stack)) ?? 0;
  for (const { stack } of held(slots)) spare.set(keyOf(stack), spareFor(stack) + most(stack) - stack.count);
  let empty = slots.length - held(slots).length;
  return (/** @type {StackInfo} */ stack) => {
    const needed = stack.count > spareFor(stack) ? 1 : 0;
    if (needed > empty) return false;
    empty -= needed;
    spare.set(keyOf(stack), spareFor(stack) + needed * most(stack) - stack.count);
    return true;
  };
}
