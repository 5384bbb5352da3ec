// The box, the anchor and the light's reach, drawn over the stage.

import { choicesOf } from "../forms/schema.js";
import { html } from "../lib.js";
import { drag } from "../parts/drag.js";
import { useTicks } from "../preview.js";
import { wornBy } from "./scene.js";

const SUBTILES_PER_CELL = 5;

/**
 * @param {{ studio: import("../studio.js").Studio, name: string, wearer: string,
 *   onOffset: (offset: number[]) => void }} props
 */
export function OverlayMarks({ studio, name, wearer, onOffset }) {
  const { game } = studio.preview;
  useTicks(game);
  /** @type {import("../../shell/bake.js").OverlayDef} */
  const { box, offset, heights, color } = studio.find("overlays", name);
  const { center, zoom } = game.camera;
  const [x, y] = game.project(center);
  const height = heights[sizeIndex(studio, wearer)];
  const [anchorX, anchorY] = [x + offset[0] * zoom, y + (offset[1] + height) * zoom];
  const [left, top] = [anchorX + box.left * zoom, anchorY + box.top * zoom];
  const reach = (wornBy(game, name)?.lightRadius ?? 0) / SUBTILES_PER_CELL / Math.SQRT2;
  const radius = Math.abs(game.project([center[0] + reach, center[1] - reach, center[2]])[0] - x);

  const onPointerDown = (/** @type {PointerEvent} */ down) =>
    drag(down, ({ clientX, clientY }) =>
      onOffset(
        [clientX - down.clientX, clientY - down.clientY].map((moved, axis) => offset[axis] + Math.round(moved / zoom)),
      ),
    );
  return html`
    <svg class="marks">
      <ellipse class="light" cx=${x} cy=${y} rx=${radius} ry=${radius / 2} stroke=${`rgb(${color})`} />
      <rect class="box" x=${left} y=${top} width=${box.width * zoom} height=${box.height * zoom} />
      <text x=${left} y=${top - 6}>${box.width} × ${box.height}</text>
      <path class="tether" d=${`M${x} ${y}L${anchorX} ${anchorY}`} />
      <g class="anchor" transform=${`translate(${anchorX} ${anchorY})`} onPointerDown=${onPointerDown}>
        <title>The anchor. Drag it to change the offset.</title>
        <circle r="9" /><path d="M-14 0h28M0-14v28" />
      </g>
    </svg>`;
}

/**
 * Which of an overlay's four heights an actor takes.
 * @param {import("../studio.js").Studio} studio
 * @param {string} actor
 */
function sizeIndex(studio, actor) {
  const sizes = (choicesOf(studio.schema.$defs.Size) ?? []).map(({ name }) => name);
  return sizes.indexOf(studio.find("actors", actor).size ?? "medium");
}
