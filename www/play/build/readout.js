// What lies over the picture while aiming: the plan in words beside the pointer, and marks on the offered slots.

import { element } from "../dom.js";
import { inWords, pieces } from "./words.js";

/** @import { Game, Plan } from "../../shell/index.js" */
/** @import { ToolName } from "./mode.js" */

/** From the pointer to the words, in pixels. */
const GAP = 22;

export class Readout {
  #game;
  #titles;
  #words = element("div", "readout panel build");
  #offers = element("div", "offers build");
  /** @type {Plan | undefined} */
  #shown;

  /**
   * @param {Game} game
   * @param {HTMLElement} parent
   */
  constructor(game, parent) {
    this.#game = game;
    this.#titles = new Map(game.world.pieceKinds().map(({ kind, title }) => [kind, title]));
    parent.append(this.#offers, this.#words);
  }

  /**
   * @param {Plan} plan
   * @param {[number, number] | null} pixel
   * @param {ToolName} tool
   */
  show(plan, pixel, tool) {
    if (plan !== this.#shown) {
      this.#shown = plan;
      this.#words.replaceChildren(...this.#lines(plan, tool));
      this.#offers.replaceChildren(...plan.offers.map(() => element("i")));
    }
    this.#words.hidden = !pixel || !this.#words.hasChildNodes();
    if (pixel) {
      const x = Math.min(pixel[0] + GAP, innerWidth - this.#words.offsetWidth);
      this.#words.style.translate = `${x}px ${pixel[1] + GAP}px`;
    }
    for (const [index, mark] of this.#offers.querySelectorAll("i").entries()) {
      const [x, y] = this.#game.project(plan.offers[index]);
      mark.style.translate = `${x}px ${y}px`;
    }
  }

  /**
   * @param {Plan} plan
   * @param {ToolName} tool
   */
  #lines(plan, tool) {
    const { stability, reason, message, leftOut, falling } = plan;
    const isCounted = this.#game.world.builder(this.#game.player ?? 0)?.materials;
    const [cost, refund] = isCounted ? [inWords(plan.cost), inWords(plan.refund)] : [];
    const lines = [
      ["subject", this.#subject(plan, tool)],
      ["stability", stability !== null && `Stability ${stability}`],
      ["cost", [cost && `Costs ${cost}`, refund && `Gives back ${refund}`].filter(Boolean).join(" · ")],
      ["warning", falling > 0 && `${pieces(falling)} would fall`],
      ["refusal", reason && message],
      ["warning", !reason && leftOut > 0 && `${leftOut} left out: ${message}`],
    ];
    const color = this.#game.builder.stabilityColor(stability ?? 0);
    this.#words.style.setProperty("--stability", color);
    return lines.flatMap(([style, text]) => (text ? [element("p", String(style), text)] : []));
  }

  /**
   * @param {Plan} plan
   * @param {ToolName} tool
   */
  #subject(plan, tool) {
    const pointed = this.#game.world.piece(plan.piece ?? 0);
    const [ghost, built] = [plan.pieces[0], pointed].map((piece) => piece && this.#titles.get(piece.kind));
    if (plan.selection) return `Copy ${pieces(plan.selection.count)}`;
    if (plan.pieces.length > 1) return pieces(plan.pieces.length);
    if (!pointed) return ghost;
    if (tool === "place") return `${ghost} in place of ${built?.toLowerCase()}`;
    if (tool === "upgrade" && ghost) return `${built}: ${pointed.tier} to ${plan.pieces[0].tier}`;
    return `${built}, ${Math.ceil(pointed.hp)} life`;
  }
}
