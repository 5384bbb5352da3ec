// What each key and button does.

import { expect } from "../arguments.js";
import { expectKnown } from "../names.js";
import { CODES } from "./codes.js";

/**
 * A direction on screen with y down, one of the actor's keys, or a skill by its place in `slots`.
 * @typedef {{ move: readonly [number, number] } | { key: string } | { slot: number }} Binding
 */

/**
 * By `KeyboardEvent.code`, so that the layout does not matter; or `Mouse0` to `Mouse4`; or `Pad0` to `Pad16`.
 * @typedef {Record<string, Binding | undefined>} Bindings
 */

/** @returns {Bindings} */
export function defaultBindings() {
  // Firefox opens its own menu on Shift with the right button, which is the heavy blow, and no page can stop it.
  const dodge = navigator.userAgent.includes("Gecko/") ? "KeyR" : "ShiftLeft";
  /** @type {[Binding, ...string[]][]} */
  const rows = [
    [{ move: [0, -1] }, "KeyW", "ArrowUp"],
    [{ move: [-1, 0] }, "KeyA", "ArrowLeft"],
    [{ move: [0, 1] }, "KeyS", "ArrowDown"],
    [{ move: [1, 0] }, "KeyD", "ArrowRight"],
    [{ key: "jump" }, "Space", "Pad0"],
    [{ key: "dodge" }, dodge, "Pad1"],
    [{ key: "attack" }, "KeyJ", "Mouse0", "Pad2"],
    [{ key: "heavy" }, "KeyK", "Mouse2", "Pad3"],
    [{ key: "launch" }, "KeyL", "KeyE", "Pad5"],
    [{ key: "block" }, "KeyQ", "Pad4"],
    [{ slot: 0 }, "Digit1", "Pad7"],
    [{ slot: 1 }, "Digit2", "Pad6"],
    [{ slot: 2 }, "Digit3", "Pad12"],
    [{ slot: 3 }, "Digit4", "Pad15"],
    [{ slot: 4 }, "Digit5", "Pad13"],
    [{ slot: 5 }, "Digit6", "Pad14"],
    [{ slot: 6 }, "Digit7", "Pad10"],
    [{ slot: 7 }, "Digit8", "Pad11"],
  ];
  return Object.fromEntries(rows.flatMap(([binding, ...codes]) => codes.map((code) => [code, binding])));
}

/** @param {string} code */
export function expectCode(code) {
  // A bare letter or digit is the usual slip, and is as near to F1 or Fn as to what was meant.
  const meant = /^\d$/.test(code) ? `Digit${code}` : /^[a-z]$/i.test(code) ? `Key${code.toUpperCase()}` : undefined;
  expect(!meant, `no code "${code}" (did you mean "${meant}"?)`);
  expectKnown("code", code, CODES);
}

/** @param {Binding} binding */
export function expectBinding(binding) {
  const { move, key, slot } = /** @type {{ move?: unknown, key?: unknown, slot?: unknown }} */ (binding);
  const isMove = Array.isArray(move) && move.length === 2 && move.every(Number.isFinite);
  const fits = Object.keys(binding).length === 1 && (isMove || typeof key === "string" || Number.isInteger(slot));
  expect(fits, "A binding is { move: [dx, dy] }, { key: name } or { slot: index }.");
}
