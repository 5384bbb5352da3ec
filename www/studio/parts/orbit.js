// Dragging the stage to orbit, in perspective.

import { watchPointers } from "../../shell/index.js";

/** @import { PointerInfo } from "../../shell/index.js" */

const DEGREES_PER_PIXEL = 0.4;
/** A press that moves by fewer pixels than this is a click. */
const SLACK = 4;

/**
 * @param {import("../preview.js").Preview} preview
 * @param {AbortSignal} signal
 */
export function orbitByDrag(preview, signal) {
  /** @type {{ last: PointerInfo, swallowing?: AbortController } | undefined} */
  let drag;
  const down = (/** @type {PointerInfo} */ pointer) => {
    const { target } = pointer.event;
    if (drag || !(target instanceof Element && target.closest("#stage"))) return;
    // While a hero is being tried, the pointer is the game's.
    if (preview.isInPerspective && !preview.isLost && !preview.game.controls.enabled) drag = { last: pointer };
  };
  const move = (/** @type {PointerInfo} */ pointer) => {
    if (drag?.last.id !== pointer.id) return;
    const [right, below] = [pointer.pixel[0] - drag.last.pixel[0], pointer.pixel[1] - drag.last.pixel[1]];
    if (!drag.swallowing && Math.hypot(right, below) < SLACK) return;
    drag = { last: pointer, swallowing: drag.swallowing ?? swallowClicks() };
    preview.orbit(right * DEGREES_PER_PIXEL, below * DEGREES_PER_PIXEL);
  };
  const up = (/** @type {PointerInfo} */ { id }) => {
    if (drag?.last.id !== id) return;
    const { swallowing } = drag;
    setTimeout(() => swallowing?.abort());
    drag = undefined;
  };
  watchPointers(window, { down, move, up, cancel: up }, { signal });
}

/** The click that ends a drag would place a piece. */
function swallowClicks() {
  const removal = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: removal.signal });
  return removal;
}
