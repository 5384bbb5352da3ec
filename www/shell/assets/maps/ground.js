// What lies flat on a map. Each different stack of pictures on a cell is composed once.

import { blank, fit, MARGIN, withMargins } from "./atlas.js";
import { budget } from "./fields.js";
import { boxOf, cornersOf } from "./projection.js";

/** @import { TiledMap } from "./map.js" */
/** @import { Stamp } from "./stamps.js" */

/** @typedef {{ stamp: Stamp, shift: number[] }} Coat What a stamp lays on one cell, which lies so many pixels from the first. */

const MAX_PAGES = 8;
const MAX_FRAMES = 2 ** 17;
const MAX_STACKS = 2 ** 21;
/** Past so many pixels painted, the ground is composed at a lower resolution. */
const MAX_PAINTED = 2 ** 27;
/** Of a cell's animation. */
const MAX_STEPS = 256;
/** A diamond's edge is drawn as steps, which stray this many pixels either side of it. */
const RIM = 1.5;
const SAMPLES = 12;
const HAS_HOLES = 2 ** 31;

export class Ground {
  /** @type {{ below: number, coat: Coat }[]} Stacks are numbered from 1. */
  #stacks = [];
  /** @type {Map<Coat, Map<number, number>>} The stack that a coat makes of another. */
  #over = new Map();
  /** @type {Map<Stamp, { step: number[], coat: Coat }[]>} */
  #spreads = new Map();
  #cells;
  #map;
  #spend;
  #countStacks;

  /**
   * @param {TiledMap} map
   * @param {(steps: number) => void} spend
   */
  constructor(map, spend) {
    this.#map = map;
    this.#spend = spend;
    this.#cells = new Uint32Array(map.width * map.height);
    this.#countStacks = budget(map.file, MAX_STACKS, "different stacks of tiles");
  }

  /**
   * Lays a tile, which may reach over other cells than its own.
   * @param {Stamp} stamp
   * @param {number} column
   * @param {number} row
   */
  addTile(stamp, column, row) {
    const spread = this.#spreads.get(stamp) ?? this.#spread(stamp);
    this.#spreads.set(stamp, spread);
    this.#spend(spread.length);
    for (const { step, coat } of spread) this.#add(coat, column + step[0], row + step[1]);
  }

  /**
   * Lays an image layer or an object where it is.
   * @param {Stamp} stamp
   */
  addPlaced(stamp) {
    const { width, height, projection } = this.#map;
    const all = boxOf(cornersOf([0, 0, width, height]).map((corner) => projection.toPixels(corner)));
    const bounds = stamp.bounds.map((edge, at) => (stamp.repeats[at % 2] ? all[at] : edge));
    /** @type {Map<string, Coat>} */
    const coats = new Map();
    for (const cell of this.#cellsUnder(bounds, [0, 0, width, height])) {
      const period = [stamp.place[0], stamp.place[3]];
      const shift = projection
        .toPixels(cell)
        .map((pixels, axis) => (stamp.repeats[axis] ? pixels % period[axis] : pixels));
      const coat = coats.get(String(shift)) ?? { stamp, shift };
      coats.set(String(shift), coat);
      this.#add(coat, cell[0], cell[1]);
    }
  }

