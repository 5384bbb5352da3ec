// Mice, pens and fingers as downs, moves and ups. All else that follows a pointer stands on this.

import { expect, expectOptions } from "../arguments.js";

/**
 * @typedef {object} PointerInfo
 * @property {number} id Tells fingers apart.
 * @property {number} button As in `MouseEvent.button`. A finger's is 0.
 * @property {boolean} isTouch
 * @property {[number, number]} pixel In CSS pixels of the target.
 * @property {PointerEvent} event
 */

/**
 * @typedef {object} PointerListeners
 * @property {(pointer: PointerInfo) => unknown} [down] With `true`, a middle or side button does not scroll or navigate.
 * @property {(pointer: PointerInfo) => unknown} [move] Over the target, or anywhere during a press.
 * @property {(pointer: PointerInfo) => unknown} [up]
 * @property {(pointer: PointerInfo) => unknown} [cancel] In place of `up`, when the browser or another window takes the press.
 * @property {(pointer: PointerInfo) => unknown} [leave] Never during a press.
 */

/**
 * @typedef {object} PointerOptions
 * @property {AbortSignal} [signal] Stops it.
 * @property {"first" | "last"} [order] Among the page's listeners. The last gets no press whose default another has prevented.
 */

/** Left to the browser, the middle button scrolls or pastes, and the side buttons go back and forward. */
const AUXILIARY_BUTTONS = [1, 3, 4];
/** `buttons` has the middle and the right button the other way round from `button`. */
const FIRST_BITS = [1, 4, 2];

/**
 * Follows each press that begins on a target to its end, whichever element has captured it by then.
 * @param {Element | Window} target
 * @param {PointerListeners} listeners
 * @param {PointerOptions} [options]
 */
export function watchPointers(target, listeners, options = {}) {
  expect(typeof target?.addEventListener === "function", "watchPointers takes an element or a window.");
  expectOptions(listeners, ["down", "move", "up", "cancel", "leave"], "watchPointers");
  expectOptions(options, ["signal", "order"], "watchPointers");
  const { signal, order } = options;
  expect([undefined, "first", "last"].includes(order), 'order: should be "first" or "last".');
  const box = "ownerDocument" in target ? target : undefined;
  const view = box ? (box.ownerDocument.defaultView ?? window) : target;
  /** @type {Map<number, { buttons: Set<number>, first: PointerEvent, latest: PointerEvent }>} */
  const presses = new Map();
  /** @type {Set<number>} The auxiliary buttons whose latest press was taken. */
  const taken = new Set();

  /** @type {(type: keyof PointerListeners, event: PointerEvent, button?: number) => unknown} */
  const tell = (type, event, button = event.button) => {
    if (!listeners[type] || signal?.aborted) return;
    const { left = 0, top = 0 } = box?.getBoundingClientRect() ?? {};
    const { pointerId: id, pointerType, clientX, clientY } = event;
    return listeners[type]({
      id,
      button,
      isTouch: pointerType === "touch",
      pixel: [clientX - left, clientY - top],
      event,
    });
  };
  const down = (/** @type {PointerEvent} */ event) => {
    const press = presses.get(event.pointerId);
    if (!press || (order === "last" && (press.first.defaultPrevented || event.defaultPrevented))) return;
    press.buttons.add(event.button);
    if (tell("down", event) === true && AUXILIARY_BUTTONS.includes(event.button)) taken.add(event.button);
  };
  const offer = (/** @type {PointerEvent} */ event) => (order === "last" ? afterListeners(event, down) : down(event));
  /** @type {(type: "up" | "cancel", event: PointerEvent) => void} */
  const end = (type, event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    // A cancellation has no place of its own.
    for (const button of press.buttons) tell(type, type === "up" ? event : press.latest, button);
    if (box && (type === "cancel" || !box.matches(":hover"))) tell("leave", press.latest);
  };
  const follow = (/** @type {PointerEvent} */ event) => {
    const { pointerId, button, buttons } = event;
    if (button >= 0 && isHeld(button, buttons) && event.pointerType !== "touch") taken.delete(button);
    const press = presses.get(pointerId);
    if (!press) return;
    // The release went elsewhere, as to the browser's own menu.
    if (buttons === 0 && event.pointerType !== "touch") return end("cancel", event);
    press.latest = event;
    tell("move", event);
    // While one button is down, the others' downs and ups come as moves.
    if (button < 0) return;
    if (isHeld(button, buttons)) press.buttons.has(button) || offer(event);
    else if (press.buttons.delete(button)) tell("up", event);
  };
  const begin = (/** @type {PointerEvent} */ event) => {
    end("cancel", event);
    presses.set(event.pointerId, { buttons: new Set(), first: event, latest: event });
    offer(event);
  };

  /** @type {(on: EventTarget, type: string, listener: (event: PointerEvent) => unknown, capture?: boolean) => void} */
  const listen = (on, type, listener, capture = true) =>
    on.addEventListener(type, /** @type {EventListener} */ (listener), { signal, capture });
  listen(view, "pointerdown", ({ button }) => taken.delete(button));
  listen(view, "pointermove", follow);
  listen(view, "pointerup", (event) => end("up", event));
  listen(view, "pointercancel", (event) => end("cancel", event));
  listen(view, "blur", () => [...presses.values()].map(({ latest }) => end("cancel", latest)), false);
  listen(target, "pointerdown", begin, Boolean(order));
  listen(target, "pointermove", (event) => presses.has(event.pointerId) || tell("move", event), order === "first");
  listen(target, "pointerleave", (event) => presses.has(event.pointerId) || tell("leave", event), false);
  // What browsers do with these buttons hangs on the older events, wherever the pointer is by then.
  for (const type of ["mousedown", "mouseup", "auxclick"])
    listen(view, type, (event) => taken.has(event.button) && event.preventDefault());
}

/**
 * @param {number} button
 * @param {number} buttons
 */
function isHeld(button, buttons) {
  return (buttons & (FIRST_BITS[button] ?? 2 ** button)) !== 0;
}

/**
 * Calls back when an event that is being captured has gone as far as it will.
 * @param {PointerEvent} event
 * @param {(event: PointerEvent) => void} then
 */
function afterListeners(event, then) {
  const [path, removal] = [event.composedPath(), new AbortController()];
  const check = (/** @type {Event} */ seen) => {
    if (seen !== event || !(event.cancelBubble || event.currentTarget === path.at(-1))) return;
    removal.abort();
    then(event);
  };
  for (const node of path) node.addEventListener(event.type, check, { signal: removal.signal });
  setTimeout(() => removal.abort());
}
