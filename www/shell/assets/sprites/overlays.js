// Measures and bakes the overlays that packs define.

import { withCutter } from "./cutter.js";
import { spread } from "./directions.js";
import { chooseAnimation, chooseRuns, durationsOf, framesOf, longest, MAX_FRAMES } from "./runs.js";

/** @import { Open, PackFiles } from "../pack-files.js" */
/** @import { Cutter, Sheet } from "./cutter.js" */

const USUAL_RATE = 16;

/**
 * @param {any} overlay
 * @param {Open} open
 * @returns {Promise<{ length: number, animRate: number, directions: number }>}
 */
export async function measureOverlay(overlay, open) {
  const [file, length] = [open(overlay.file), overlay.length ?? overlay.frames ?? (overlay.grid ? undefined : 1)];
  if (file.extension === "png" && length) {
    return { length, animRate: overlay.animRate ?? USUAL_RATE, directions: overlay.directions ?? 1 };
  }
  return withCutter(async (cutter) => {
    const { animRate, directions } = plan(cutter, await cutter.open(file, overlay.grid), overlay);
    return { length: directions[0].frames.length, animRate, directions: directions.length };
  });
}

/**
 * @param {PackFiles} files
 * @returns {Promise<import("../../atlas.js").Atlas>}
 */
export function bakeOverlays(files) {
  return withCutter(async (cutter) => {
    const names = [...files.definitions("overlays").keys()];
    /** @type {Record<string, { sheet: Sheet } & ReturnType<typeof plan>>} */
    const plans = Object.create(null);
    await files.each("overlays", names, async (overlay, open, name) => {
      const sheet = await cutter.open(open(overlay.file), overlay.grid, overlay.palette && open(overlay.palette));
      plans[name] = { sheet, ...plan(cutter, sheet, overlay) };
      await cutter.fetchPictures(sheet);
    });
    // Only now, so that the pages do not depend on which file came first. A sheet's overlays share one decoding.
    names.sort((a, b) => plans[a].sheet.file.name.localeCompare(plans[b].sheet.file.name, "en"));
    const made = await files.each("overlays", names, async (overlay, _, name) => {
      const { sheet, directions, animRate } = plans[name];
      return { name, values: valuesOf(overlay, animRate), index: cutter.pack(sheet, directions, overlay.anchor) };
    });
    const { packed, pages } = cutter.finish();
    const overlays = Object.fromEntries(made.map(({ name, values, index }) => [name, { ...packed[index], ...values }]));
    return {
      manifest: { version: 1, overlays },
      pages: Object.fromEntries(pages.map(([name, bytes]) => [name, new Blob([bytes])])),
    };
  });
}

/**
 * Each direction's frames, in a DCC's order. They are the same whether or not the definition has what was measured.
 * @param {Cutter} cutter
 * @param {Sheet} sheet
 * @param {any} overlay
 */
function plan(cutter, sheet, overlay) {
  const clockwiseAt = (/** @type {number} */ count) => {
    const order = cutter.core.fileOrder(count);
    return Array.from(order, (_, place) => order.indexOf(place));
  };
  const ways =
    overlay.directions > 1 ? clockwiseAt(overlay.directions).map((at) => at / overlay.directions) : undefined;
  const runs = chooseRuns(sheet, chooseAnimation(cutter, sheet, overlay.animation), overlay, ways);
  const [{ count }, durations] = [longest(runs), durationsOf(sheet, longest(runs))];
  const [ownRate = USUAL_RATE, ...ownRepeats] = durations ? cutter.core.steady(Uint32Array.from(durations)) : [];
  const isRepeated = durations && (overlay.length ? overlay.length !== count : typeof overlay.animRate !== "number");
  const repeats = isRepeated ? ownRepeats : Array(count).fill(1);
  const total = repeats.reduce((sum, times) => sum + times);
  const length = overlay.length ?? total;
  if (length > MAX_FRAMES) {
    const remedy = 'give it an "animRate", or a "length"';
    throw sheet.file.fault(
      `has ${total} frames once its long ones are repeated, and the limit is ${MAX_FRAMES}: ${remedy}`,
    );
  }
  let [shown, ended] = [0, repeats[0]];
  const steps = Array.from({ length }, (_, at) => {
    while (ended * length <= at * total) ended += repeats[++shown];
    return shown;
  });
  const views = spread(runs);
  const directions = clockwiseAt(views.length).map((at) => {
    const frames = framesOf(views[at].run, count);
    return { frames: steps.map((step) => frames[step]), isFlipped: views[at].isFlipped };
  });
  return { animRate: /** @type {number} */ (overlay.animRate ?? ownRate), directions };
}

/**
 * @param {any} overlay
 * @param {number} animRate
 */
function valuesOf(overlay, animRate) {
  return {
    animRate,
    trans: overlay.trans ?? 3,
    preDraw: overlay.preDraw ?? false,
    initRadius: overlay.initRadius ?? 0,
    radius: overlay.radius ?? 0,
    color: overlay.color ?? [255, 255, 255],
    offset: overlay.offset ?? [0, 0],
    heights: overlay.heights ?? [0, 0, 0, 0],
  };
}
