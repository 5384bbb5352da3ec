// What lies over the picture while aiming: the plan in words beside the pointer, and marks on the offered slots.

import { element } from "../dom.js";

/** @import { Plan } from "../../shell/index.js" */

/** From the pointer to the words, in pixels. */
const GAP = 22;
/** A finger is under the pointer, so the words go above it, and this far aside. */
const TOUCH_GAP = 48;
/** From a crosshair, as a share of the canvas's height, since a near ghost is large. */
const CROSSHAIR_GAP = 0.18;
/** The share of the canvas's height that the words may come down to. */
const LOWEST = 0.68;

/**
 * A line on what a kind of piece is for, if the translator has one.
 * @param {import("../words.js").Words} words
 * @param {string} kind
 */
export function aboutPiece(words, kind) {
  return words.has(`pieces.${kind}.about`) ? words.t(`pieces.${kind}.about`) : "";
}

export class Readout {
  #game;
  #words;
  #titles;
  /** The kinds whose use cannot be told from their looks. */
  #explained;
  #label = element("div", "readout plate build");
  #offers = element("div", "offers build");
  #cursor = element("i", "cursor build");
  /** @type {Plan | string | undefined} */
  #shown;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {HTMLElement} parent
   */
  constructor({ game, words }, parent) {
    this.#words = words;
    this.#game = game;
    const kinds = game.world.pieceKinds();
    this.#titles = new Map(kinds.map((info) => [info.kind, words.piece(info)]));
    this.#explained = new Set(kinds.flatMap(({ kind, group, actor }) => (actor || group === "defences" ? [kind] : [])));
    parent.append(this.#offers, this.#label, this.#cursor);
  }

  /**
   * @param {Plan} plan
   * @param {[number, number] | null} pixel
   * @param {string} tool
   * @param {string} [words] What to say in the plan's place.
   */
  show(plan, pixel, tool, words) {
    if ((words ?? plan) !== this.#shown) {
      this.#shown = words ?? plan;
      this.#label.replaceChildren(
        ...(words === undefined ? this.#lines(plan, tool) : [element("p", "subject", words)]),
      );
    }
    if (plan.offers.length !== this.#offers.childElementCount)
      this.#offers.replaceChildren(...plan.offers.map(() => element("i")));
    this.#label.hidden = !pixel || !this.#label.hasChildNodes();
    const hasCrosshair = Boolean(this.#game.controls.crosshair);
    this.#cursor.hidden = hasCrosshair;
    if (pixel) {
      this.#cursor.style.translate = `${pixel[0]}px ${pixel[1]}px`;
      const x = Math.min(
        pixel[0] + (hasCrosshair ? CROSSHAIR_GAP * this.#game.canvas.clientHeight : GAP),
        this.#game.canvas.clientWidth - this.#label.offsetWidth,
      );
      const [left, top] = this.#game.controls.device === "touch" ? this.#offFinger(pixel) : [x, this.#topFor(pixel[1])];
      this.#label.style.translate = `${left}px ${top}px`;
    }
    for (const [index, mark] of this.#offers.querySelectorAll("i").entries()) {
      const [x, y] = this.#game.project(plan.offers[index]);
      mark.style.translate = `${x}px ${y}px`;
    }
  }

  /** @param {number} y The words go over the pointer where, under it, they would meet the piece bar and its lines. */
  #topFor(y) {
    const { offsetHeight: height } = this.#label;
    return y + GAP + height > LOWEST * this.#game.canvas.clientHeight ? y - GAP - height : y + GAP;
  }

  /** @param {[number, number]} pixel */
  #offFinger([x, y]) {
    const { offsetWidth: width, offsetHeight: height } = this.#label;
    const isRoomAtRight = x + TOUCH_GAP + width <= this.#game.canvas.clientWidth;
    return [Math.max(0, isRoomAtRight ? x + TOUCH_GAP : x - TOUCH_GAP - width), Math.max(0, y - height)];
  }

  /**
   * @param {Plan} plan
   * @param {string} tool
   */
  #lines(plan, tool) {
    const { t } = this.#words;
    const { stability, reason, leftOut, falling } = plan;
    const isCounted = this.#game.world.builder(this.#game.player ?? 0)?.materials;
    const [cost, refund] = isCounted ? [this.#words.materials(plan.cost), this.#words.materials(plan.refund)] : [];
    const kind = tool === "place" ? plan.ghosts[0]?.kind : undefined;
    const lines = [
      ["subject", this.#subject(plan, tool)],
      ["about", kind && this.#explained.has(kind) && aboutPiece(this.#words, kind)],
      ["stability", stability !== null && t("build.stability", { stability })],
      [
        "cost",
        [cost && t("build.costs", { materials: cost }), refund && t("build.refunds", { materials: refund })]
          .filter(Boolean)
          .join(" · "),
      ],
      ["warning", falling > 0 && t("build.falling", { count: falling })],
      ["refusal", reason && this.#words.refusal(plan)],
      ["warning", !reason && leftOut > 0 && t("build.leftOut", { count: leftOut, why: this.#words.refusal(plan) })],
    ];
    const color = this.#game.builder.stabilityColor(stability ?? 0);
    this.#label.style.setProperty("--stability", color);
    return lines.flatMap(([style, text]) => (text ? [element("p", String(style), text)] : []));
  }

  /**
   * @param {Plan} plan
   * @param {string} tool
   */
  #subject(plan, tool) {
    const { t } = this.#words;
    const pointed = this.#game.world.piece(plan.piece ?? 0);
    const [ghost, built] = [plan.pieces[0], pointed].map((piece) => (piece && this.#titles.get(piece.kind)) ?? "");
    if (plan.selection) return t("build.copy", { count: plan.selection.count });
    if (plan.pieces.length > 1) return t("pieces", { count: plan.pieces.length });
    if (!pointed) return ghost;
    if (tool === "place") return t("build.replace", { ghost, built: built.toLowerCase() });
    if (tool === "upgrade" && ghost)
      return t("build.upgrade", {
        built,
        from: this.#words.tier(pointed.tier).toLowerCase(),
        to: this.#words.tier(plan.pieces[0].tier).toLowerCase(),
      });
    return t("build.life", { built, life: Math.ceil(pointed.hp) });
  }
}
