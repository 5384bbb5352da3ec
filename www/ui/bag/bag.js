// The bag's panel, with a chest or the recipes beside it. The game goes on while it is open.

import { icon } from "../art/icons.js";
import { button, element, labelled, setText } from "../dom.js";
import { moveFocus } from "../focus.js";
import { shortcut } from "../shortcut.js";
import { isTouch } from "../touch.js";
import { ActionRow } from "./actions.js";
import { Crafting } from "./crafting.js";
import { itemTip } from "./item-words.js";
import { SlotGrid } from "./slots.js";

/** @import { Command, PieceInfo } from "../../shell/index.js" */
/** @import { Slot } from "./slots.js" */

export class Bag {
  #scope;
  #grids;
  #actions;
  #crafting;
  #tabs;
  #side;
  #titles;
  #wearable;
  #load = element("small", "faint");
  #tip = Object.assign(element("div", "tip plate"), { role: "tooltip", hidden: true });
  /** @type {{ owner: HTMLElement, write: () => (Node | string)[] } | undefined} */
  #tipped;
  /** @type {Slot | undefined} */
  #chosen;
  /** @type {number | undefined} The chest or the station that it was opened at. */
  #openedAt;
  /** @type {PieceInfo | undefined} The chest in reach. */
  #chest;
  #prefersRecipes = false;
  /** Whether it took the cursor from a pointer lock, to which it gives it back. */
  #hasFreedCursor = false;

