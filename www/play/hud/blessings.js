// The hero's lasting statuses, such as a shrine's blessing, each with its time left.

import { icon } from "../art/icons.js";
import { element, labelled, setShare, setText } from "../dom.js";
import { aboutOf, clockText, t } from "../text/text.js";

/** One that lasts fewer ticks than this comes and goes with every fight, and is not listed. */
const LASTING = 400;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} parent
 */
export function showBlessings(scope, parent) {
  const list = parent.appendChild(labelled(element("ul", "blessings"), t("blessings")));
  /** @type {Map<string, { row: HTMLElement, time: HTMLElement, longest: number }>} */
  const shown = new Map();
  const add = (/** @type {string} */ status) => {
    const time = element("span", "faint");
    const row = list.appendChild(element("li", "", icon("shrine"), element("b", "", scope.words.status(status)), time));
    row.title = aboutOf("statuses", status);
    shown.set(status, { row, time, longest: 0 });
  };
  scope.eachTick(() => {
    const timers = new Map(scope.hero?.statuses.map(({ status, ticksLeft }) => [status, ticksLeft ?? 0]));
    for (const [status, left] of timers) if (left >= LASTING && !shown.has(status)) add(status);
    for (const [status, entry] of shown) {
      const left = timers.get(status) ?? 0;
      entry.longest = Math.max(entry.longest, left);
      setText(entry.time, clockText(left));
      setShare(entry.row, "--full", left / entry.longest);
      if (left > 0) continue;
      entry.row.remove();
      shown.delete(status);
    }
  });
}
