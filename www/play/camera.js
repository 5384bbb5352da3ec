// Zooming and turning the view.

import { turnViewByKeys } from "../ui/view.js";

/** As shares of the zoom that fits the window. */
const ZOOMS = [0.3, 0.4, 0.55, 0.65, 0.8, 1, 1.5, 2, 3];
/** A trackpad sends many small turns of the wheel; this much of them makes one step. */
const WHEEL_STEP = 80;
/** The height of window that zoom 1 suits, in pixels. */
const USUAL_HEIGHT = 720;

/** Shows about as much of the world in any window. */
export function fittingZoom() {
  return Math.min(2.5, Math.max(0.75, innerHeight / USUAL_HEIGHT));
}

/** @param {import("./scope.js").Scope} scope */
export function controlCamera(scope) {
  const { game, signal } = scope;
  const zoomBy = (/** @type {number} */ steps) => {
    const gaps = ZOOMS.map((share) => Math.abs(share * fittingZoom() - game.camera.zoom));
    const share = ZOOMS[gaps.indexOf(Math.min(...gaps)) + steps];
    if (share) game.setCamera({ zoom: share * fittingZoom() });
  };
  let turned = 0;
  const onWheel = (/** @type {WheelEvent} */ event) => {
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * WHEEL_STEP;
    if (Math.abs(turned) < WHEEL_STEP) return;
    zoomBy(-Math.sign(turned));
    turned = 0;
  };
  let fitted = fittingZoom();
  const onResize = () => {
    game.setCamera({ zoom: (game.camera.zoom * fittingZoom()) / fitted });
    fitted = fittingZoom();
  };
  game.canvas.addEventListener("wheel", onWheel, { passive: true, signal });
  addEventListener("resize", onResize, { signal });
  scope.onPress("zoomIn", () => zoomBy(1));
  scope.onPress("zoomOut", () => zoomBy(-1));
  turnViewByKeys(scope);
}
