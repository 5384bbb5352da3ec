// Gives a level's `levelMap` the colours of its map's tiles.

/** Each tile is shrunk to this many pixels a side, which are then averaged. */
const SAMPLES = 4;
const TILES_IN_ROW = 256;
/** The share of its colour that a cell keeps if it cannot be stood on. */
const CLOSED_SHADE = 0.6;

/**
 * @param {import("./looks.js").MapData} map
 * @returns {(levelMap: { extent: number, side: number, pixels: Uint8ClampedArray, open: Uint8Array }) => void}
 */
export function mapPainter({ pages, flipbooks, width, ground }) {
  const colors = flipbooks.length > 0 ? meanColors(pages, flipbooks) : [];
  const height = ground.length / width;
  return ({ extent, side, pixels, open }) => {
    const [left, top] = [extent - Math.floor(width / 2), extent - Math.floor(height / 2)];
    for (const [at, tile] of ground.entries()) {
      const color = colors[(tile & 0x7fffffff) - 1];
      const cell = (top + Math.floor(at / width)) * side + left + (at % width);
      if (!color || !pixels[4 * cell + 3]) continue;
      for (const [part, value] of color.entries()) pixels[4 * cell + part] = value * (open[cell] ? 1 : CLOSED_SHADE);
    }
  };
}

/**
 * Of each one's first frame, or nothing if that is clear.
 * @param {OffscreenCanvas[]} pages
 * @param {import("./looks.js").Flipbook[]} flipbooks
 */
function meanColors(pages, flipbooks) {
  const [width, height] = [SAMPLES * TILES_IN_ROW, SAMPLES * Math.ceil(flipbooks.length / TILES_IN_ROW)];
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const corners = flipbooks.map((_, at) => [SAMPLES * (at % TILES_IN_ROW), SAMPLES * Math.floor(at / TILES_IN_ROW)]);
  for (const [at, { pictures }] of flipbooks.entries()) {
    const [{ page, place }, [x, y]] = [pictures[0], corners[at]];
    pen.drawImage(pages[page], place[0], place[1], place[2] - place[0], place[3] - place[1], x, y, SAMPLES, SAMPLES);
  }
  const { data } = pen.getImageData(0, 0, width, height);
  return corners.map(([x, y]) => {
    const sums = [0, 0, 0];
    let weight = 0;
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const at = 4 * ((y + Math.floor(sample / SAMPLES)) * width + x + (sample % SAMPLES));
      for (const part of [0, 1, 2]) sums[part] += data[at + part] * data[at + 3];
      weight += data[at + 3];
    }
    return weight > 0 ? sums.map((sum) => sum / weight) : undefined;
  });
}
