// The piece bar: groups, tiers, a picture and a cost for each kind, and a line on what the keys do.

import { button, element, setText } from "../dom.js";
import { keyCap } from "./keys.js";
import { capital, inWords } from "./words.js";

/** @import { Game, KindInfo, Tier } from "../../shell/index.js" */
/** @import { Keys } from "./keys.js" */
/** @import { ToolName } from "./mode.js" */

/** @type {Tier[]} */
const TIERS = ["wood", "stone", "iron"];
/** Twice the size at which it shows, which smooths its edges. */
const PICTURE_PIXELS = 96;
/** @type {Record<ToolName | "lifted", string>} */
const HINTS = {
  place: "Click to build · drag for a line or a rectangle · hold E to repeat · [ and ] turn the view",
  room: "Drag from corner to corner, on the ground or on top of another room",
  remove: "Click to dismantle and be refunded · what glows orange would fall",
  repair: "Click a damaged piece, or hold E and sweep",
  upgrade: "Click a piece to raise its tier, or hold E and sweep",
  move: "Click a piece to lift it",
  lifted: "Click to put it down · R turns · Esc leaves it where it was",
  pick: "Click a piece to build more like it",
  select: "Click a building, or drag a rectangle round what you want",
  paste: "Click to paste · R turns · M mirrors · Esc puts it away",
};

export class PieceMenu {
  /** @type {Tier} */
  tier = "wood";
  #game;
  #onChange;
  #kinds;
  #chosen;
  /** @type {Map<string, KindInfo>} Each group opens at the kind that was last used in it. */
  #lastUsed = new Map();
  #tabs;
  #tiers;
  #tiles = element("div", "tiles");
  #hint = element("p", "hint build");

  /**
   * @param {Game} game
   * @param {Keys} keys
   * @param {HTMLElement} parent
   * @param {(isNewKind: boolean) => void} onChange
   */
  constructor(game, keys, parent, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.#kinds = game.world.pieceKinds();
    this.#chosen = this.#kinds[0];
    const groups = [...new Set(this.#kinds.map(({ group }) => group))];
    this.#tabs = new Map(groups.map((group) => [group, button("", () => this.#open(group), capital(group))]));
    this.#tiers = new Map(TIERS.map((tier) => [tier, button("", () => this.#setTier(tier), capital(tier))]));
    keys.on("KeyZ", ({ shiftKey }) => this.#open(next(groups, this.#chosen.group, shiftKey)));
    keys.on("KeyT", ({ shiftKey }) => this.#setTier(next(TIERS, this.tier, shiftKey)));
    for (let index = 0; index < 10; index++) {
      keys.on(digit(index), () => this.choose(this.#inGroup(this.#chosen.group)[index]?.kind));
    }
    const tabs = element("div", "tabs", ...this.#tabs.values(), keyCap("KeyZ"));
    const tiers = element("div", "tabs tiers", ...this.#tiers.values(), keyCap("KeyT"));
    const bar = element("section", "pieces panel build", element("div", "head", tabs, tiers), this.#tiles);
    bar.ariaLabel = "Pieces";
    parent.append(bar, this.#hint);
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
    }
    setText(this.#hint, HINTS[hasLifted ? "lifted" : tool]);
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
  #tile({ kind, title, tiers }, index) {
    const { tier, cost, life } = tiers.find(({ tier }) => tier === this.tier) ?? tiers[0];
    const canvas = Object.assign(element("canvas"), { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
    canvas.getContext("2d")?.putImageData(this.#game.builder.picture({ kind, tier, size: PICTURE_PIXELS }), 0, 0);
    const words = [element("span", "name", title), element("span", "cost", inWords(cost))];
    const tile = button("piece", () => this.choose(kind), canvas, ...words, index < 10 ? keyCap(digit(index)) : "");
    return Object.assign(tile, { value: kind, ariaLabel: title, title: `${title}: ${inWords(cost)}, ${life} life` });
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
