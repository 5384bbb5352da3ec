// The recipes, each with what it takes and why it cannot be made, and the jobs that are under way.

import { button, element, labelled, setText } from "../dom.js";
import { Gauge } from "../gauge.js";
import { seconds } from "../words.js";

/** @import { Command, InventoryInfo, RecipeInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */

export class Crafting {
  #scope;
  #rows;
  #progress;
  #job = element("span");
  #left = element("span", "faint");
  #queue = element("div", "queue");
  #jobs;
  #queued = "";

  /**
   * @param {Scope} scope
   * @param {(command: Command) => void} send
   * @param {(owner: HTMLElement, item: string) => void} onMade Is told of each row, and the item that it makes.
   */
  constructor(scope, send, onMade) {
    const { game, words } = scope;
    this.#scope = scope;
    const titles = new Map(game.world.pieceKinds().map((info) => [info.kind, words.piece(info)]));
    const rows = game.world.recipes().map((info) => {
      // A refused one is sent too, so that the world says why.
      const craft = () => send({ type: "craft", actor: game.player ?? 0, recipe: info.recipe });
      return recipeRow(scope, info, titles.get(info.station ?? ""), craft);
    });
    for (const row of rows) onMade(row.element, row.item);
    this.#rows = new Map(rows.map((row) => [row.info.recipe, row]));
    /** The titles of the kinds of piece at which something is made. */
    this.stations = new Map([...titles].filter(([kind]) => rows.some(({ info }) => info.station === kind)));
    this.#progress = new Gauge("bar", words.t("craft.progress"));
    this.#jobs = element("div", "jobs", element("p", "", this.#job, this.#left), this.#progress.element, this.#queue);
    const list = element("div", "recipes", ...rows.map((row) => row.element));
    this.element = labelled(element("div", "crafting", list, this.#jobs), words.t("craft.title"), "group");
  }

  get isEmpty() {
    return this.#rows.size === 0;
  }

  /**
   * @param {InventoryInfo} inventory
   * @param {string} [station] Shows only what is made at this kind of piece.
   */
  show({ slots, crafting }, station) {
    const { world, player } = this.#scope.game;
    /** @type {Map<string, number>} What is worn cannot be spent. */
    const held = new Map();
    for (const stack of slots) if (stack) held.set(stack.item, (held.get(stack.item) ?? 0) + stack.count);
    for (const { recipe, refusal } of world.recipes(player ?? 0)) {
      const row = this.#rows.get(recipe);
      if (!row) continue;
      row.element.hidden = station !== undefined && row.info.station !== station;
      row.show(held, refusal);
    }
    this.#showJobs(crafting);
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

/**
 * @param {Scope} scope
 * @param {RecipeInfo} info
 * @param {string | undefined} station Its title.
 * @param {() => void} craft
 */
function recipeRow(scope, info, station, craft) {
  const { words } = scope;
  const { t } = words;
  const [[item, count] = [info.recipe, 1]] = Object.entries(info.makes);
  const name = count > 1 ? t("bag.stack", { name: words.recipe(info), count }) : words.recipe(info);
  const costs = Object.entries(info.takes).map(([taken, needed]) => {
    const figure = element("span");
    const chip = element("span", "", scope.itemIcon(taken), figure, element("span", "", words.material(taken)));
    return { taken, needed, figure, chip };
  });
  const time = info.ticks > 0 ? t("seconds", { seconds: Number(seconds(info.ticks).toFixed(1)) }) : "";
  const [takes, note] = [element("span", "takes", ...costs.map(({ chip }) => chip)), element("small")];
  const made = button("recipe", craft, scope.itemIcon(item), element("b", "", name), takes, note);
  /** @type {(held: Map<string, number>, refusal: string | null) => void} */
  const show = (held, refusal) => {
    for (const { taken, needed, figure, chip } of costs) {
      const have = held.get(taken) ?? 0;
      setText(figure, have < needed ? `${have}/${needed}` : String(needed));
      chip.classList.toggle("lacking", have < needed);
    }
    // What is lacking shows in the costs.
    const why = words.has(`craft.${refusal}`) ? t(`craft.${refusal}`, { station: station ?? "" }) : "";
    setText(note, why || [station, time].filter(Boolean).join(" · "));
    note.className = why ? "hindrance" : "faint";
    made.ariaDisabled = String(Boolean(refusal));
  };
  return { info, item, element: made, show };
}
