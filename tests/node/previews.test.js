// The previews of the built-in atlas pages are of the pages as they are now. `npm run paint` writes both.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { manifestUrls } from "../../www/shell/builtin.js";
import { builtInPageUrls } from "../../www/shell/game/pages.js";
import { PREVIEW_SCALE, previewUrls } from "../../www/shell/game/previews.js";

/** The side of the squares that are compared, in a page's pixels. */
const BLOCK = 16;

const read = (url) => sharp(fileURLToPath(url)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

/** The mean of a square's colours times their alpha, and then of its alpha. */
function mean({ data, info }, left, top, side) {
  const sums = [0, 0, 0, 0];
  for (let y = top; y < Math.min(top + side, info.height); y++) {
    for (let x = left; x < Math.min(left + side, info.width); x++) {
      const at = (y * info.width + x) * 4;
      for (let channel = 0; channel < 3; channel++) sums[channel] += (data[at + channel] * data[at + 3]) / 255;
      sums[3] += data[at + 3];
    }
  }
  return sums.map((sum) => sum / side ** 2);
}

test("each built-in page has one preview, and all of them come to under 80 kB", () => {
  const urls = previewUrls();
  assert.deepEqual(Object.keys(urls), Object.values(builtInPageUrls()).flatMap(Object.keys));
  const names = Object.values(urls).map(({ pathname }) => pathname.split("/").at(-1));
  assert.deepEqual(readdirSync(new URL("../../www/assets/previews", import.meta.url)).sort(), names.sort());
  assert.ok(Object.values(urls).reduce((bytes, url) => bytes + statSync(url).size, 0) < 80_000);
});

for (const [source, pages] of Object.entries(builtInPageUrls())) {
  const overlays = Object.values(JSON.parse(readFileSync(manifestUrls()[source])).overlays);
  const blended = overlays.filter(({ trans }) => trans !== 3).flatMap(({ sprites }) => sprites);
  for (const [file, url] of Object.entries(pages)) {
    test(`the preview of ${file} shows the same, square by square`, async () => {
      const [page, preview] = await Promise.all([read(url), read(previewUrls()[file])]);
      const { width, height } = page.info;
      const sides = [width, height].map((side) => Math.ceil(side / PREVIEW_SCALE));
      assert.deepEqual([preview.info.width, preview.info.height], sides);
      const errors = [];
      for (let y = 0; y < height; y += BLOCK) {
        for (let x = 0; x < width; x += BLOCK) {
          const wanted = mean(page, x, y, BLOCK);
          const found = mean(preview, x / PREVIEW_SCALE, y / PREVIEW_SCALE, BLOCK / PREVIEW_SCALE);
          const holds = (it) => x >= it.x && x + BLOCK <= it.x + it.width && y >= it.y && y + BLOCK <= it.y + it.height;
          // Additive sprites have no use for their alpha.
          const channels = blended.some((it) => it.page === file && holds(it)) ? [0, 1, 2, 3] : [0, 1, 2];
          errors.push(Math.max(...channels.map((channel) => Math.abs(found[channel] - wanted[channel]))));
        }
      }
      const [worst, usual] = [Math.max(...errors), errors.reduce((sum, error) => sum + error) / errors.length];
      assert.ok(worst < 36 && usual < 6, `It is off by ${usual}, and by ${worst} at worst. Run npm run paint.`);
    });
  }
}
