// Spreads labels so that none lies over another.

/** @typedef {{ x: number, y: number, width: number, height: number }} Label The middle of its lower edge, and its size. */

/** In pixels. It also covers the rounding of two neighbours toward each other. */
const GAP = 2;
/** A label that would have to go more than this many of its own heights from its item is left out. */
const FURTHEST = 7;

/**
 * Earlier ones keep their places, and later ones go up or else down to the nearest that is free.
 * @param {Label[]} labels
 * @param {{ width: number, height: number }} frame
 * @returns {(Label | undefined)[]}
 */
export function spread(labels, frame) {
  /** @type {Label[]} */
  const placed = [];
  return labels.map((label) => {
    const { width, height } = label;
    const x = Math.max(width / 2, Math.min(label.x, frame.width - width / 2));
    const beside = placed.filter((other) => Math.abs(other.x - x) < (other.width + width) / 2 + GAP);
    const above = beside.map((other) => other.y - other.height - GAP);
    const below = beside.map((other) => other.y + height + GAP);
    // Below its place, a label would hide the item.
    const cost = (/** @type {number} */ y) => (y > label.y ? (y - label.y) * 3 : label.y - y);
    const isFree = (/** @type {number} */ y) =>
      y >= height && y <= frame.height && beside.every((_, index) => y <= above[index] || y >= below[index]);
    const y = [label.y, ...above, ...below].sort((a, b) => cost(a) - cost(b)).find(isFree);
    if (y === undefined || Math.abs(y - label.y) > FURTHEST * height) return undefined;
    placed.push({ x, y, width, height });
    return placed.at(-1);
  });
}
