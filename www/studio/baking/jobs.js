// Runs the baker in a worker of its own, so that cancelling or finishing gives all its memory back.

import { ContentError } from "../../shell/index.js";

/** @import { Jobs } from "./worker.js" */

/**
 * Shows the job's progress. A job that is under way is cancelled.
 * @template {keyof Jobs} Name
 * @param {import("../studio.js").Studio} studio
 * @param {string} title
 * @param {Name} job
 * @param {Parameters<Jobs[Name]>[1]} input
 * @returns {Promise<ReturnType<Jobs[Name]>>}
 */
export async function runJob(studio, title, job, input) {
  studio.job?.cancel();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {import("../studio.js").Job} */
  const shown = { title, cancel() {} };
  studio.job = shown;
  studio.changed();
  try {
    return await new Promise((resolve, reject) => {
      shown.cancel = () => reject(new DOMException("Cancelled.", "AbortError"));
      worker.addEventListener("error", ({ message }) => reject(new Error(message ?? "The baker could not be loaded.")));
      worker.addEventListener("message", ({ data: { progress, output, failure } }) => {
        if (progress) Object.assign(shown, progress);
        else if (output) resolve(output);
        else reject(failure.faults ? new ContentError(failure.message, failure.faults) : new Error(failure.message));
        studio.changed();
      });
      worker.postMessage({ job, input });
    });
  } finally {
    worker.terminate();
    if (studio.job === shown) studio.job = undefined;
    studio.draft.endStep();
    studio.changed();
  }
}
