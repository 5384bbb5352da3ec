// Trying furniture out: a small room to place it in, with the game's own aiming and ghost.

import { html, useLayoutEffect, useState } from "../lib.js";

/** @import { Command, Plan } from "../../shell/index.js" */
/** @import { Studio } from "../studio.js" */

/** @type {[number, number, number]} */
export const ROOM_CENTER = [1, 1, 1.2];

/** A floor of 2 x 2 cells, with walls on the two far sides. */
const ROOM = [
  ...[0, 1].flatMap((x) => [0, 1].map((y) => ({ kind: "foundation", cell: [x, y, 0], tier: "stone" }))),
  ...[0, 1].map((x) => ({ kind: x ? "window_wall" : "wall", cell: [x, 1, 1], yaw: 2 })),
  ...[0, 1].map((y) => ({ kind: "wall", cell: [1, y, 1], yaw: 1 })),
];

/**
 * @param {string} kind
 * @param {Command[]} placed What has been placed by hand, to try again under each new draft.
 * @returns {import("../preview.js").Scene}
 */
export function roomScene(kind, placed) {
  return {
    set({ world, builder }) {
      for (const piece of ROOM) world.send(/** @type {Command} */ ({ type: "place", ...piece }));
      for (const command of placed) world.send(command);
      world.step();
      builder.hold({ type: "place", kind });
    },
  };
}

/** @param {{ studio: Studio, placed: Command[], pointer: { pixel: [number, number] | null } }} props */
export function Placing({ studio: { preview }, placed, pointer }) {
  const { game } = preview;
  const [plan, setPlan] = useState(/** @type {Plan | undefined} */ (undefined));
  const aim = () => setPlan(game.builder.aim(pointer.pixel));
  useLayoutEffect(() => {
    if (!preview.isBusy) aim();
  });
  useLayoutEffect(() => {
    const removal = new AbortController();
    /** @type {(type: "pointermove" | "pointerleave" | "click", then: (event: MouseEvent) => void) => void} */
    const on = (type, then) => {
      const listener = (/** @type {MouseEvent} */ event) => {
        pointer.pixel = type === "pointerleave" ? null : [event.offsetX, event.offsetY];
        then(event);
      };
      game.canvas.addEventListener(type, listener, { signal: removal.signal });
    };
    on("pointermove", aim);
    on("pointerleave", aim);
    on("click", () => {
      const { command, reason } = game.builder.aim(pointer.pixel);
      if (!command || reason) return;
      placed.push(command);
      game.world.send(command);
      game.step();
      aim();
    });
    return () => removal.abort();
  }, [placed]);
  const standing = game.world.pieces().length - ROOM.length;
  return html`
    <div class="trial card">
      <p>Click to place it. <kbd>R</kbd> turns it, and <kbd>Esc</kbd> goes back.</p>
      <p role="log">${Math.max(standing, 0)} standing. ${plan?.message ?? (plan?.command ? "It fits here." : "")}</p>
    </div>`;
}
