// Between a map's columns and rows and the pixels in which Tiled shows it. It uses only arithmetic that every engine
// rounds alike.

/** @typedef {number[]} Affine As a canvas takes it: where x leads, where y leads, and the origin. */

export class Projection {
  #first;

  /**
   * Pixels count from the corner of the first column and row, which on an isometric map is the top of its diamond.
   * @param {boolean} isIsometric
   * @param {number[]} tileSize
   * @param {number[]} first The column and row that Tiled calls the first by.
   * @param {number} rows As the file declares them.
   */
  constructor(isIsometric, tileSize, first, rows) {
    this.isIsometric = isIsometric;
    this.tileSize = tileSize;
    this.#first = first;
    const [x, y] = this.toPixels(first);
    /** Where an image layer starts. */
    this.corner = [-x - (isIsometric ? (rows * tileSize[0]) / 2 : 0), -y];
    /** The top left of the box round the first cell. */
    this.cellCorner = [isIsometric ? -tileSize[0] / 2 : 0, 0];
  }

  /** @param {number[]} cells */
  toPixels([column, row]) {
    const [width, height] = this.tileSize;
    return this.isIsometric
      ? [((column - row) * width) / 2, ((column + row) * height) / 2]
      : [column * width, row * height];
  }

  /** @param {number[]} pixels */
  toCells([x, y]) {
    const [across, down] = [x / this.tileSize[0], y / this.tileSize[1]];
    return this.isIsometric ? [down + across, down - across] : [across, down];
  }

  /**
   * On an isometric map, objects are measured along the grid, with a tile's height to a cell.
   * @param {number[]} lengths
   */
  objectToCells([x, y]) {
    return [x / this.tileSize[this.isIsometric ? 1 : 0], y / this.tileSize[1]];
  }

  /**
   * From pixels about an object's own place, before it is turned, to the map's.
   * @param {import("./objects.js").Shape} object
   * @param {number[]} offset Its layer's.
   * @returns {Affine}
   */
  placeOf({ at, rotation }, offset) {
    const [x, y] = this.toPixels(this.objectToCells(at).map((cells, axis) => cells - this.#first[axis]));
    return turned(rotation, [x + offset[0], y + offset[1]]);
  }

  /**
   * The top left of a tile object's picture, from its place.
   * @param {import("./objects.js").MapObject} object
   */
  cornerOf({ tile, size }) {
    const alignment = tile?.tileset.alignment ?? [this.isIsometric ? 0.5 : 0, 1];
    return size.map((side, axis) => -side * alignment[axis]);
  }
}

/**
 * @param {number} degrees Clockwise.
 * @param {number[]} origin
 * @returns {Affine}
 */
export function turned(degrees, origin) {
  const quarters = Math.round(degrees / 90);
  const angle = ((degrees - 90 * quarters) * Math.PI) / 180;
  // `Math.sin` differs between engines, so this sums its series.
  let [cos, sin] = [1, 1];
  for (let power = 16; power > 0; power -= 2) {
    cos = 1 - (cos * angle * angle) / (power * (power - 1));
    sin = 1 - (sin * angle * angle) / (power * (power + 1));
  }
  sin *= angle;
  for (let turn = 0; turn < (quarters & 3); turn++) [cos, sin] = [-sin, cos];
  return [cos, sin, -sin, cos, ...origin];
}

/** @type {(affine: Affine, point: number[]) => number[]} */
export const applied = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** @type {(outer: Affine, inner: Affine) => Affine} */
export function composed(outer, [a, b, c, d, e, f]) {
  const linear = [...outer.slice(0, 4), 0, 0];
  return [...applied(linear, [a, b]), ...applied(linear, [c, d]), ...applied(outer, [e, f])];
}

/** @type {(affine: Affine) => Affine} */
export function inverted([a, b, c, d, e, f]) {
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((it) => it / (a * d - b * c));
}

/** @type {(box: number[]) => number[][]} A box is its left, top, right and bottom. */
export const cornersOf = ([left, top, right, bottom]) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** @param {number[][]} points */
export function boxOf(points) {
  const least = (/** @type {number} */ axis, /** @type {number} */ sign) =>
    sign * points.reduce((found, point) => Math.min(found, sign * point[axis]), Infinity);
  return [least(0, 1), least(1, 1), least(0, -1), least(1, -1)];
}
