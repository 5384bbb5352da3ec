// Names over the player's own drops. They take no clicks, so that a fight goes on through them.

import { watchPointers } from "../../shell/index.js";
import { icon } from "../art/icons.js";
import { element } from "../dom.js";
import { nearestFoe } from "../foes.js";
import { followMouse, labelPlacer, placeLabel } from "../view.js";
import { advice } from "./compare.js";
import { itemTip } from "./item-words.js";
import { spread } from "./label-layout.js";
import { ofRarity, RARITIES, rarityMark } from "./rarity.js";
import { Tooltip } from "./tooltip.js";

/** @import { DropInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Label } from "./label-layout.js" */
/** @typedef {{ drop: DropInfo, node: HTMLElement, look: string, size?: [number, number], box?: Label }} Shown */

const MOST_SHOWN = 24;
/** In cells: how far off a drop of each rarity is named, and how far over it. */
const [RANGES, LIFT] = [[7, 14, 20, 20], 0.3];
/** A gamepad has no pointer, so it reads what lies within this many cells. */
const PAD_REACH = 1.2;
/** In pixels: the least that a finger is given to hit. */
const TOUCH_TARGET = 44;

/**
 * @param {Scope} scope
 * @param {HTMLElement} layer It lies over the canvas.
 * @param {import("./ground.js").Ground} ground
 * @param {boolean} namesAll Otherwise only what is worn, used or better than common is named.
 */
export function showLabels(scope, layer, ground, namesAll) {
  const { game, words, items } = scope;
  const holder = Object.assign(element("div", "drop-labels"), { ariaHidden: "true" });
  const tip = new Tooltip();
  layer.prepend(holder);
  layer.append(tip.element);
  /** @type {Map<number, Shown>} The best first. */
  let shown = new Map();
  /** @type {Shown | undefined} */
  let tipped;
  let frame = { width: 0, height: 0 };
  // Build mode hides them.
  const isShown = () => shown.size > 0 && getComputedStyle(holder).visibility === "visible";
  const pointed = followPointer(scope, () => shown, isShown);
  const wornNow = () => game.world.inventory(game.player ?? 0)?.worn ?? {};

  /** @param {DropInfo} drop */
  const isNamed = ({ item, rarity }) =>
    namesAll || rarity !== "common" || items.get(item)?.slot || items.get(item)?.usable;

  function choose() {
    const hero = ground.drops.length > 0 ? scope.hero : undefined;
    const near = ground.drops.flatMap((drop) => {
      const [rank, gap] = [RARITIES.indexOf(drop.rarity), hero && Math.hypot(drop.x - hero.x, drop.y - hero.y)];
      return gap !== undefined && gap <= RANGES[rank] && isNamed(drop) ? [{ drop, rank, gap }] : [];
    });
    const best = near.sort((a, b) => b.rank - a.rank || a.gap - b.gap).slice(0, MOST_SHOWN);
    // Their order must not change as the hero walks, or they would swap places.
    best.sort((a, b) => b.rank - a.rank || a.drop.id - b.drop.id);
    const [before, worn] = [shown, best.length > 0 ? wornNow() : {}];
    shown = new Map(best.map(({ drop }) => [drop.id, labelOf(drop, before.get(drop.id), advice(items, drop, worn))]));
    for (const [id, { node }] of before) if (shown.get(id)?.node !== node) node.remove();
  }

  /** @type {(drop: DropInfo, before: Shown | undefined, why: string | undefined) => Shown} */
  function labelOf(drop, before, why) {
    const look = [drop.name, drop.count, why].join();
    if (before?.look === look) return Object.assign(before, { drop });
    const name = words.stack(drop);
    const text = drop.count > 1 ? words.t("bag.stack", { name, count: drop.count }) : name;
    const node = element("span", "drop-label", rarityMark(drop.rarity), text, why ? icon("gain") : "");
    return { drop, look, node: holder.appendChild(ofRarity(node, drop.rarity)) };
  }

  function arrange() {
    const { clientWidth: width, clientHeight: height } = game.canvas;
    const [all, pixelOf] = [[...shown.values()], labelPlacer(game)];
    const isResized = width !== frame.width || height !== frame.height;
    frame = { width, height };
    // All are shown before any is measured, so that the page is laid out once.
    const unmeasured = all.filter(({ size }) => isResized || !size);
    for (const { node } of unmeasured) node.hidden = false;
    for (const label of unmeasured) label.size = [label.node.offsetWidth + 1, label.node.offsetHeight + 1];
    const inSight = all.flatMap((label) => {
      const [x = -1, y = -1] = pixelOf([label.drop.x, label.drop.y, label.drop.z + LIFT]) ?? [];
      const [across = 0, down = 0] = label.size ?? [];
      label.box = undefined;
      return x >= 0 && x <= width && y >= 0 && y <= height ? [{ label, x, y, width: across, height: down }] : [];
    });
    for (const [index, box] of spread(inSight, frame).entries()) inSight[index].label.box = box;
    for (const { node, box } of all) placeLabel(node, box && [box.x - box.width / 2, box.y - box.height]);
  }

  function explain() {
    const label = isShown() ? pointed() : undefined;
    if (label !== tipped) tip.write(label ? itemTip(scope, label.drop, wornNow()) : []);
    tipped = label;
    if (!label) return;
    const box = label.node.getBoundingClientRect();
    tip.place(box, box, game.canvas.getBoundingClientRect());
  }

  scope.eachTick(choose);
  scope.eachFrame(() => {
    if (shown.size > 0) arrange();
    explain();
  });
}

