// The piece bar: groups, tiers, a picture and a cost for each kind, and a line on what the keys do.

import { button, element, labelled } from "../dom.js";
import { withTip } from "../hud/tip.js";
import { actionCap, byDevice, codeCap } from "../input/caps.js";
import { figures } from "../menus/parts.js";
import { materialsText, pieceName, t } from "../text/text.js";

/** @import { KindInfo, Tier } from "../../shell/index.js" */
/** @import { ToolName } from "./mode.js" */

/** @type {Tier[]} */
const TIERS = ["wood", "stone", "iron"];
/** Twice the size at which it shows, which smooths its edges. */
const PICTURE_PIXELS = 128;

export class PieceMenu {
  /** @type {Tier} */
  tier = "wood";
  hint = element("p", "hint build");
  #game;
  #onChange;
  #kinds;
  #chosen;
  /** @type {Map<string, KindInfo>} Each group opens at the kind that was last used in it. */
  #lastUsed = new Map();
  #tabs;
  #tiers;
  #tiles = element("div", "tiles");

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {() => boolean} isOn
   * @param {(isNewKind: boolean) => void} onChange
   */
  constructor(scope, isOn, onChange) {
    this.#game = scope.game;
    this.#onChange = onChange;
    this.#kinds = scope.game.world.pieceKinds();
    this.#chosen = this.#kinds[0];
    const groups = [...new Set(this.#kinds.map(({ group }) => group))];
    const siblings = () => this.#inGroup(this.#chosen.group);
    this.#tabs = new Map(groups.map((group) => [group, button("", () => this.#open(group), t(`group.${group}`))]));
    this.#tiers = new Map(TIERS.map((tier) => [tier, button("", () => this.#setTier(tier), t(`tier.${tier}`))]));
    scope.onPress("nextGroup", ({ shiftKey }) => this.#open(next(groups, this.#chosen.group, shiftKey)));
    scope.onPress("formerGroup", () => this.#open(next(groups, this.#chosen.group, true)));
    scope.onPress("nextPiece", () => this.choose(next(siblings(), this.#chosen, false).kind));
    scope.onPress("formerPiece", () => this.choose(next(siblings(), this.#chosen, true).kind));
    scope.onPress("tier", ({ shiftKey }) => this.#setTier(next(TIERS, this.tier, shiftKey)));
    for (let index = 0; index < 10; index++)
      scope.onPress(digit(index), () => isOn() && this.choose(siblings()[index]?.kind));
    const tabs = element("div", "tabs", ...this.#tabs.values(), actionCap("nextGroup"));
    const tiers = element("div", "tabs", ...this.#tiers.values(), actionCap("tier"));
    this.element = labelled(
      element("section", "pieces build", element("div", "head", tabs, tiers), this.#tiles),
      t("build.pieces"),
    );
  }

  get kind() {
    return this.#chosen.kind;
  }

  /** The kind that a room's walls are of. */
  get wall() {
    return this.#inGroup("walls")[0].kind;
  }

  /**
   * @param {string | undefined} name
   * @param {Tier} [tier]
   */
  choose(name, tier = this.tier) {
    const kind = this.#kinds.find(({ kind }) => kind === name);
    if (!kind) return;
    this.#chosen = kind;
    this.#lastUsed.set(kind.group, kind);
    if (kind.tiers.length > 1) this.tier = tier;
    this.draw();
    this.#onChange(true);
  }

  /** Makes the tiles, if they are not yet those of the open group and tier. */
  draw() {
    const { group } = this.#chosen;
    if (this.#tiles.dataset.shows === `${group} ${this.tier}`) return;
    this.#tiles.dataset.shows = `${group} ${this.tier}`;
    this.#tiles.replaceChildren(...this.#inGroup(group).map((kind, index) => this.#tile(kind, index)));
    for (const [name, tab] of this.#tabs) tab.ariaPressed = String(name === group);
    for (const [name, tab] of this.#tiers) tab.ariaPressed = String(name === this.tier);
  }

  /**
   * @param {ToolName} tool
   * @param {boolean} hasLifted
   */
  mark(tool, hasLifted) {
    for (const tile of this.#tiles.querySelectorAll("button")) {
      tile.ariaPressed = String(tool === "place" && tile.value === this.kind);
      if (tile.value === this.kind) tile.scrollIntoView({ block: "nearest" });
    }
    this.hint.replaceChildren(...byDevice(`hint.${hasLifted ? "lifted" : tool}`));
  }

  /** @param {string} group */
  #open(group) {
    this.choose((this.#lastUsed.get(group) ?? this.#inGroup(group)[0]).kind);
  }

  /** @param {Tier} tier */
  #setTier(tier) {
    this.tier = tier;
    this.draw();
    this.#onChange(false);
  }

  /** @param {string} group */
  #inGroup(group) {
    return this.#kinds.filter((kind) => kind.group === group);
  }

  /**
   * @param {KindInfo} info
   * @param {number} index
   */
  #tile(info, index) {
    const [{ kind, tiers }, title] = [info, pieceName(info)];
    const { tier, cost, life } = tiers.find(({ tier }) => tier === this.tier) ?? tiers[0];
    const canvas = Object.assign(element("canvas"), { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
    canvas.getContext("2d")?.putImageData(this.#game.builder.picture({ kind, tier, size: PICTURE_PIXELS }), 0, 0);
    const words = [element("span", "name", title), element("span", "cost", materialsText(cost))];
    const tile = button("piece", () => this.choose(kind), canvas, ...words, index < 10 ? codeCap(digit(index)) : "");
    withTip(tile, () => [
      element("b", "", title),
      figures([
        [t("build.cost"), materialsText(cost)],
        [t("life"), String(life)],
      ]),
    ]);
    return Object.assign(tile, { value: kind, ariaLabel: title });
  }
}

/** @param {number} index */
function digit(index) {
  return `Digit${(index + 1) % 10}`;
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} current
 * @param {boolean} isBackward
 */
function next(list, current, isBackward) {
  return list[(list.indexOf(current) + (isBackward ? list.length - 1 : 1)) % list.length];
}
