// Counts the turns of the wheel over a game's canvas in steps.

/** A trackpad sends many small turns of the wheel; this much of them makes one step. */
const WHEEL_STEP = 80;

/**
 * @param {import("./scope.js").Scope} scope
 * @param {(event: WheelEvent) => boolean} when It takes only these, and none that another has taken.
 * @param {(way: number) => void} onStep Down is 1, and up is -1.
 */
export function onWheelStep({ game, signal }, when, onStep) {
  let turned = 0;
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.defaultPrevented || !when(event)) return;
    event.preventDefault();
    // With Shift, some systems scroll sideways.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : Math.sign(delta) * WHEEL_STEP;
    if (Math.abs(turned) < WHEEL_STEP) return;
    onStep(Math.sign(turned));
    turned = 0;
  };
  game.canvas.addEventListener("wheel", onWheel, { passive: false, signal });
}