/**
 * Gives a function for the label that the player means: by the mouse, the crosshair, a tap, or standing at it.
 * @param {Scope} scope
 * @param {() => Map<number, Shown>} shown
 * @param {() => boolean} isShown
 */
function followPointer(scope, shown, isShown) {
  const { game, signal } = scope;
  const mouse = followMouse(scope);
  /** @type {number | undefined} */
  let tapped;
  /** @type {(pixel: [number, number], least?: number) => Shown | undefined} */
  const at = ([x, y], least = 0) => {
    const miss = (/** @type {Shown} */ { box }) =>
      box && Math.abs(x - box.x) <= Math.max(least, box.width) / 2 ? Math.abs(y - box.y + box.height / 2) : Infinity;
    const [label] = [...shown().values()]
      .filter((it) => miss(it) <= Math.max(least, it.box?.height ?? 0) / 2)
      .sort((a, b) => miss(a) - miss(b));
    return label;
  };
  const down = (/** @type {import("../../shell/index.js").PointerInfo} */ { event, isTouch }) => {
    const { left, top } = game.canvas.getBoundingClientRect();
    const isOnPicture = isTouch && event.composedPath()[0] === game.canvas;
    const label = isOnPicture && isShown() ? at([event.clientX - left, event.clientY - top], TOUCH_TARGET) : undefined;
    // In a fight, every finger is the game's.
    const id = label && !nearestFoe(scope) ? label.drop.id : undefined;
    if (id !== undefined) event.preventDefault();
    tapped = id === tapped ? undefined : id;
  };
  watchPointers(window, { down }, { signal, order: "first" });

  return () => {
    const { device, crosshair } = game.controls;
    if (device === "touch") return [shown().get(tapped ?? -1)].find((label) => label?.box);
    const { hero } = scope;
    // One who is attacking has no time to read.
    if (!hero || hero.action) return undefined;
    const pixel = crosshair ?? mouse();
    const isUnderfoot = (/** @type {Shown} */ { drop, box }) =>
      box && device === "pad" && Math.hypot(drop.x - hero.x, drop.y - hero.y) < PAD_REACH;
    return (
      (pixel && at(pixel)) ?? [...shown().values()].find((it) => scope.items.get(it.drop.item)?.slot && isUnderfoot(it))
    );
  };
}