  /**
   * It starts shut.
   * @param {import("../scope.js").Scope} scope
   * @param {(command: Command) => void} send
   */
  constructor(scope, send) {
    const { game, words, items } = scope;
    const { t } = words;
    const grid = (/** @type {Slot["holder"]} */ holder) => new SlotGrid(scope, holder, (slot) => this.#wire(slot));
    this.#scope = scope;
    this.#titles = new Map(game.world.pieceKinds().map((info) => [info.kind, words.piece(info)]));
    this.#wearable = [...new Set([...items.values()].flatMap(({ slot }) => slot ?? []))];
    this.#grids = { bag: grid("bag"), worn: grid("worn"), chest: grid("chest") };
    this.#actions = new ActionRow(scope, { send, chest: () => this.#chest?.id });
    this.#crafting = new Crafting(scope, send, (row, item) =>
      this.#tipOn(row, () => itemTip(scope, { item, name: items.get(item)?.name ?? item, affixes: [] })),
    );
    const tab = (/** @type {boolean} */ isOfRecipes) =>
      button("", () => {
        this.#prefersRecipes = isOfRecipes;
        this.#update();
      });
    this.#tabs = { chest: tab(false), recipes: tab(true) };

    const { bag, worn, chest } = this.#grids;
    const tabs = element("div", "tabs", this.#tabs.chest, this.#tabs.recipes);
    this.#side = element("div", "beside plate", tabs, chest.element, this.#crafting.element);
    const shut = labelled(
      button("shut-bag", () => this.switch(false), icon("cross")),
      t("close"),
    );
    const head = element("header", "", element("h2", "", t("action.bag")), this.#load);
    const own = element("div", "carried plate", head, worn.element, bag.element, this.#actions.element, shut);
    this.element = labelled(element("section", "bag", this.#side, own, this.#tip), t("action.bag"));
    Object.assign(this.element, { hidden: true, tabIndex: -1 });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Shift moves stacks, and must not also make the hero dodge.
    const keepShift = (/** @type {KeyboardEvent} */ event) =>
      this.isOpen && event.key === "Shift" && event.preventDefault();
    addEventListener("keydown", keepShift, { capture: true, signal: scope.signal });

    this.button = shortcut(scope, "bag", icon("bag"), () => this.switch(!this.isOpen));
    Object.assign(this.button, { hidden: items.size === 0, ariaPressed: "false" });
    scope.eachTick(() => this.#update());
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {boolean} isOpen
   * @param {PieceInfo} [piece] The chest or the station to open it at.
   */
  switch(isOpen, piece) {
    if (this.button.hidden) return;
    // A hidden button would keep the focus for a moment, and take the Space that was meant for a jump.
    /** @type {HTMLElement | null} */ (this.element.querySelector(":focus"))?.blur();
    this.element.hidden = !isOpen;
    this.#openedAt = piece?.id;
    this.#prefersRecipes = piece !== undefined && !piece.contents;
    this.#chosen = undefined;
    this.#tipped = undefined;
    this.#update();
    if (this.isOpen) this.element.focus({ preventScroll: true });
    const { controls } = this.#scope.game;
    if (!this.isOpen && this.#hasFreedCursor) controls.lockPointer();
    this.#hasFreedCursor = this.isOpen && (this.#hasFreedCursor || controls.isPointerLocked);
    if (this.isOpen) controls.unlockPointer();
  }

  /** Shuts it, and says whether it was open. */
  back() {
    const wasOpen = this.isOpen;
    this.switch(false);
    return wasOpen;
  }

  /** @type {import("../reach.js").Use} */
  use = (piece) => {
    if (!piece.contents && !this.#crafting.stations.has(piece.kind)) return undefined;
    const isShown = this.isOpen && this.#openedAt === piece.id;
    const verb = this.#scope.words.t(isShown ? "close" : piece.contents ? "door.open" : "craft.prompt");
    return { verb, act: () => this.switch(!isShown, piece) };
  };

  #update() {
    const { game, words } = this.#scope;
    const inventory = this.isOpen ? game.world.inventory(game.player ?? 0) : undefined;
    this.element.hidden = !inventory;
    this.button.ariaPressed = String(this.isOpen);
    if (!inventory) return;
    const { slots, worn } = inventory;
    this.#grids.bag.show([...slots.entries()]);
    this.#grids.worn.show(this.#wearable.map((slot) => [slot, Object.hasOwn(worn, slot) ? worn[slot] : null]));
    setText(this.#load, words.t("bag.load", { used: slots.filter(Boolean).length, slots: slots.length }));
    this.#showSide(inventory);

    const all = Object.values(this.#grids).flatMap((grid) => grid.slots);
    if (this.#chosen && !all.includes(this.#chosen)) this.#chosen = undefined;
    for (const slot of all) {
      // Only one slot is a stop for Tab, so that it leads from there to the actions.
      const [isChosen, isStop] = [slot === this.#chosen, slot === (this.#chosen ?? all[0])];
      if (slot.element.ariaPressed !== String(isChosen)) slot.element.ariaPressed = String(isChosen);
      if (isStop !== (slot.element.tabIndex === 0)) slot.element.tabIndex = isStop ? 0 : -1;
    }
    this.#actions.show(this.#chosen);
    this.#showTip();
  }

  /** @param {import("../../shell/index.js").InventoryInfo} inventory */
  #showSide(inventory) {
    const [{ world, player }, { t }] = [this.#scope.game, this.#scope.words];
    const near = world.piecesInReach(player ?? 0).flatMap((id) => world.piece(id) ?? []);
    const opened = near.find(({ id }) => id === this.#openedAt);
    const station = opened && this.#crafting.stations.has(opened.kind) ? opened.kind : undefined;
    this.#chest = [opened, ...near].find((piece) => piece?.contents);
    const showsRecipes = !this.#crafting.isEmpty && (this.#prefersRecipes || !this.#chest);
    const stored = showsRecipes ? undefined : world.chest(this.#chest?.id ?? 0);
    this.#grids.chest.show([...(stored?.slots ?? []).entries()]);
    this.#crafting.element.hidden = !showsRecipes;
    if (showsRecipes) this.#crafting.show(inventory, station);

    const { chest, recipes } = this.#tabs;
    setText(chest, this.#titles.get(this.#chest?.kind ?? "") ?? "");
    setText(recipes, this.#titles.get(station ?? "") ?? t("craft.title"));
    Object.assign(chest, { hidden: !this.#chest, ariaPressed: String(!showsRecipes) });
    Object.assign(recipes, { hidden: this.#crafting.isEmpty, ariaPressed: String(showsRecipes) });
    this.#side.hidden = chest.hidden && recipes.hidden;
  }

  /** @param {Slot} slot */
  #wire(slot) {
    const [made, actions, { t }] = [slot.element, this.#actions, this.#scope.words];
    const choose = () => {
      this.#chosen = slot;
      this.#update();
    };
    made.addEventListener("focus", choose);
    made.addEventListener("click", ({ shiftKey, detail: clicks }) => {
      choose();
      if (shiftKey) actions.run(slot, slot.holder === "chest" ? "withdraw" : "store");
      // Enter and Space count no clicks.
      else if (clicks % 2 === 0) actions.run(slot, actions.mainVerb(slot));
    });
    // A long press brings this too, from one who is only reading.
    made.addEventListener("contextmenu", () => isTouch(this.#scope) || actions.run(slot, actions.mainVerb(slot)));
    this.#tipOn(made, () => {
      const verb = actions.mainVerb(slot);
      const note =
        verb && !isTouch(this.#scope) ? element("small", "faint", t("bag.shortcut", { action: t(`bag.${verb}`) })) : "";
      return slot.stack ? [...itemTip(this.#scope, slot.stack), note] : [];
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isTyping = event.target instanceof HTMLInputElement;
    if (event.code === "Escape" && isTyping) this.switch(false);
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Delete" && this.#chosen && !event.repeat) this.#actions.run(this.#chosen, "drop");
    if (event.target === this.element && event.code.startsWith("Arrow")) {
      (this.#chosen ?? this.#grids.bag.slots[0] ?? this.#grids.worn.slots[0])?.element.focus();
    } else if (!moveFocus(this.element, event.code)) {
      return;
    }
    // The game's controls pass over a key that has been taken.
    event.preventDefault();
  }

  /**
   * There is one tooltip for all, outside the lists, since they would clip it as they scroll.
   * @param {HTMLElement} owner
   * @param {() => (Node | string)[]} write
   */
  #tipOn(owner, write) {
    const listen = (/** @type {string} */ type, /** @type {boolean} */ isOn) =>
      owner.addEventListener(type, () => {
        if (isOn || this.#tipped?.owner === owner) this.#tipped = isOn ? { owner, write } : undefined;
        this.#showTip();
      });
    for (const type of ["pointerenter", "focus"]) listen(type, true);
    for (const type of ["pointerleave", "blur"]) listen(type, false);
    // A finger leaves as it lifts, which is before its click.
    owner.addEventListener("click", () => {
      if (isTouch(this.#scope)) this.#tipped = { owner, write };
      this.#showTip();
    });
  }

  #showTip() {
    const { owner, write } = this.#tipped ?? {};
    const lines = owner?.offsetParent && write ? write() : [];
    this.#tip.hidden = lines.length === 0;
    this.#tip.replaceChildren(...lines);
    if (!owner || this.#tip.hidden) return;
    const [inner, outer] = [owner.getBoundingClientRect(), this.element.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = this.#tip;
    const left = Math.min(inner.left - outer.left + (inner.width - width) / 2, outer.width - width);
    const top = (inner.top > height ? inner.top - height : inner.bottom) - outer.top;
    this.#tip.style.translate = `${Math.round(Math.max(0, left))}px ${Math.round(top)}px`;
  }
}
