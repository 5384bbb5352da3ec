// The quick bar: a tile and a key for each list of items, which uses the first of them that the hero carries.

import { button, element, labelled, setShare, setText } from "../dom.js";
import { nearestFoe } from "../foes.js";
import { withTip } from "../tip.js";
import { followMouse } from "../view.js";
import { seconds } from "../words.js";
import { itemTip } from "./item-words.js";

/** @import { Command, Game } from "../../shell/index.js" */

export const MOST_LISTS = 4;

/** @type {WeakMap<Game, string[]>} The items that the player has put first, latest first. They outlast the interface. */
const pinsByGame = new WeakMap();

export class QuickItems {
  #scope;
  #send;
  #tiles;
  #mouse;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {readonly (readonly string[])[]} lists Each has its best item first.
   * @param {(command: Command) => void} send
   * @param {() => boolean} [isOn] Whether the keys are its own just now.
   */
  constructor(scope, lists, send, isOn = () => true) {
    this.#scope = scope;
    this.#send = send;
    this.#mouse = followMouse(scope);
    this.#tiles = lists.map((items, index) => this.#makeTile(items, `quick${index + 1}`, isOn));
    const tiles = this.#tiles.map(({ tile }) => tile);
    this.element = labelled(element("div", "quick", ...tiles), scope.words.t("quick.bar"), "group");
    this.element.hidden = true;
    if (lists.some((items) => items.length > 0)) scope.eachTick(() => this.#update());
  }

  /** @param {string} item */
  has(item) {
    return this.#tiles.some(({ items }) => items.includes(item));
  }

  /** @param {string} item Whether it belongs on a tile that has another. */
  canPin(item) {
    return this.#tiles.some((tile) => tile.items.includes(item) && tile.item !== item);
  }

  /** @param {string} item It is used first from now on. */
  pin(item) {
    const { game } = this.#scope;
    pinsByGame.set(game, [...new Set([item, ...(pinsByGame.get(game) ?? [])])]);
    this.#update();
  }

  /**
   * Where an item that does harm should go: to the crosshair or the mouse, or else at the nearest enemy.
   * @param {string} item
   * @returns {{ at?: [number, number, number], target?: number }}
   */
  aim(item) {
    const { game, items } = this.#scope;
    const use = this.#scope.skill(items.get(item)?.skill ?? "");
    if (!use || !(use.damage.length > 0 || use.inflicted)) return {};
    const pixel = game.controls.crosshair ?? this.#mouse();
    if (pixel) return { at: game.pick(pixel).at };
    const foe = nearestFoe(this.#scope);
    return foe ? { at: [foe.x, foe.y, foe.z], target: foe.id } : {};
  }

  /**
   * @param {readonly string[]} items
   * @param {string} action
   * @param {() => boolean} isOn
   */
  #makeTile(items, action, isOn) {
    const scope = this.#scope;
    const { game } = scope;
    const use = () => {
      const { item } = made;
      if (item && game.controls.enabled) this.#send({ type: "use", actor: game.player ?? 0, item, ...this.aim(item) });
    };
    const [emblem, wait, stock] = ["emblem", "wait", "count"].map((name) => element("span", name));
    const tile = button("quick-tile", use, emblem, wait, stock, scope.caps.actionCap(action));
    const made = { items, tile, emblem, wait, stock, item: "" };
    tile.hidden = true;
    withTip(tile, () => {
      const info = scope.items.get(made.item);
      return info ? itemTip(scope, { ...info, affixes: [] }) : [];
    });
    scope.onPress(action, use, { when: () => made.item !== "" && isOn() });
    return made;
  }

  /** A tile comes with the first of its items, and stays when the last is gone. */
  #update() {
    const { game, words, items } = this.#scope;
    const counts = new Map(Object.entries(game.world.inventory(game.player ?? 0)?.counts ?? {}));
    const pins = pinsByGame.get(game) ?? [];
    for (const made of this.#tiles) {
      const { tile, emblem, wait, stock } = made;
      const pinned = pins.filter((item) => made.items.includes(item));
      const item = [...pinned, ...made.items].find((it) => counts.has(it)) ?? made.item;
      if (!item) continue;
      if (!made.item) this.element.hidden = false;
      if (item !== made.item) emblem.replaceChildren(this.#scope.itemIcon(item));
      made.item = item;
      const count = made.items.reduce((sum, it) => sum + (counts.get(it) ?? 0), 0);
      const { cooldown = 0, cooldownLeft = 0 } = this.#scope.skill(items.get(item)?.skill ?? "") ?? {};
      const label = words.t("bag.stack", { name: words.item(item), count: counts.get(item) ?? 0 });
      if (tile.ariaLabel !== label) Object.assign(tile, { hidden: false, ariaLabel: label });
      tile.classList.toggle("spent", count === 0);
      setText(stock, String(count));
      setShare(tile, "--cooling", cooldownLeft / Math.max(cooldown, cooldownLeft));
      setText(wait, cooldownLeft > 0 ? String(Math.ceil(seconds(cooldownLeft))) : "");
    }
  }
}
