// Compares the pictures of two engines, whose rasterisers and texture filters differ a little.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../../../scripts/lib/shell.js";

const FOLDER = join(ROOT, "test-results", "engines");
const BLOCK = 4;

const bytesOf = (url) => Buffer.from(url.split(",").at(-1), "base64");
export const pictureOf = (url) => PNG.sync.read(bytesOf(url));

/** For each block, the mean of its alpha and of each colour times that. */
function blocksOf({ width, height, data }) {
  const across = Math.ceil(width / BLOCK);
  const blocks = Array.from({ length: across * Math.ceil(height / BLOCK) }, () => [0, 0, 0, 0]);
  for (let at = 0; at < width * height; at++) {
    const block = blocks[Math.floor(at / width / BLOCK) * across + Math.floor((at % width) / BLOCK)];
    const [red, green, blue, alpha] = data.subarray(4 * at, 4 * at + 4);
    for (const [channel, value] of [red, green, blue, 255].entries())
      block[channel] += (value * alpha) / 255 / BLOCK ** 2;
  }
  return blocks;
}

/** Leaves a PNG, given in base 64 or as a data URL, to be looked at. */
export function keep(picture, name) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.png`), bytesOf(picture));
}

export function assertAlike(found, wanted, name) {
  keep(found, name);
  keep(wanted, `${name}, wanted`);
  const pictures = [found, wanted].map(pictureOf);
  assert.deepEqual(...pictures.map(({ width, height }) => [width, height]), name);
  const [ours, theirs] = pictures.map(blocksOf);
  assert.ok(new Set(theirs.map(String)).size > 20, `${name}: the wanted picture is all but blank`);
  const gaps = ours.map((block, at) => Math.max(...block.map((it, channel) => Math.abs(it - theirs[at][channel]))));
  const shown = gaps.filter((_, at) => ours[at][3] + theirs[at][3] > 0);
  const mean = shown.reduce((sum, it) => sum + it) / shown.length;
  const share = shown.filter((gap) => gap > 24).length / shown.length;
  assert.ok(mean < 3 && share < 0.005, `${name}: off by ${mean} on average, and by over 24 in a share of ${share}`);
}
