// A tooltip that is placed by measure, outside the lists, since they would clip it as they scroll.

import { element } from "../dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** In pixels. */
const GAP = 6;

export class Tooltip {
  element = Object.assign(element("div", "tip plate measured"), { role: "tooltip", hidden: true });

  /** @param {(Node | string)[]} lines With none, it is hidden. */
  write(lines) {
    this.element.hidden = lines.length === 0;
    this.element.replaceChildren(...lines);
  }

  /**
   * All three are in the window's pixels.
   * @param {Box} owner
   * @param {Box} panel What it should leave in sight, if there is room.
   * @param {Box} [frame] What it must stay within, besides the window.
   */
  place(owner, panel, frame) {
    const tip = this.element;
    if (tip.hidden || !tip.offsetParent) return;
    const bounds = {
      left: Math.max(0, frame?.left ?? 0),
      top: Math.max(0, frame?.top ?? 0),
      right: Math.min(document.documentElement.clientWidth, frame?.right ?? Infinity),
      bottom: Math.min(innerHeight, frame?.bottom ?? Infinity),
    };
    // A long one is set wider and smaller, and is cut off only if even that will not do.
    tip.style.maxHeight = "";
    tip.classList.remove("tight");
    tip.classList.toggle("tight", tip.offsetHeight > bounds.bottom - bounds.top);
    tip.style.maxHeight = `${bounds.bottom - bounds.top}px`;
    const [x, y] = spotFor([tip.offsetWidth, tip.offsetHeight], owner, panel, bounds);
    const origin = tip.offsetParent.getBoundingClientRect();
    tip.style.translate = `${Math.round(x - origin.left)}px ${Math.round(y - origin.top)}px`;
  }
}

/**
 * Of the places round the panel and round the owner, the one that hides least of the owner, and then of the panel.
 * An owner that is its own panel lies in the world, and there the hero in the middle is spared.
 * @param {[number, number]} size
 * @param {Box} owner
 * @param {Box} panel
 * @param {Box} bounds
 */
export function spotFor([width, height], owner, panel, bounds) {
  const across = (owner.left + owner.right - width) / 2;
  const wanted = [panel, owner].flatMap((box) => [
    [box.left - GAP - width, owner.top],
    [box.right + GAP, owner.top],
    [across, box.top - GAP - height],
    [across, box.bottom + GAP],
  ]);
  const spots = wanted.map(([x, y]) => [
    Math.max(bounds.left, Math.min(x, bounds.right - width)),
    Math.max(bounds.top, Math.min(y, bounds.bottom - height)),
  ]);
  /** @type {(spot: number[], box: Box) => number} */
  const hidden = ([x, y], box) =>
    Math.max(0, Math.min(x + width, box.right) - Math.max(x, box.left)) *
    Math.max(0, Math.min(y + height, box.bottom) - Math.max(y, box.top));
  const [x, y] = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
  const spared = [owner, panel, ...(panel === owner ? [{ left: x - 30, top: y - 50, right: x + 30, bottom: y }] : [])];
  // If the panel must be hidden somewhere, it is next to the owner.
  const gap = (/** @type {number[]} */ spot) => hidden(spot, panel) && Math.abs(spot[1] + height / 2 - owner.top);
  const costs = (/** @type {number[]} */ spot) => [...spared.map((box) => hidden(spot, box)), gap(spot)];
  return spots.sort((a, b) => costs(a).reduce((first, cost, index) => first || cost - costs(b)[index], 0))[0];
}
