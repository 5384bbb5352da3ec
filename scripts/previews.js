// Writes a small preview of each built-in atlas page, for a game to start on. `npm run paint` ends with it.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { PREVIEW_SCALE } from "../www/shell/game/previews.js";
import { ROOT } from "./lib/shell.js";

/** @typedef {import("../www/shell/atlas.js").Sprite} Sprite */

const ASSETS = join(ROOT, "www/assets");
const ADDITIVE = [3, 6];
/** Scaling down and up again blurs this far. */
const MARGIN = 3 * PREVIEW_SCALE;

rmSync(join(ASSETS, "previews"), { recursive: true, force: true });
mkdirSync(join(ASSETS, "previews"));
for (const folder of ["overlays", "effects"]) {
  /** @type {{ trans: number, sprites: Sprite[] }[]} */
  const overlays = Object.values(JSON.parse(readFileSync(join(ASSETS, folder, "overlays.json"), "utf8")).overlays);
  const blended = overlays.filter(({ trans }) => !ADDITIVE.includes(trans)).flatMap(({ sprites }) => sprites);
  for (const page of new Set(overlays.flatMap(({ sprites }) => sprites.map((sprite) => sprite.page)))) {
    const name = `previews/${page.replace(/png$/, "webp")}`;
    const own = blended.filter((sprite) => sprite.page === page);
    const { size } = await (await preview(join(ASSETS, folder, page), own)).toFile(join(ASSETS, name));
    console.log(`www/assets/${name}: ${Math.ceil(size / 1000)} kB`);
  }
}

/**
 * @param {string} file
 * @param {Sprite[]} blended Those that need their alpha. It would treble the size, so the rest are put on black.
 */
async function preview(file, blended) {
  const page = await sharp(file).metadata();
  const [across, down] = [page.width, page.height].map((side) => Math.ceil(side / PREVIEW_SCALE));
  const [width, height] = [across * PREVIEW_SCALE, down * PREVIEW_SCALE];
  const padding = { right: width - page.width, bottom: height - page.height, background: "#0000" };
  const pixels = await sharp(file).extend(padding).raw().toBuffer();
  for (let y = 0; y < height; y++) {
    const row = blended.filter((it) => y >= it.y - MARGIN && y < it.y + it.height + MARGIN);
    for (let x = 0; x < width; x++) {
      if (row.some((it) => x >= it.x - MARGIN && x < it.x + it.width + MARGIN)) continue;
      const at = (y * width + x) * 4;
      for (let channel = 0; channel < 3; channel++) pixels[at + channel] *= pixels[at + 3] / 255;
      pixels[at + 3] = 255;
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .resize(across, down, { kernel: "cubic" })
    .webp({ quality: 55, alphaQuality: 20, effort: 6, smartSubsample: true });
}
