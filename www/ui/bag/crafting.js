// The recipes by station, each with what it takes and why it cannot be made, and the jobs that are under way.

import { button, element, labelled, setText } from "../dom.js";
import { Gauge } from "../gauge.js";
import { isTouch } from "../touch.js";
import { seconds } from "../words.js";
import { recipeGroup, recipeRow } from "./recipe-rows.js";

/** @import { Command, InventoryInfo, RecipeInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */

/** What a station lacks is asked again after this many ticks, since it takes a look at every recipe. */
const RECHECK_TICKS = 12;

/** @param {RecipeInfo} info */
const groupOf = ({ station, tier, roofed }) => JSON.stringify([station, tier, roofed]);

export class Crafting {
  #scope;
  #send;
  #rows;
  /** @type {Map<string, ReturnType<typeof recipeGroup>>} */
  #groups = new Map();
  #progress;
  #job = element("span");
  #left = element("span", "faint");
  #queue = element("div", "queue");
  #jobs;
  #queued = "";
  #craft;
  /** @type {string | undefined} A finger cannot hover, so its tap only chooses, and a button crafts. */
  #chosen;
  /** @type {{ tick: number, all: RecipeInfo[] }} */
  #checked = { tick: -Infinity, all: [] };

  /**
   * @param {Scope} scope
   * @param {(command: Command) => void} send
   * @param {(owner: HTMLElement, item: string) => void} onMade Is told of each row, and the item that it makes.
   */
  constructor(scope, send, onMade) {
    const { game, words } = scope;
    this.#scope = scope;
    this.#send = send;
    const kinds = game.world.pieceKinds();
    const titles = new Map(kinds.map((info) => [info.kind, words.piece(info)]));
    const all = game.world.recipes();
    const rows = all.map((info) => recipeRow(scope, info, () => this.#press(info.recipe)));
    const stations = all.map(({ station }) => station);
    const height = (/** @type {RecipeInfo} */ { station, tier }) =>
      kinds.find(({ kind }) => kind === station)?.tiers.findIndex((it) => it.tier === tier) ?? 0;
    /** @type {(a: RecipeInfo, b: RecipeInfo) => number} */
    const byStation = (a, b) => stations.indexOf(a.station) - stations.indexOf(b.station) || height(a) - height(b);
    for (const row of rows.toSorted((a, b) => byStation(a.info, b.info))) {
      const { info } = row;
      const group = this.#groups.get(groupOf(info)) ?? recipeGroup(scope, info, titles.get(info.station ?? ""));
      this.#groups.set(groupOf(info), group);
      group.element.append(row.element);
      onMade(row.element, row.item);
    }
    this.#rows = new Map(rows.map((row) => [row.info.recipe, row]));
    /** The titles of the kinds of piece at which something is made. */
    this.stations = new Map([...titles].filter(([kind]) => stations.includes(kind)));
    this.#progress = new Gauge("bar", words.t("craft.progress"));
    this.#jobs = element("div", "jobs", element("p", "", this.#job, this.#left), this.#progress.element, this.#queue);
    this.#craft = button("command main for-touch", () => this.#make(this.#chosen));
    const list = element("div", "recipes scroll", ...[...this.#groups.values()].map((group) => group.element));
    this.element = labelled(element("div", "crafting", list, this.#craft, this.#jobs), words.t("craft.title"), "group");
  }

  get isEmpty() {
    return this.#rows.size === 0;
  }

  /** @param {string} station Whether nothing can be made at that kind of piece here, for want of a roof. */
  needsRoof(station) {
    const { world, player } = this.#scope.game;
    if (Math.abs(world.tick - this.#checked.tick) >= RECHECK_TICKS) {
      this.#checked = { tick: world.tick, all: world.recipes(player ?? 0) };
    }
    const refusals = this.#checked.all.flatMap((info) => (info.station === station ? [info.stationRefusal] : []));
    return refusals.includes("noRoof") && !refusals.includes(null);
  }

  /** Goes back to the top, with nothing chosen. */
  reset() {
    this.#choose(undefined);
    this.element.firstElementChild?.scrollTo(0, 0);
  }

  /**
   * @param {InventoryInfo} inventory
   * @param {string} [station] Shows only what is made at this kind of piece.
   */
  show({ crafting }, station) {
    const { world, player } = this.#scope.game;
    const all = world.recipes(player ?? 0);
    for (const info of all) this.#rows.get(info.recipe)?.show(info);
    for (const [key, info] of new Map(all.map((it) => [groupOf(it), it]))) this.#groups.get(key)?.show(info);
    for (const group of this.#groups.values()) {
      group.element.hidden = station !== undefined && group.station !== station;
    }
    this.#craft.ariaDisabled = this.#rows.get(this.#chosen ?? "")?.element.ariaDisabled ?? null;
    this.#showJobs(crafting);
  }

  /** @param {string} recipe */
  #press(recipe) {
    if (isTouch(this.#scope)) this.#choose(recipe);
    else this.#make(recipe);
  }

  /** @param {string | undefined} recipe */
  #choose(recipe) {
    const [{ words }, chosen] = [this.#scope, this.#rows.get(recipe ?? "")];
    this.#chosen = recipe;
    for (const row of this.#rows.values()) row.element.classList.toggle("chosen", row === chosen);
    Object.assign(this.#craft, { hidden: !chosen, ariaDisabled: chosen?.element.ariaDisabled ?? null });
    if (chosen) setText(this.#craft, words.t("craft.make", { name: words.recipe(chosen.info) }));
  }

  /** @param {string | undefined} recipe A refused one is sent too, so that the world says why. */
  #make(recipe) {
    if (recipe !== undefined) this.#send({ type: "craft", actor: this.#scope.game.player ?? 0, recipe });
  }

  /** @param {InventoryInfo["crafting"]} jobs */
  #showJobs([first, ...waiting]) {
    const { words } = this.#scope;
    const { info } = this.#rows.get(first?.recipe) ?? {};
    this.#jobs.hidden = !info;
    if (!info) return;
    setText(this.#job, words.t("craft.making", { name: words.recipe(info) }));
    setText(this.#left, words.t("seconds", { seconds: Math.ceil(seconds(first.ticksLeft)) }));
    this.#progress.show(info.ticks - first.ticksLeft, info.ticks);
    const items = waiting.flatMap(({ recipe }) => this.#rows.get(recipe)?.item ?? []);
    if (String(items) !== this.#queued) this.#queue.replaceChildren(...items.map((it) => this.#scope.itemIcon(it)));
    this.#queued = String(items);
  }
}
