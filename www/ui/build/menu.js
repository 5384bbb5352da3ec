// The piece bar: groups, tiers, a picture and a cost for each kind, and a line on what the keys do.

import { offeredKinds, tiersToChoose } from "../content.js";
import { button, element, figures, labelled } from "../dom.js";
import { withTip } from "../tip.js";
import { onWheelStep } from "../wheel.js";
import { aboutPiece } from "./readout.js";

/** @import { KindInfo, Tier } from "../../shell/index.js" */

/** Twice the size at which it shows, which smooths its edges. */
const PICTURE_PIXELS = 128;

export class PieceMenu {
  hint = element("p", "hint build");
  #scope;
  /** @type {Tier | undefined} The one chosen, which a kind may lack. */
  #tier;
  #onChange;
  #kinds;
  #chosen;
  /** @type {Map<string, KindInfo>} Each group opens at the kind that was last used in it. */
  #lastUsed = new Map();
  #tabs;
  #tiers;
  #head = element("div", "head");
  #tiles = element("div", "tiles");

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {() => boolean} isOn
   * @param {(isNewKind: boolean) => void} onChange
   * @param {Pick<import("./mode.js").BuildHost, "pieces" | "hides">} offer
   */
  constructor(scope, isOn, onChange, { pieces, hides }) {
    const { words, caps } = scope;
    this.#scope = scope;
    this.#onChange = onChange;
    this.#kinds = offeredKinds(scope.game.world, pieces).filter(({ kind }) => !hides?.(kind));
    this.#chosen = this.#kinds[0];
    const groups = [...new Set(this.#kinds.map(({ group }) => group))];
    // A fort wants its defences as soon as it is shut, and a row of tabs on a phone shows only the first few.
    if (!pieces && groups.includes("defences") && groups.includes("doors"))
      groups.splice(groups.indexOf("doors") + 1, 0, ...groups.splice(groups.indexOf("defences"), 1));
    const colors = tiersToChoose(this.#kinds);
    const tierNames = [...colors.keys()];
    this.#tier = tierNames[0];
    const siblings = () => this.#inGroup(this.#chosen.group);
    this.#tabs = new Map(groups.map((group) => [group, button("", () => this.#open(group), words.group(group))]));
    this.#tiers = new Map(tierNames.map((tier) => [tier, button("tier", () => this.#setTier(tier), words.tier(tier))]));
    for (const [tier, tab] of this.#tiers) tab.style.setProperty("--swatch", `rgb(${colors.get(tier)})`);
    /** @type {(name: string, down: (press: import("../scope.js").Press) => void) => void} */
    const onPress = (name, down) => scope.onPress(name, down, { when: isOn });
    onPress("nextGroup", ({ shiftKey }) => this.#open(next(groups, this.#chosen.group, shiftKey)));
    onPress("formerGroup", () => this.#open(next(groups, this.#chosen.group, true)));
    const step = (/** @type {number} */ way) => this.choose(next(siblings(), this.#chosen, way < 0).kind);
    onPress("nextPiece", () => step(1));
    onPress("formerPiece", () => step(-1));
    // A group may have more kinds than there are digits.
    onWheelStep(scope, ({ shiftKey }) => shiftKey && isOn(), step);
    onPress("tier", ({ shiftKey }) => this.#setTier(next(tierNames, this.#tier, shiftKey)));
    for (let index = 0; index < 10; index++) onPress(digit(index), () => this.choose(siblings()[index]?.kind));
    const tabs = element("div", "tabs", ...this.#tabs.values(), caps.actionCap("nextGroup"));
    const tiers = element("div", "tabs", ...this.#tiers.values(), caps.actionCap("tier"));
    tiers.hidden = tierNames.length === 0;
    this.#head.append(tabs, tiers);
    this.element = labelled(element("section", "pieces build", this.#head, this.#tiles), words.t("build.pieces"));
  }

  get chosen() {
    return { kind: this.#chosen.kind, tier: this.#tierOf(this.#chosen).tier };
  }

  /** Whether it has no piece at all. */
  get isEmpty() {
    return this.#kinds.length === 0;
  }

  /** The kind that a room's walls are of, if it has one. */
  get wall() {
    const wall = this.#inGroup("walls").at(0);
    return wall && { kind: wall.kind, tier: this.#tierOf(wall).tier };
  }

  /**
   * Says whether it has that kind.
   * @param {string | undefined} name
   * @param {Tier} [tier]
   */
  choose(name, tier = this.#tier) {
    const kind = this.#kinds.find(({ kind }) => kind === name);
    if (!kind) return false;
    this.#chosen = kind;
    this.#lastUsed.set(kind.group, kind);
    if (kind.tiers.length > 1) this.#tier = tier;
    this.draw();
    this.#onChange(true);
    return true;
  }

  /** Makes the tiles, if they are not yet those of the open group and tier. */
  draw() {
    const { group } = this.#chosen;
    if (this.#tiles.dataset.shows === `${group} ${this.#tier}`) return;
    this.#tiles.dataset.shows = `${group} ${this.#tier}`;
    this.#tiles.replaceChildren(...this.#inGroup(group).map((kind, index) => this.#tile(kind, index)));
    for (const [name, tab] of this.#tabs) tab.ariaPressed = String(name === group);
    for (const [name, tab] of this.#tiers) tab.ariaPressed = String(name === this.#tier);
  }

  /**
   * @param {string} tool
   * @param {boolean} hasLifted
   */
  mark(tool, hasLifted) {
    for (const tile of this.#tiles.querySelectorAll("button")) {
      tile.ariaPressed = String(tool === "place" && tile.value === this.#chosen.kind);
      if (tile.value === this.#chosen.kind) reveal(tile, this.#tiles);
    }
    reveal(this.#tabs.get(this.#chosen.group), this.#head);
    const { game, words, caps } = this.#scope;
    const hint = `hint.${hasLifted ? "lifted" : tool}`;
    const isLocked = game.controls.isPointerLocked && words.has(`${hint}.locked`);
    this.hint.replaceChildren(...caps.byDevice(hint, isLocked ? `${hint}.locked` : hint));
  }

  /** @param {KindInfo} kind */
  #tierOf({ tiers }) {
    return tiers.find(({ tier }) => tier === this.#tier) ?? tiers[0];
  }

  /** @param {string} group */
  #open(group) {
    this.choose((this.#lastUsed.get(group) ?? this.#inGroup(group)[0]).kind);
  }

  /** @param {Tier | undefined} tier */
  #setTier(tier) {
    this.#tier = tier;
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
    const { game, words, caps } = this.#scope;
    const [{ kind }, title] = [info, words.piece(info)];
    const { tier, cost, life } = this.#tierOf(info);
    const canvas = Object.assign(element("canvas"), { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
    canvas.getContext("2d")?.putImageData(game.builder.picture({ kind, tier, size: PICTURE_PIXELS }), 0, 0);
    const lines = [element("span", "name", title), element("span", "cost", words.materials(cost))];
    const take = () => {
      this.choose(kind);
      // With a piece in hand, the builder is done with the cursor.
      game.controls.lockPointer();
    };
    const tile = button("piece", take, canvas, ...lines, index < 10 ? caps.codeCap(digit(index)) : "");
    withTip(tile, () => [
      element("b", "", title),
      aboutPiece(words, kind) && element("p", "", aboutPiece(words, kind)),
      figures([
        [words.t("build.cost"), words.materials(cost)],
        [words.t("life"), String(life)],
      ]),
    ]);
    return Object.assign(tile, { value: kind, ariaLabel: title });
  }
}

/**
 * `scrollIntoView` would scroll the page round the game too.
 * @param {HTMLElement | undefined} item
 * @param {HTMLElement} row
 */
function reveal(item, row) {
  if (!item) return;
  const [inner, outer] = [item.getBoundingClientRect(), row.getBoundingClientRect()];
  row.scrollTop +=
    Math.floor(Math.min(0, inner.top - outer.top)) || Math.ceil(Math.max(0, inner.bottom - outer.bottom));
  row.scrollLeft += Math.min(0, inner.left - outer.left) || Math.max(0, inner.right - outer.right);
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
