// What stands up on a map and faces the viewer.

import { blank, fit, MARGIN, withMargins } from "./atlas.js";
import { budget } from "./fields.js";

/** @import { TiledMap } from "./map.js" */
/** @import { Stamp } from "./stamps.js" */

const MAX_PAGES = 4;
const MAX_UPRIGHTS = 2 ** 18;
const MAX_FRAMES = 2 ** 16;
/** A cell's width in pixels of the screen, as a diamond. */
const DIAMOND = 160;
/** In cells: how far before another that it overlaps one stands, so that their depths do not fight. */
const NUDGE = 0.004;
const SAMPLES = 32;

export class Uprights {
  /** @type {{ at: number[], flipbook: number }[]} In columns and rows. */
  list = [];
  /** @type {{ stamp: Stamp, extent: number[], pictures: number[] }[]} */
  #books = [];
  /** @type {Map<Stamp, Map<number, { foot: number[], flipbook: number }>>} By the bottom of its picture. */
  #known = new Map();
  /** @type {Map<string, { index: number, stamp: Stamp, frame: number, box: number[], size: number[] }>} */
  #pictures = new Map();
  /** @type {Map<number, { count: number, bottom: number }>} What already stands on each cell. */
  #standing = new Map();
  #map;
  #count;
  #countFrames;

  /** @param {TiledMap} map */
  constructor(map) {
    this.#map = map;
    this.#count = budget(map.file, MAX_UPRIGHTS, "upright tiles");
    this.#countFrames = budget(map.file, MAX_FRAMES, "different pictures of upright tiles");
  }

  /**
   * @param {Stamp} stamp
   * @param {number} column
   * @param {number} row
   */
  addTile(stamp, column, row) {
    const { width, projection } = this.#map;
    const { count, bottom: lowest } = this.#standing.get(row * width + column) ?? { count: 0, bottom: -Infinity };
    // The core brings a picture forward until its bottom clears the ground. One on top of another must come as far.
    const bottom = Math.max(stamp.bounds[3], projection.isIsometric ? lowest : -Infinity);
    this.#standing.set(row * width + column, { count: count + 1, bottom });
    const overlapsNeighbours = stamp.bounds[2] - stamp.bounds[0] > projection.tileSize[0];
    const nudge = NUDGE * (count + (overlapsNeighbours ? (column % 4) / 4 : 0));
    const place = [column + nudge, row + nudge];
    this.#add(stamp, bottom, place, projection.isIsometric ? projection.toPixels([0.5, 0.5]) : undefined);
  }

  /** @param {Stamp} stamp */
  addPlaced(stamp) {
    this.#add(stamp, stamp.bounds[3], [0, 0]);
  }

  /** Its flipbooks count their pages from 0. */
  finish() {
    const pictures = [...this.#pictures.values()];
    const { atlas, sizes } = fit(
      pictures.map(({ size }) => size),
      MAX_PAGES,
    );
    const pages = atlas.fill((index) => {
      const { stamp, frame, box } = pictures[index];
      const raster = blank(sizes[index][0] + 2 * MARGIN, sizes[index][1] + 2 * MARGIN);
      stamp.paint(frame, raster, withMargins(box, sizes[index]));
      return raster;
    });
    const flipbooks = this.#books.map(({ stamp, extent, pictures }) => ({
      name: "",
      seconds: stamp.frames.map(({ ms }) => ms / 1000),
      pictures: pictures.map((index) => ({ ...atlas.slots[index], extent })),
    }));
    return { pages, flipbooks };
  }

  /**
   * @param {Stamp} stamp
   * @param {number} bottom
   * @param {number[]} place In cells, from where the stamp is.
   * @param {number[]} [pivot] The pixel that it stands on. By default, the middle of its foot.
   */
  #add(stamp, bottom, place, pivot) {
    this.#count();
    const known = this.#known.get(stamp) ?? new Map();
    const { foot, flipbook } = known.get(bottom) ?? this.#make(stamp, stamp.bounds.with(3, bottom), pivot);
    this.#known.set(stamp, known.set(bottom, { foot, flipbook }));
    this.list.push({ at: [place[0] + foot[0], place[1] + foot[1]], flipbook });
  }

  /**
   * @param {Stamp} stamp
   * @param {number[]} box
   * @param {number[]} [pivot]
   */
  #make(stamp, box, pivot) {
    const { projection } = this.#map;
    const { isIsometric, tileSize } = projection;
    const sides = [box[2] - box[0], box[3] - box[1]];
    const [x, y] = pivot ?? [footOf(stamp, tileSize[1]), box[3]];
    // Seen from above, a thing's picture covers the ground that it stands on.
    const depth = isIsometric ? 0 : Math.min(tileSize[1], sides[1]) / 2;
    const scale = (isIsometric ? DIAMOND : DIAMOND / Math.SQRT2) / tileSize[0];
    const [a, b, c, d, e, f] = stamp.place;
    // Objects that differ only in their place and size share a picture.
    const fitted = [a, b, c, d, e - box[0], f - box[1]].map((it, at) => Math.round((1e4 * it) / sides[at % 2]));
    const pictures = stamp.frames.map(({ region: { id, part } }, frame) => {
      const key = `${id} ${fitted} ${stamp.color}`;
      const known = this.#pictures.get(key);
      if (known) return known.index;
      this.#countFrames();
      const density = (/** @type {number} */ axis) =>
        Math.hypot(stamp.inverse[2 * axis] * part[2], stamp.inverse[2 * axis + 1] * part[3]);
      const size = sides.map((side, axis) => Math.max(Math.round(side * density(axis)), 1));
      return this.#pictures.set(key, { index: this.#pictures.size, stamp, frame, box, size }).size - 1;
    });
    const extent = box.map((edge, at) => (edge - (at % 2 ? y : x)) * scale);
    return { foot: projection.toCells([x, y - depth]), flipbook: this.#books.push({ stamp, extent, pictures }) - 1 };
  }
}

/**
 * How far across the middle of its lowest part is: a tree's trunk, or a leaning wall's base.
 * @param {Stamp} stamp
 * @param {number} tileHeight
 */
function footOf(stamp, tileHeight) {
  const [left, top, right, bottom] = stamp.bounds;
  const band = Math.min(tileHeight / 2, bottom - top);
  const across = Array.from({ length: SAMPLES }, (_, at) => left + ((right - left) * (at + 0.5)) / SAMPLES);
  const painted = across.filter((x) => [0.1, 0.5, 0.9].some((share) => stamp.paints([x, bottom - band * share])));
  return ((painted[0] ?? left) + (painted.at(-1) ?? right)) / 2;
}
