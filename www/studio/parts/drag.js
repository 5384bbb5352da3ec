// Dragging a handle. A handle is drawn anew as it moves, so the press is followed from the window.

import { watchPointers } from "../../shell/index.js";

/** @import { PointerInfo } from "../../shell/index.js" */

/** @type {Map<number, { button: number, onMove: (event: PointerEvent) => void }>} By pointer. */
const drags = new Map();

/** @param {AbortSignal} signal */
export function watchDrags(signal) {
  const move = (/** @type {PointerInfo} */ { id, event }) => drags.get(id)?.onMove(event);
  const up = (/** @type {PointerInfo} */ { id, button }) => drags.get(id)?.button === button && drags.delete(id);
  watchPointers(window, { move, up, cancel: up }, { signal, order: "first" });
}

/**
 * Follows a press that is beginning, until it ends.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} onMove
 */
export function drag({ pointerId, button }, onMove) {
  drags.set(pointerId, { button, onMove });
}

/**
 * Follows a press over the elements that have an attribute. A finger gets no events from those that it enters.
 * @param {PointerEvent} down
 * @param {string} attribute
 * @param {(value: string) => void} onEnter Not called for the one that the press begins on.
 */
export function dragOver(down, attribute, onEnter) {
  const valueAt = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    document.elementFromPoint(clientX, clientY)?.closest(`[${attribute}]`)?.getAttribute(attribute);
  let last = valueAt(down);
  drag(down, (event) => {
    const value = valueAt(event);
    if (value && value !== last) onEnter(value);
    last = value;
  });
}
