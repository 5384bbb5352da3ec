// The bag's panel, with a chest or the recipes beside it. The game goes on while it is open.

import { icon } from "../art/icons.js";
import { button, element, labelled, setText } from "../dom.js";
import { focusables, moveFocus } from "../focus.js";
import { shortcut } from "../shortcut.js";
import { ActionRow } from "./actions.js";
import { Bulk } from "./bulk.js";
import { Crafting } from "./crafting.js";
import { lendGamepad } from "./gamepad.js";
import { itemTip, previewTip } from "./item-words.js";
import { SlotGrid } from "./slots.js";
import { BagTips } from "./tips.js";

/** @import { InventoryInfo, PieceInfo } from "../../shell/index.js" */
/** @import { Slot } from "./slots.js" */

/** A chest with more slots than this has a wider panel. */
const SMALL_CHEST = 36;

export class Bag {
  #scope;
  #finds;
  #grids;
  #actions;
  #bulk;
  #crafting;
  #tips;
  #tabs;
  #side;
  #titles;
  #wearable;
  #load = element("small");
  /** @type {InventoryInfo["worn"]} */
  #worn = {};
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
   * @param {Omit<import("./actions.js").ActionHost, "chest"> & { padButton?: string }} host `padButton` opens it,
   *   unless the game's controls have that button.
   */
  constructor(scope, { padButton, ...given }) {
    const { game, words, items, caps } = scope;
    const { t } = words;
    const grid = (/** @type {Slot["holder"]} */ holder) => new SlotGrid(scope, holder, (slot) => this.#wire(slot));
    const host = { ...given, chest: () => this.#chest?.id };
    this.#scope = scope;
    this.#finds = host.finds;
    this.#titles = new Map(game.world.pieceKinds().map((info) => [info.kind, words.piece(info)]));
    // A maker's game has no use for the built-in items' slots, until one of those items turns up in it.
    const ownItems = [...items.values()].filter(({ builtIn }) => !builtIn || game.world.mode());
    this.#wearable = new Set(ownItems.flatMap(({ slot }) => slot ?? []));
    this.#grids = { bag: grid("bag"), worn: grid("worn"), chest: grid("chest") };
    this.#actions = new ActionRow(scope, host);
    this.#bulk = new Bulk(scope, host);
    this.#tips = new BagTips(scope);
    this.#tips.add(this.#bulk.store, () => [t("bag.storeAll.about")]);
    this.#tips.add(this.#bulk.salvage, () => [t("bag.salvageAll.about")]);
    this.#crafting = new Crafting(scope, host.send, (row, item) => {
      const info = items.get(item);
      if (info) this.#tips.add(row, () => previewTip(scope, info, this.#worn));
    });
    const tab = (/** @type {boolean} */ isOfRecipes) => button("", () => this.#turnTo(isOfRecipes));
    this.#tabs = { chest: tab(false), recipes: tab(true) };

    const { bag, worn, chest } = this.#grids;
    for (const { element: list } of [bag, chest]) list.classList.add("scroll");
    const cap = (/** @type {string} */ code) => caps.codeCap(code, "for-pad");
    const tabs = element("div", "tabs", cap("Pad4"), this.#tabs.chest, this.#tabs.recipes, cap("Pad5"));
    this.#side = element("div", "beside plate", tabs, chest.element, this.#bulk.chestRow, this.#crafting.element);
    const shut = labelled(
      button("shut-bag", () => this.switch(false), cap("Pad1"), icon("cross")),
      t("close"),
    );
    const head = element("header", "", element("h2", "", t("action.bag")), this.#load, this.#bulk.salvage);
    const own = element("div", "carried plate", head, worn.element, bag.element, this.#actions.element, shut);
    this.element = labelled(element("section", "bag", this.#side, own, this.#tips.element), t("action.bag"));
    Object.assign(this.element, { hidden: true, tabIndex: -1 });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Shift moves stacks, and must not also make the hero dodge.
    const keepShift = (/** @type {KeyboardEvent} */ event) =>
      this.isOpen && event.key === "Shift" && event.preventDefault();
    addEventListener("keydown", keepShift, { capture: true, signal: scope.signal });

    this.button = shortcut(scope, "bag", icon("bag"), () => this.switch(!this.isOpen));
    Object.assign(this.button, { hidden: items.size === 0, ariaPressed: "false" });
    /** Says whether the gamepad is the bag's, and not the hero's. */
    this.hasPad = lendGamepad(scope, {
      isOpen: () => this.isOpen,
      press: (code) => this.#onPad(code),
      pressWhileShut: (code) => code === padButton && !game.controls.bindings[code] && this.switch(true),
    });
    scope.eachTick(
      () => this.#update(),
      () => game.controls.device,
    );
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
    this.#actions.dismiss();
    this.#bulk.disarm();
    // A hidden button would keep the focus for a moment, and take the Space that was meant for a jump.
    this.#focused?.blur();
    if (this.isOpen && !isOpen) this.#finds.see();
    this.element.hidden = !isOpen;
    this.#openedAt = piece?.id;
    this.#prefersRecipes = piece !== undefined && !piece.contents;
    this.#chosen = undefined;
    this.#tips.hide();
    this.#update();
    this.#crafting.reset();
    if (this.isOpen) this.element.focus({ preventScroll: true });
    if (this.hasPad()) this.#focusFirst(piece !== undefined);
    const { controls } = this.#scope.game;
    if (!this.isOpen && this.#hasFreedCursor) controls.lockPointer();
    this.#hasFreedCursor = this.isOpen && (this.#hasFreedCursor || controls.isPointerLocked);
    if (this.isOpen) controls.unlockPointer();
  }

  /** Takes back its question, or else shuts it, and says whether it was open. */
  back() {
    const wasOpen = this.isOpen;
    if (!this.#actions.dismiss()) this.switch(false);
    return wasOpen;
  }

  /** @type {import("../reach.js").Use} */
  use = (piece) => {
    if (!piece.contents && !this.#crafting.stations.has(piece.kind)) return undefined;
    const { t } = this.#scope.words;
    const isShown = this.isOpen && this.#openedAt === piece.id;
    const verb = t(isShown ? "close" : piece.contents ? "door.open" : "craft.prompt");
    const note = !piece.contents && this.#crafting.needsRoof(piece.kind) ? t("craft.roofless") : undefined;
    return { verb, note, act: () => this.switch(!isShown, piece) };
  };

  get #focused() {
    return /** @type {HTMLElement | null} */ (this.element.querySelector(":focus"));
  }

  #update() {
    const { game, words } = this.#scope;
    const inventory = this.isOpen ? game.world.inventory(game.player ?? 0) : undefined;
    this.element.hidden = !inventory;
    this.button.ariaPressed = String(this.isOpen);
    this.button.classList.toggle("has-new", this.#finds.hasUnseen);
    if (!inventory) return;
    const { slots, worn } = inventory;
    this.#worn = worn;
    // A maker's page has no such mark of its own.
    this.element.dataset.device = game.controls.device === "pad" ? "pad" : "";
    this.#grids.bag.show([...slots.entries()], worn, (stack) => this.#finds.isNew(stack));
    for (const stack of [...slots, ...Object.values(worn)]) {
      const slot = stack && this.#scope.items.get(stack.item)?.slot;
      if (slot) this.#wearable.add(slot);
    }
    this.#grids.worn.show([...this.#wearable].map((slot) => [slot, Object.hasOwn(worn, slot) ? worn[slot] : null]));
    setText(this.#load, words.t("bag.load", { used: slots.filter(Boolean).length, slots: slots.length }));
    this.#load.className = slots.every(Boolean) ? "hindrance" : "faint";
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
    const { salvage, store } = this.#bulk;
    const sides = [this.#crafting.element.hidden, salvage.hidden, store.ariaDisabled, game.controls.device];
    this.#tips.update(sides + all.map(({ look }) => look).join());
  }

  /** @param {InventoryInfo} inventory */
  #showSide(inventory) {
    const [{ world, player }, { t }] = [this.#scope.game, this.#scope.words];
    const near = world.piecesInReach(player ?? 0).flatMap((id) => world.piece(id) ?? []);
    const opened = near.find(({ id }) => id === this.#openedAt);
    const station = opened && this.#crafting.stations.has(opened.kind) ? opened.kind : undefined;
    this.#chest = [opened, ...near].find((piece) => piece?.contents);
    const showsRecipes = !this.#crafting.isEmpty && (this.#prefersRecipes || !this.#chest);
    const stored = showsRecipes ? undefined : world.chest(this.#chest?.id ?? 0)?.slots;
    this.#grids.chest.show([...(stored ?? []).entries()], inventory.worn);
    this.#bulk.show(inventory, stored);
    this.#crafting.element.hidden = !showsRecipes;
    if (showsRecipes) this.#crafting.show(inventory, station);

    const { chest, recipes } = this.#tabs;
    setText(chest, this.#titles.get(this.#chest?.kind ?? "") ?? "");
    setText(recipes, this.#titles.get(station ?? "") ?? t("craft.title"));
    Object.assign(chest, { hidden: !this.#chest, ariaPressed: String(!showsRecipes) });
    Object.assign(recipes, { hidden: this.#crafting.isEmpty, ariaPressed: String(showsRecipes) });
    this.#side.hidden = chest.hidden && recipes.hidden;
    this.#side.classList.toggle("wide", (stored?.length ?? 0) > SMALL_CHEST);
  }

  /** @param {boolean} isOfRecipes */
  #turnTo(isOfRecipes) {
    this.#prefersRecipes = isOfRecipes;
    this.#tips.hide();
    this.#update();
  }

  /** @param {Slot} slot */
  #wire(slot) {
    const [made, actions, scope] = [slot.element, this.#actions, this.#scope];
    const { t } = scope.words;
    const choose = () => {
      this.#chosen = slot;
      this.#update();
    };
    const isByKeys = () => scope.game.controls.device === "keys";
    made.addEventListener("focus", choose);
    made.addEventListener("click", ({ shiftKey, detail: clicks }) => {
      choose();
      if (shiftKey) actions.run(slot, slot.holder === "chest" ? "withdraw" : "store");
      // Enter and Space count no clicks.
      else if (clicks % 2 === 0) actions.run(slot, actions.mainVerb(slot));
    });
    // A long press brings this too, from one who is only reading.
    made.addEventListener("contextmenu", () => isByKeys() && actions.run(slot, actions.mainVerb(slot)));
    const write = () => {
      const verb = actions.mainVerb(slot);
      const note = verb && isByKeys() ? element("small", "faint", t("bag.shortcut", { action: t(`bag.${verb}`) })) : "";
      return slot.stack ? [...itemTip(scope, slot.stack, slot.holder === "worn" ? undefined : this.#worn), note] : [];
    };
    this.#tips.add(made, write, () => slot.stack && this.#finds.see(slot.stack));
  }

  /** @param {boolean} [isBeside] Starts in the chest or the recipes, and otherwise at what is new. */
  #focusFirst(isBeside) {
    const { bag, worn, chest } = this.#grids;
    const recipes = focusables(this.#crafting.element).map((node) => ({ node, top: node.getBoundingClientRect().top }));
    const beside = chest.slots[0]?.element ?? recipes.sort((a, b) => a.top - b.top)[0]?.node;
    const fresh = bag.slots.find(({ stack }) => stack && this.#finds.isNew(stack));
    ((isBeside && beside) || (this.#chosen ?? fresh ?? bag.slots[0] ?? worn.slots[0])?.element)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isTyping = event.target instanceof HTMLInputElement;
    const isAsking = event.target instanceof Element && event.target.closest(".asking");
    // A maker's page leaves every key to a field or a question.
    if (event.code === "Escape" && (isTyping || isAsking) && !event.defaultPrevented) this.back();
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Delete" && this.#chosen && !event.repeat) {
      this.#actions.run(this.#chosen, event.shiftKey ? "salvage" : "drop");
    }
    if (event.target === this.element && event.code.startsWith("Arrow")) this.#focusFirst();
    else if (!moveFocus(this.element, event.code)) return;
    // The game's controls pass over a key that has been taken.
    event.preventDefault();
  }

  /** @param {string} code */
  #onPad(code) {
    const focused = focusables(this.element).find((node) => node === this.#focused);
    if (code === "Pad1") this.back();
    else if (code === "Pad8" || code === "Pad9") this.switch(false);
    else if (code === "Pad4" || code === "Pad5") this.#turnOnPad();
    else if (!focused) this.#focusFirst();
    else if (code === "Pad0") focused.click();
    else if (!moveFocus(this.element, code) && !this.#crafting.element.contains(focused))
      this.#actions.pressOnPad(code);
  }

  /** The shoulders go round the bag, the chest and the recipes. */
  #turnOnPad() {
    const isBeside = this.#side.contains(this.#focused);
    const isOnChest = isBeside && !this.#grids.chest.element.hidden && !this.#crafting.isEmpty;
    if (isOnChest || !isBeside) this.#turnTo(isOnChest);
    if (this.#chosen?.holder === "chest") this.#chosen = undefined;
    this.#focusFirst(isOnChest || !isBeside);
  }
}
