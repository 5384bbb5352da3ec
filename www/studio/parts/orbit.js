// Dragging the stage to orbit, in perspective.

import { drag } from "./controls.js";

const DEGREES_PER_PIXEL = 0.4;
/** A press that moves by fewer pixels than this is a click. */
const SLACK = 4;

/**
 * @param {import("../preview.js").Preview} preview
 * @param {PointerEvent} down
 */
export function orbitByDrag(preview, down) {
  // While a hero is being tried, the mouse is the game's.
  if (!preview.isInPerspective || preview.isLost || preview.game.controls.enabled) return;
  let [last, isOrbiting] = [down, false];
  drag(down, (event) => {
    const [right, below] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (!isOrbiting && Math.hypot(right, below) < SLACK) return;
    if (!isOrbiting) swallowClick();
    [last, isOrbiting] = [event, true];
    preview.orbit(right * DEGREES_PER_PIXEL, below * DEGREES_PER_PIXEL);
  });
}

/** The click that ends a drag would place a piece. */
function swallowClick() {
  const removal = new AbortController();
  const options = { capture: true, signal: removal.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => setTimeout(() => removal.abort()), options);
}
