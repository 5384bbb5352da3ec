// What Escape does. Under a pointer lock the browser keeps the key, and only ends the lock.

import { isTyping } from "../dom.js";

/** A lock that ends within this many milliseconds of an Escape that the page saw has been answered already. */
const SAME_PRESS = 250;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {object} parts
 * @param {import("../../ui/bag/bag.js").Bag} parts.bag
 * @param {import("../../ui/build/mode.js").BuildMode} parts.mode
 * @param {() => void} parts.pause
 */
export function answerEscape(scope, { bag, mode, pause }) {
  const { controls } = scope.game;
  const leaveLock = () => {
    // A builder, and one who is in the bag or the chat, wants only the cursor.
    if (mode.isOn || bag.isOpen || isTyping({ target: document.activeElement })) controls.unlockPointer();
    else pause();
    mode.pointer.cancel();
  };
  scope.onPress("Escape", () => (controls.isPointerLocked ? leaveLock() : bag.back() || mode.back() || pause()));

  let pressedAt = -Infinity;
  const note = (/** @type {KeyboardEvent} */ { code }) => {
    if (code === "Escape") pressedAt = performance.now();
  };
  addEventListener("keydown", note, { capture: true, signal: scope.signal });
  controls.onPointerLost = () => performance.now() - pressedAt > SAME_PRESS && leaveLock();
  scope.onEnd(() => (controls.onPointerLost = null));
}
