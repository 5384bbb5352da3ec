// A mask's voxels: over the piece on the stage, and one layer from above to paint.

import { html } from "../lib.js";
import { drag } from "../parts/drag.js";
import { REACH } from "./masks.js";

/** @typedef {import("./masks.js").Voxel[]} Voxels */

const VOXELS_PER_CELL = 8;
/** Empty voxels shown round the mask. */
const MARGIN = 2;

/**
 * @param {{ game: import("../../shell/index.js").Game, origin: number[], voxels: Voxels, layer: number,
 *   showsAll: boolean }} props `origin` is where the piece stands, in cells.
 */
export function VoxelMarks({ game, origin: [x, y, z], voxels, layer, showsAll }) {
  const side = 1 / VOXELS_PER_CELL;
  const zero = game.project([x, y, z]);
  const steps = /** @type {[number, number, number][]} */ ([
    [x + side, y, z],
    [x, y + side, z],
    [x, y, z + side],
  ]);
  const axes = steps.map((step) => game.project(step).map((pixel, axis) => pixel - zero[axis]));
  const pixelOf = (/** @type {number[]} */ at) =>
    zero.map((start, part) => at.reduce((sum, length, axis) => sum + length * axes[axis][part], start).toFixed(1));
  const shown = voxels.filter((voxel) => showsAll || voxel.z === layer);
  const filled = new Set(shown.map((voxel) => String([voxel.x, voxel.y, voxel.z])));

  /** The faces of one colour that look along an axis toward the viewer, and have no voxel against them. */
  const faces = (/** @type {string} */ color, /** @type {number} */ axis) => {
    const toward = axis === 2 || axes[axis][1] > 0 ? 1 : -1;
    const [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
    const open = shown
      .filter((voxel) => voxel.color === color)
      .map((voxel) => [voxel.x, voxel.y, voxel.z])
      .filter((at) => !filled.has(String(at.with(axis, at[axis] + toward))));
    const corner = (/** @type {number[]} */ at, /** @type {number[]} */ [one, other]) =>
      pixelOf(
        at
          .with(axis, at[axis] + Math.max(toward, 0))
          .with(across, at[across] + one)
          .with(up, at[up] + other),
      );
    return open
      .map(
        (at) =>
          `M${[
            [0, 0],
            [1, 0],
            [1, 1],
            [0, 1],
          ]
            .map((place) => corner(at, place))
            .join("L")}z`,
      )
      .join("");
  };
  return html`
    <svg class="marks">
      ${[..."gwr"].map((color) => [0, 1, 2].map((axis) => html`<path class=${`voxel ${color} side-${axis}`} d=${faces(color, axis)} />`))}
    </svg>`;
}

/**
 * Seen from above with the front nearest, as on the stage: x runs left, and y up.
 * @param {{ voxels: Voxels, layer: number, half: number, onStroke: (places: number[][], isErasing: boolean) => void }} props
 *   It shows `half` voxels each way from the middle.
 */
export function LayerGrid({ voxels, layer, half, onStroke }) {
  const onPointerDown = (/** @type {PointerEvent} */ down) => {
    const { left, top, width, height } = /** @type {Element} */ (down.currentTarget).getBoundingClientRect();
    const placeOf = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      [(clientX - left) / width, (clientY - top) / height].map((share) => Math.floor(half - share * 2 * half));
    const isInside = (/** @type {number[]} */ place) => place.every((at) => at >= -half && at < half);
    let before = placeOf(down);
    onStroke([before].filter(isInside), down.button === 2);
    drag(down, (event) => {
      const [from, to] = [before, placeOf(event)];
      // A quick hand skips voxels between two events.
      const length = Math.max(...to.map((at, axis) => Math.abs(at - from[axis])));
      const line = Array.from({ length }, (_, step) =>
        to.map((at, axis) => Math.round(at + ((from[axis] - at) * step) / length)),
      );
      before = to;
      if (line.some(isInside)) onStroke(line.filter(isInside), down.button === 2);
    });
  };
  const squares = (/** @type {number} */ z, /** @type {string} */ color) =>
    voxels
      .filter((voxel) => voxel.z === z && (!color || voxel.color === color))
      .map(({ x, y }) => `M${-x - 1} ${-y - 1}h1v1h-1z`)
      .join("");
  const lines = Array.from(
    { length: 2 * half + 1 },
    (_, line) => `M${line - half} ${-half}V${half}M${-half} ${line - half}H${half}`,
  );
  return html`
    <svg class="grid" role="img" aria-label=${`Layer ${layer}`} viewBox=${`${-half} ${-half} ${2 * half} ${2 * half}`}
      onPointerDown=${onPointerDown} onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
      <path class="other-layer" d=${squares(layer < 0 ? 0 : layer - 1, "")} />
      ${[..."gwr"].map((color) => html`<path class=${color} d=${squares(layer, color)} />`)}
      <path class="lines" d=${lines.join("")} />
      <path class="middle" d=${`M0 ${-half}V${half}M${-half} 0H${half}`} />
    </svg>`;
}

/**
 * How far from the middle the grid must reach to leave room round the voxels.
 * @param {Voxels} voxels
 */
export function halfFor(voxels) {
  const furthest = voxels.reduce((most, { x, y }) => Math.max(most, x + 1, -x, y + 1, -y), 2);
  return Math.min(REACH, furthest + MARGIN);
}
