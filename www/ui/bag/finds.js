// Follows what comes into the bag: which stack each gain is, and which stacks the player has yet to look at.

/** @import { Game, StackInfo } from "../../shell/index.js" */
/** @typedef {Pick<StackInfo, "item" | "affixes" | "rarity" | "count">} Gain */

/** @type {WeakMap<Game, Set<string>>} It outlasts the interface, which is drawn afresh on each level. */
const unseenByGame = new WeakMap();

/** @param {Pick<StackInfo, "item" | "affixes">} stack Stacks with the same key differ only in count. */
export function keyOf({ item, affixes }) {
  return JSON.stringify([item, affixes]);
}

export class Finds {
  #scope;
  #unseen;
  /** @type {Set<string>} All that has been carried. */
  #known = new Set();
  /** @type {((gain: Gain) => void)[]} */
  #listeners = [];
  /** @type {StackInfo[]} The event of a salvage does not say what it gave. */
  #salvaging = [];

  /** @param {import("../scope.js").Scope} scope */
  constructor(scope) {
    const { game } = scope;
    this.#scope = scope;
    this.#unseen = unseenByGame.get(game) ?? new Set();
    unseenByGame.set(game, this.#unseen);
    const know = () => {
      for (const stack of this.#carried()) this.#known.add(keyOf(stack));
    };
    know();
    scope.on("withdrawn", know);
    for (const type of /** @type {const} */ (["pickedUp", "harvested", "given"])) {
      scope.on(type, (event) => event.actor === game.player && this.#add(event));
    }
    scope.on("crafted", ({ actor, recipe }) => {
      if (actor === game.player) this.#addAll(game.world.recipes().find((info) => info.recipe === recipe)?.makes);
    });
    scope.on("salvaged", ({ actor, item }) => {
      const index = actor === game.player ? this.#salvaging.findIndex((stack) => stack.item === item) : -1;
      this.#addAll(this.#salvaging.splice(0, index + 1).at(-1)?.salvage);
    });
  }

  get hasUnseen() {
    return this.#unseen.size > 0;
  }

  /** @param {(gain: Gain) => void} listener */
  onGain(listener) {
    this.#listeners.push(listener);
  }

  /** @param {StackInfo} stack */
  isNew(stack) {
    return this.#unseen.has(keyOf(stack));
  }

  /** @param {Gain} [stack] By default, all. */
  see(stack) {
    if (stack) this.#unseen.delete(keyOf(stack));
    else this.#unseen.clear();
  }

  /** @param {StackInfo} stack */
  expectSalvage(stack) {
    this.#salvaging.push(stack);
  }

  #carried() {
    const { world, player } = this.#scope.game;
    const { slots = [], worn = {} } = world.inventory(player ?? 0) ?? {};
    return [...Object.values(worn), ...slots].filter((stack) => stack !== null);
  }

  /** @param {Record<string, number>} counts */
  #addAll(counts = {}) {
    for (const [item, count] of Object.entries(counts)) this.#add({ item, count });
  }

  /** @param {{ item: string, count: number, rarity?: StackInfo["rarity"] }} event */
  #add({ item, count, rarity }) {
    const info = this.#scope.items.get(item);
    const like = this.#carried().filter((stack) => stack.item === item && stack.rarity === (rarity ?? stack.rarity));
    const strange = like.filter((stack) => !this.#known.has(keyOf(stack)));
    // One event may bring several, each with affixes of its own.
    const stacks = info?.slot ? strange.slice(0, count) : strange.slice(0, 1);
    for (const stack of stacks) {
      this.#known.add(keyOf(stack));
      if (info?.slot || info?.usable) this.#unseen.add(keyOf(stack));
    }
    const one = stacks[0] ?? like.at(-1) ?? { item, affixes: [], rarity: rarity ?? info?.rarity ?? "common" };
    const gains = stacks.length > 1 ? stacks : [{ ...one, count }];
    for (const gain of gains) for (const listener of this.#listeners) listener(gain);
  }
}
