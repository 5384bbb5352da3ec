// What lies over the stage: a job's progress, the latest notice, and the draft's faults.

import { saveAll } from "../draft/files.js";
import { html, useEffect } from "../lib.js";

/** @import { Fault } from "../../shell/index.js" */

const MOST_LINES = 200;
const NOTICE_MS = 6000;
const CLEARABLE = "The draft is kept in this browser, which may clear it when space is short or after a long absence.";

/** @param {{ studio: import("../studio.js").Studio }} props */
export function Messages({ studio }) {
  const { job, notice, risk, preview } = studio;
  const details = notice?.details ?? [];
  useEffect(() => {
    if (notice?.tone !== "good" || details.length > 0 || notice.action) return;
    const timer = setTimeout(() => studio.tell(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const notes = html`<details><summary>${notice?.summary ?? count(details.length, "note")}</summary>${lines(details)}</details>`;
  const save = () => {
    studio.warn();
    saveAll(studio);
  };
  return html`
    <div class="messages">
      ${
        job &&
        html`
          <div class="card job">
            <p>${job.title}</p>
            <button onClick=${job.cancel}>Cancel</button>
            <progress aria-label="Progress" value=${job.share}></progress>
          </div>`
      }
      ${
        notice &&
        html`
          <div class=${`card ${notice.tone}`} role=${notice.tone === "bad" ? "alert" : "status"}>
            <p>${notice.title}</p>
            <button class="quiet" aria-label="Close" onClick=${() => studio.tell()}>×</button>
            ${details.length > 0 && (notice.tone === "bad" ? lines(details) : notes)}
            ${notice.action && html`<button class="action" onClick=${notice.action.run}>${notice.action.label}</button>`}
          </div>`
      }
      ${
        (risk === "unkept" ? studio.storage.trouble : risk) &&
        html`
          <div class=${`card ${risk === "unkept" ? "bad" : "risk"}`} role=${risk === "unkept" ? "alert" : "status"}>
            <p>${risk === "unkept" ? studio.storage.trouble : CLEARABLE}</p>
            <button class="quiet" aria-label="Close" onClick=${() => studio.warn()}>×</button>
            <button class="action" onClick=${save}>Save it as files</button>
          </div>`
      }
      ${
        preview.isLost &&
        html`
          <div class="card bad" role="alert">
            <p>The preview met a bug in the engine. The draft is safe, and you can still undo and save.</p>
            <button onClick=${() => preview.revive()}>Try again</button>
          </div>`
      }
      ${
        !preview.isLost &&
        preview.faults.length > 0 &&
        html`
          <div class="card bad faults" role="alert">
            <p>The draft has ${count(preview.faults.length, "fault")}, so the picture is of the last that had none.</p>
            ${lines(preview.faults)}
          </div>`
      }
    </div>`;
}

/** @param {Fault[]} faults */
function lines(faults) {
  const line = (/** @type {Fault} */ { source, path, message }) => {
    const place = [source, path].filter(Boolean).join(": ");
    return html`<li>${place && html`<code>${place}: </code>`}${message}</li>`;
  };
  const more = faults.length - MOST_LINES;
  return html`<ul>${faults.slice(0, MOST_LINES).map(line)}${more > 0 && html`<li>And ${more} more.</li>`}</ul>`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
