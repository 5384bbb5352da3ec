// Packs a map's pictures on pages, in rows.

/** @import { Raster } from "./pictures.js" */

const PAGE = 2048;
/** Round each picture. Slots also start at multiples of it, so that two halvings mix no two pictures. */
export const MARGIN = 4;
export const MAX_PICTURE = PAGE - 2 * MARGIN;

/** @param {number} side */
const slotOf = (side) => Math.ceil(side / MARGIN) * MARGIN + 2 * MARGIN;

/** @type {(width: number, height: number) => Raster} */
export const blank = (width, height) => ({ data: new Uint8ClampedArray(4 * width * height), width, height });

export class Atlas {
  /** @type {number[][]} Each page's width and height. */
  #sizes = [];
  /** @type {{ page: number, place: number[] }[]} For each picture. */
  slots = [];

  /** @param {number[][]} sizes Each picture's width and height. */
  constructor(sizes) {
    let [x, y, rowHeight] = [PAGE, PAGE, 0];
    for (const index of [...sizes.keys()].sort((a, b) => sizes[b][1] - sizes[a][1])) {
      const [width, height] = sizes[index].map(slotOf);
      if (x + width > PAGE) [x, y, rowHeight] = [0, y + rowHeight, height];
      if (y + height > PAGE) {
        y = 0;
        this.#sizes.push([0, 0]);
      }
      const page = this.#sizes.length - 1;
      this.#sizes[page] = [Math.max(this.#sizes[page][0], x + width), y + rowHeight];
      const place = [x, y, x + sizes[index][0], y + sizes[index][1]].map((pixels) => pixels + MARGIN);
      this.slots[index] = { page, place };
      x += width;
    }
  }

  get pageCount() {
    return this.#sizes.length;
  }

  /**
   * @param {(index: number) => Raster} make A picture with its margins.
   * @returns {Raster[]}
   */
  fill(make) {
    const pages = this.#sizes.map(([width, height]) => blank(width, height));
    for (const [index, { page, place }] of this.slots.entries()) {
      const { data, width, height } = make(index);
      for (let row = 0; row < height; row++) {
        const start = (place[1] - MARGIN + row) * pages[page].width + place[0] - MARGIN;
        pages[page].data.set(data.subarray(4 * row * width, 4 * (row + 1) * width), 4 * start);
      }
    }
    return pages;
  }
}

/**
 * Halves pictures until they fit so many pages.
 * @param {number[][]} sizes
 * @param {number} pages
 * @param {number} [shrink] What to divide them by at first.
 * @returns {{ atlas: Atlas, sizes: number[][] }}
 */
export function fit(sizes, pages, shrink = 1) {
  const shrunk = sizes.map((size) => size.map((side) => Math.min(Math.ceil(side / shrink), MAX_PICTURE)));
  const atlas = new Atlas(shrunk);
  const isLeast = shrunk.every(([width, height]) => Math.max(width, height) <= MARGIN);
  return atlas.pageCount <= pages || isLeast ? { atlas, sizes: shrunk } : fit(sizes, pages, 2 * shrink);
}

/**
 * A box of the map's pixels, grown by the margins of a picture that shows it.
 * @param {number[]} box
 * @param {number[]} size
 */
export function withMargins(box, size) {
  return box.map((edge, at) => edge + ((at < 2 ? -MARGIN : MARGIN) * (box[2 + (at % 2)] - box[at % 2])) / size[at % 2]);
}
