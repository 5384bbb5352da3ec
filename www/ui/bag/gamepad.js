// Gives the gamepad to a panel while that is open, and keeps it from the hero meanwhile.

import { Pad } from "../pad.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {object} panel
 * @param {() => boolean} panel.isOpen
 * @param {(code: string) => void} panel.press Takes a button, or an arrow from the pad or the left stick.
 * @param {(code: string) => void} panel.pressWhileShut
 * @returns {() => boolean} Says whether the panel has the gamepad.
 */
export function lendGamepad(scope, { isOpen, press, pressWhileShut }) {
  const { game } = scope;
  const pad = new Pad();
  let [isHeld, wasOpen] = [false, false];
  /** @type {string[]} The game may read a first press a frame later than this does, and only then is the gamepad in use. */
  let early = [];
  // A modal dialog has the gamepad, and whoever opened it has the say over the controls.
  const isCovered = () => document.querySelector("dialog:modal") !== null;
  const hasPad = () => isOpen() && game.controls.device === "pad";
  const hold = (/** @type {boolean} */ isWanted) => {
    if (isWanted && game.controls.enabled) [game.controls.enabled, isHeld] = [false, true];
    else if (!isWanted && isHeld) [game.controls.enabled, isHeld] = [true, false];
  };
  scope.eachFrame(() => {
    const { pressed: fresh, arrow } = pad.poll(performance.now());
    const isOnPad = game.controls.device === "pad";
    const pressed = [...early, ...fresh];
    early = isOnPad ? [] : fresh;
    if ((isOnPad || isHeld) && isCovered()) return;
    // The press that opened it is not for it as well.
    if (hasPad() && wasOpen) for (const code of arrow ? [arrow, ...pressed] : pressed) press(code);
    else if (isOnPad && !isOpen() && game.controls.enabled) for (const code of pressed) pressWhileShut(code);
    wasOpen = isOpen();
    hold(hasPad());
  });
  scope.onEnd(() => isHeld && scope.isAlive && !isCovered() && hold(false));
  return hasPad;
}