  /** Its flipbooks count their pages from 0. */
  finish() {
    const { file, projection } = this.#map;
    const countFrames = budget(file, MAX_FRAMES, "different pictures of cells");
    /** @type {{ coats: Coat[], frames: number[], book: number }[]} */
    const pictures = [];
    const stacks = [...new Set(this.#cells)].filter(Boolean);
    const books = stacks.map((stack, book) => {
      /** @type {Coat[]} */
      const coats = [];
      for (let at = stack; at > 0; at = this.#stacks[at - 1].below) coats.push(this.#stacks[at - 1].coat);
      const steps = timeline(coats.reverse().map(({ stamp }) => stamp.frames));
      countFrames(steps.length);
      this.#spend(steps.length * coats.length);
      return steps.map(({ ms, frames }) => ({ ms, picture: pictures.push({ coats, frames, book }) - 1 }));
    });

    const painted =
      pictures.reduce((sum, { coats }) => sum + coats.length, 0) * projection.tileSize[0] * projection.tileSize[1];
    const shrink = 2 ** Math.max(Math.ceil(Math.log2(painted / MAX_PAINTED) / 2), 0);
    const { atlas, sizes } = fit(Array(pictures.length).fill(projection.tileSize), MAX_PAGES, shrink);
    const size = sizes[0] ?? [1, 1];
    const [left, top] = projection.cellCorner;
    const box = withMargins([left, top, left + projection.tileSize[0], top + projection.tileSize[1]], size);
    const rim = rimOf(size, projection.isIsometric);
    const hasHoles = books.map(() => false);
    const pages = atlas.fill((index) => {
      const { coats, frames, book } = pictures[index];
      const raster = blank(size[0] + 2 * MARGIN, size[1] + 2 * MARGIN);
      for (const [at, { stamp, shift }] of coats.entries()) {
        stamp.paint(
          frames[at],
          raster,
          box.map((edge, side) => edge + shift[side % 2]),
        );
      }
      hasHoles[book] = fillRim(raster.data, rim) || hasHoles[book];
      return raster;
    });
    const entries = new Map(stacks.map((stack, book) => [stack, book + 1 + (hasHoles[book] ? HAS_HOLES : 0)]));
    const flipbooks = books.map((steps) => ({
      name: "",
      seconds: steps.map(({ ms }) => ms / 1000),
      pictures: steps.map(({ picture }) => ({ ...atlas.slots[picture], extent: [0, 0, 0, 0] })),
    }));
    return { pages, flipbooks, ground: this.#cells.map((stack) => entries.get(stack) ?? 0) };
  }

  /**
   * @param {Coat} coat
   * @param {number} column
   * @param {number} row
   */
  #add(coat, column, row) {
    const { width, height } = this.#map;
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    const below = this.#cells[row * width + column];
    const made = this.#over.get(coat) ?? new Map();
    if (made.size === 0) this.#over.set(coat, made);
    if (!made.has(below)) {
      this.#countStacks();
      made.set(below, this.#stacks.push({ below, coat }));
    }
    this.#cells[row * width + column] = made.get(below);
  }

  /** @param {Stamp} stamp */
  #spread(stamp) {
    const { width, height, projection } = this.#map;
    const inset = Math.min((RIM + 1) / projection.tileSize[1], 0.25);
    const along = (/** @type {number} */ sample) => inset + ((1 - 2 * inset) * sample) / (SAMPLES - 1);
    // The box round a diamond reaches over four other cells, in which most tiles paint nothing.
    const isPainted = (/** @type {number[]} */ [column, row]) => {
      if (!projection.isIsometric || (column === 0 && row === 0)) return true;
      this.#spend(SAMPLES * SAMPLES);
      for (let at = 0; at < SAMPLES * SAMPLES; at++) {
        const point = [column + along(at % SAMPLES), row + along(Math.floor(at / SAMPLES))];
        if (stamp.paints(projection.toPixels(point))) return true;
      }
      return false;
    };
    const steps = this.#cellsUnder(stamp.bounds, [-width, -height, width, height]).filter(isPainted);
    return steps.map((step) => ({ step, coat: { stamp, shift: projection.toPixels(step) } }));
  }

  /**
   * @param {number[]} bounds In pixels.
   * @param {number[]} within In cells.
   */
  #cellsUnder(bounds, within) {
    const box = boxOf(cornersOf(bounds).map((corner) => this.#map.projection.toCells(corner)));
    const [left, top] = [0, 1].map((at) => Math.max(Math.floor(box[at] + 1e-6), within[at]));
    const [right, bottom] = [2, 3].map((at) => Math.min(Math.ceil(box[at] - 1e-6), within[at]));
    const length = Math.max(right - left, 0) * Math.max(bottom - top, 0);
    this.#spend(8 * length);
    return Array.from({ length }, (_, at) => [left + (at % (right - left)), top + Math.floor(at / (right - left))]);
  }
}

/**
 * The steps of several animations that play together, until they all start again. If that takes too many, it is until
 * the longest does.
 * @param {{ ms: number }[][]} animations
 */
function timeline(animations) {
  const frames = animations.map(() => 0);
  const ends = animations.map((it) => (it.length > 1 ? it[0].ms : Infinity));
  const longest = Math.max(...animations.map((it) => (it.length > 1 ? it.reduce((sum, { ms }) => sum + ms, 0) : 0)));
  if (longest === 0) return [{ ms: 1000, frames }];
  const steps = [];
  for (let now = 0; steps.length < MAX_STEPS || now < longest; ) {
    const next = Math.min(...ends);
    steps.push({ start: now, ms: next - now, frames: [...frames] });
    now = next;
    for (const [at, animation] of animations.entries()) {
      if (ends[at] > now) continue;
      frames[at] = (frames[at] + 1) % animation.length;
      ends[at] += animation[frames[at]].ms;
    }
    if (ends.every((end, at) => end === Infinity || (frames[at] === 0 && end === now + animations[at][0].ms)))
      return steps;
    if (steps.length >= 16 * MAX_STEPS) break;
  }
  return steps.filter(({ start }) => start < longest);
}

/**
 * For each pixel of a cell's picture with its margins: the nearest that is well inside the cell, and whether it is outside.
 * @param {number[]} size
 * @param {boolean} isIsometric
 */
function rimOf([width, height], isIsometric) {
  const stride = width + 2 * MARGIN;
  const inset = isIsometric ? Math.min(RIM / height, 0.5) : 0;
  const clamp = (/** @type {number} */ share) => Math.min(Math.max(share, inset), 1 - inset);
  const pixel = (/** @type {number} */ share, /** @type {number} */ side) =>
    MARGIN + Math.min(Math.floor(share * side), side - 1);
  const isOutside = new Uint8Array(stride * (height + 2 * MARGIN));
  const sources = new Uint32Array(isOutside.length).map((_, at) => {
    const [x, y] = [((at % stride) - MARGIN + 0.5) / width, (Math.floor(at / stride) - MARGIN + 0.5) / height];
    const inCell = isIsometric ? [y + x - 0.5, y - x + 0.5] : [x, y];
    isOutside[at] = Number(inCell.some((share) => share < 0 || share > 1));
    const [u, v] = inCell.map(clamp);
    const [across, down] = isIsometric ? [(1 + u - v) / 2, (u + v) / 2] : [u, v];
    return pixel(down, height) * stride + pixel(across, width);
  });
  return { sources, isOutside };
}

/**
 * Carries a cell's colours out over its edge, so that no seam shows. Tells whether the cell has holes.
 * @param {Uint8ClampedArray<ArrayBuffer>} data
 * @param {ReturnType<typeof rimOf>} rim
 */
function fillRim(data, { sources, isOutside }) {
  const pixels = new Uint32Array(data.buffer);
  let hasHoles = false;
  for (let at = 0; at < sources.length; at++) {
    if (isOutside[at] || data[4 * at + 3] < data[4 * sources[at] + 3]) pixels[at] = pixels[sources[at]];
    hasHoles ||= data[4 * sources[at] + 3] < 128;
  }
  return hasHoles;
}
