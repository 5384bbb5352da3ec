// Trying a piece out: a small room to place it in, with the game's own aiming and ghost.

import { watchPointers } from "../../shell/index.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib.js";
import { Select } from "./inputs.js";

/** @import { Command, Plan } from "../../shell/index.js" */
/** @import { Studio } from "../studio.js" */

/** @type {[number, number, number]} */
const ROOM_CENTER = [1, 1, 1.2];

/** @type {{ kind: string, cell: number[], yaw?: number, tier?: string }[]} A floor of 2 x 2 cells, with walls on the two far sides. */
const ROOM = [
  ...[0, 1].flatMap((x) => [0, 1].map((y) => ({ kind: "foundation", cell: [x, y, 0], tier: "stone" }))),
  ...[0, 1].map((x) => ({ kind: x ? "window_wall" : "wall", cell: [x, 1, 1], yaw: 2 })),
  ...[0, 1].map((y) => ({ kind: "wall", cell: [1, y, 1], yaw: 1 })),
];

/** @typedef {{ placed: Command[], pixel: [number, number] | null, held?: string, given?: number }} Trial It outlasts each edit's new world. `given` counts the room's own pieces. */

/** @type {Parameters<import("../preview.js").Preview["frame"]>[0]} */
export const ROOM_VIEW = { center: ROOM_CENTER, height: 420, turn: 2 };

/**
 * A trial that starts afresh whenever one of `inputs` changes.
 * @param {unknown[]} inputs
 * @returns {Trial}
 */
export function useTrial(inputs) {
  return useMemo(() => ({ placed: [], pixel: null }), inputs);
}

/**
 * @param {string} kind
 * @param {Trial} trial
 * @returns {import("../preview.js").Scene}
 */
export function roomScene(kind, trial) {
  return {
    isPlain: true,
    set({ world, builder }) {
      const infos = world.pieceKinds();
      const kinds = infos.map((info) => info.kind);
      for (const { tier, ...piece } of ROOM.filter((it) => kinds.includes(it.kind))) {
        const hasTier = infos.some((it) => it.kind === piece.kind && it.tiers.some((one) => one.tier === tier));
        world.send(/** @type {Command} */ ({ type: "place", ...piece, tier: hasTier ? tier : undefined }));
      }
      world.step();
      trial.given = world.pieces().length;
      // An undo may have taken a kind away.
      for (const command of trial.placed) if (kinds.includes(kindOf(command))) world.send(command);
      world.step();
      builder.hold({ type: "place", kind: kinds.find((one) => one === trial.held) ?? kind });
    },
  };
}

/**
 * @param {Studio} studio
 * @param {() => void} stop
 */
export function placingShortcuts(studio, stop) {
  const change = (/** @type {"turn" | "mirror"} */ way) => () => {
    studio.preview.game.builder[way]();
    studio.changed();
  };
  return [
    { key: "r", label: "Turn what is held", run: change("turn") },
    { key: "m", label: "Mirror what is held", run: change("mirror") },
    { key: "Escape", label: "Stop placing", run: stop },
  ];
}

/** @param {{ studio: Studio, kind: string, trial: Trial }} props */
export function Placing({ studio, kind, trial }) {
  const { preview } = studio;
  const { game } = preview;
  const [plan, setPlan] = useState(/** @type {Plan | undefined} */ (undefined));
  const aim = () => setPlan(game.builder.aim(trial.pixel));
  useLayoutEffect(() => {
    if (!preview.isBusy) aim();
  });
  useLayoutEffect(() => {
    const removal = new AbortController();
    const { signal } = removal;
    const pointAt = (/** @type {[number, number] | null} */ pixel) => {
      trial.pixel = pixel;
      aim();
    };
    // A finger leaves as it lifts, and the ghost stays for it to see.
    watchPointers(
      game.canvas,
      { move: ({ pixel }) => pointAt(pixel), leave: ({ isTouch }) => isTouch || pointAt(null) },
      { signal },
    );
    const place = (/** @type {MouseEvent} */ { offsetX, offsetY }) => {
      trial.pixel = [offsetX, offsetY];
      const { command, reason } = game.builder.aim(trial.pixel);
      if (!command || reason) return;
      trial.placed.push(command);
      game.world.send(command);
      game.step();
      aim();
    };
    game.canvas.addEventListener("click", place, { signal });
    return () => removal.abort();
  }, [trial]);
  const standing = game.world.pieces().length - (trial.given ?? ROOM.length);
  const hold = (/** @type {string} */ other) => {
    trial.held = other;
    preview.replay();
    // The keys are for the piece, and not for the list.
    /** @type {HTMLElement} */ (document.activeElement).blur();
  };
  const kinds = studio.names("pieces").map((one) => [one, studio.titleOf("pieces", one)]);
  return html`
    <div class="trial card">
      <label class="row">In hand <${Select} label="In hand" options=${kinds} value=${trial.held ?? kind} onChange=${hold} /></label>
      <p>Click to place it. <kbd>R</kbd> turns it, <kbd>M</kbd> mirrors it, and <kbd>Esc</kbd> goes back.</p>
      <p role="log">${Math.max(standing, 0)} standing. ${plan?.message ?? (plan?.command ? "It fits here." : "")}</p>
    </div>`;
}

/** @param {import("../draft/json.js").Json} command As the tool `place` gives. */
function kindOf(command) {
  return (command.with ?? command.pieces?.[0] ?? command).kind;
}
