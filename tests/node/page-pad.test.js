// How a gamepad's held arrow repeats in the page's menus. The test gives the times, and waits for none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Pad } from "../../www/ui/pad.js";

/** Holds the stick down through frames at these times, and gives those at which the focus would move. */
function movesWhileHeld(times) {
  globalThis.navigator ??= {};
  navigator.getGamepads = () => [{ connected: true, buttons: [], axes: [0, 1] }];
  const pad = new Pad();
  return times.filter((now) => pad.poll(now).arrow === "ArrowDown");
}

const frames = (from, to) => Array.from({ length: (to - from) / 10 + 1 }, (_, frame) => from + frame * 10);

test("a held arrow moves at once, again after 380 ms, and then every 110", () => {
  assert.deepEqual(movesWhileHeld(frames(1000, 1700)), [1000, 1380, 1490, 1600]);
});

test("a stalled frame does not turn a tap into two moves", () => {
  assert.deepEqual(movesWhileHeld([1000, 1450, 3000]), [1000]);
});

test("a held arrow still repeats where every frame is slow", () => {
  assert.deepEqual(movesWhileHeld([0, 500, 1000, 1500, 2000, 2500, 3000]), [0, 2000, 3000]);
});

test("a button becomes a long press once, after 400 ms", () => {
  navigator.getGamepads = () => [{ connected: true, buttons: [{ pressed: true }], axes: [] }];
  const pad = new Pad();
  assert.deepEqual(
    frames(1000, 2000).filter((now) => pad.poll(now).long.includes("Pad0")),
    [1400],
  );
});
