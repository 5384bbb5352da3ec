// Serves atlases made for a test, and reads the built-in one.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { Picture } from "./driver.js";

const BUILT_IN = new URL("../../../www/assets/overlays/", import.meta.url);
const PAGE_SIDE = 512;

const decoded = new Map();

export const builtIn = {
  overlays: JSON.parse(readFileSync(new URL("overlays.json", BUILT_IN), "utf8")).overlays,
  page(file) {
    if (!decoded.has(file)) decoded.set(file, Picture.ofPng(readFileSync(new URL(file, BUILT_IN))));
    return decoded.get(file);
  },
};

/** Answers for `files` under one folder, and gives the URL of its `overlays.json`. */
export async function serveFolder(page, files) {
  await page.route("**/art/*", (route) => {
    const body = files[decodeURIComponent(route.request().url().split("/").at(-1))];
    return route.fulfill(body === undefined ? { status: 404 } : { body });
  });
  return "/art/overlays.json";
}

/**
 * The files of an atlas of plain rectangles, packed with no gap between them.
 * Each overlay gives `colors`, one for each direction, a `box`, and any fields of its own.
 */
export function blockAtlas(blocks) {
  const png = new PNG({ width: PAGE_SIDE, height: PAGE_SIDE });
  const overlays = {};
  let [x, y, rowHeight] = [0, 0, 0];
  for (const [name, { colors = [], box = [-20, -40, 40, 40], ...fields }] of Object.entries(blocks)) {
    const [left, top, width, height] = box;
    const sprites = colors.map(([red, green, blue, alpha = 255]) => {
      if (x + width > PAGE_SIDE) [x, y, rowHeight] = [0, y + rowHeight, 0];
      for (let row = y; row < y + height; row++) {
        png.data.fill(
          Buffer.from([red, green, blue, alpha]),
          (row * PAGE_SIDE + x) * 4,
          (row * PAGE_SIDE + x + width) * 4,
        );
      }
      [x, rowHeight] = [x + width, Math.max(rowHeight, height)];
      return { page: "page 0.png", x: x - width, y, width, height, anchorX: left, anchorY: top };
    });
    overlays[name] = {
      ...{ frames: 1, directions: Math.max(1, colors.length), animRate: 0, trans: 3, preDraw: false },
      ...{ initRadius: 0, radius: 0, color: [0, 0, 0], offset: [0, 0], heights: [0, 0, 0, 0] },
      ...{ box: { left, top, width, height }, sprites, ...fields },
    };
  }
  return { "overlays.json": JSON.stringify({ version: 1, overlays }), "page 0.png": PNG.sync.write(png) };
}

export const serveBlocks = (page, blocks) => serveFolder(page, blockAtlas(blocks));

export const play = (overlay, where) => ({
  type: "playOverlay",
  overlay,
  ...(Array.isArray(where) ? { at: where } : { actor: where }),
});

export const place = (kind, cell, yaw = 0) => ({ type: "place", kind, cell, yaw });

/** A pixel with a colour added, as an additive blend gives it. */
export const added = (pixel, color) => color.slice(0, 3).map((value, channel) => Math.min(255, value + pixel[channel]));
