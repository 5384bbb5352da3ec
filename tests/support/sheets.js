// Makes sprite sheets in which each cell can be told by its pixels.
import { PNG } from "pngjs";

export const CELL = [8, 12];

/** Of a cell that is not flipped. Its left edge is clear, and no two of its pixels are alike. */
export function cellPixel(id, x, y) {
  return x < 2 ? [0, 0, 0, 0] : [id, 20 * x, 20 * y, 255];
}

/** `rows` has each cell's id, from 1 to 255, or 0 for an empty one. */
export function gridPng(rows) {
  const [across, down] = CELL;
  const png = new PNG({ width: across * rows[0].length, height: down * rows.length });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const id = rows[Math.floor(y / down)][Math.floor(x / across)];
      if (id) png.data.set(cellPixel(id, x % across, y % down), 4 * (y * png.width + x));
    }
  }
  return PNG.sync.write(png);
}

/** `NAME.json` and `NAME.png` as Aseprite exports them. Each tag has its frames, as ids or as `[id, milliseconds]`. */
export function asepriteFiles(name, tags) {
  const cels = Object.values(tags).flatMap((frames) => frames.map((it) => (Array.isArray(it) ? it : [it, 100])));
  const [w, h] = CELL;
  const frames = cels.map(([, duration], at) => ({
    filename: `${name} ${at}.aseprite`,
    frame: { x: at * w, y: 0, w, h },
    duration,
  }));
  let next = 0;
  const frameTags = Object.entries(tags).map(([tag, { length }]) => {
    next += length;
    return { name: tag, from: next - length, to: next - 1, direction: "forward" };
  });
  const meta = { app: "https://www.aseprite.org/", image: `${name}.png`, frameTags };
  return {
    [`${name}.json`]: Buffer.from(JSON.stringify({ frames, meta })),
    [`${name}.png`]: gridPng([cels.map(([id]) => id)]),
  };
}
