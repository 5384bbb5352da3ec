// Does one long job of the baker's, off the page's thread.

import { createBaker } from "../../shell/bake.js";
import { refit } from "../voxels/masks.js";
import { readModels } from "../voxels/models.js";

/** @import { BakeOptions, Files } from "../../shell/bake.js" */

/** @typedef {Awaited<ReturnType<typeof createBaker>>} Baker */
/** @typedef {typeof JOBS} Jobs */

/** Milliseconds between reports of progress. */
const REPORT_GAP = 40;

const JOBS = {
  /**
   * @param {Baker} baker
   * @param {{ files: Files, options: BakeOptions }} input
   */
  bake(baker, { files, options }) {
    let reportedAt = -REPORT_GAP;
    return baker.bake(files, {
      ...options,
      onProgress({ done, total, overlay }) {
        if (performance.now() < reportedAt + REPORT_GAP) return;
        reportedAt = performance.now();
        postMessage({ progress: { title: `Baking ${overlay} (${done + 1} of ${total})`, share: done / total } });
      },
    });
  },

  /**
   * @param {Baker} baker
   * @param {{ files: Files, sources: import("../voxels/models.js").Source[] }} input
   */
  importModels: (baker, { files, sources }) =>
    readModels(baker, files, sources, (title, share) => postMessage({ progress: { title, share } })),

  /**
   * @param {Baker} baker
   * @param {{ before: Parameters<typeof refit>[1], shape: object, change: Parameters<typeof refit>[3] }} input
   */
  refit: (baker, { before, shape, change }) => refit(baker, before, shape, change),

  /**
   * @param {Baker} baker
   * @param {object} shape
   */
  voxelise: (baker, shape) => baker.voxelise(shape),
};

addEventListener("message", async ({ data: { job, input } }) => {
  try {
    postMessage({ output: JOBS[/** @type {keyof Jobs} */ (job)](await createBaker(), input) });
  } catch (error) {
    const { message, faults } = /** @type {import("../../shell/index.js").ContentError} */ (error);
    postMessage({ failure: { message, faults } });
  }
});
