// An imported mesh's size and facing.

import { CELLS } from "../forms/labels.js";
import { html, useMemo } from "../lib.js";
import { Line } from "../parts/controls.js";
import { NumberInput } from "../parts/inputs.js";
import { changeMesh } from "./furniture.js";
import { poseOf, sizeOf } from "./models.js";

const SIDES = ["Width", "Depth", "Height"];

/** @param {{ studio: import("../studio.js").Studio, kind: string, shape: object }} props */
export function MeshSize({ studio, kind, shape }) {
  const size = useMemo(() => sizeOf(shape), [shape]);
  const { scale } = poseOf(shape);
  const resize = (/** @type {number} */ to) => changeMesh(studio, kind, { scale: Number(to.toPrecision(4)) });
  const side = (/** @type {number} */ length, /** @type {number} */ axis) =>
    html`<${NumberInput} label=${SIDES[axis]} title=${SIDES[axis]} waits min=${1} scale=${CELLS.scale} step=${CELLS.step}
      value=${length} disabled=${length === 0} onChange=${(/** @type {number} */ to) => resize((scale * to) / length)} />`;
  return html`
    <${Line} label="Size" hint="Width, depth and height. The others follow the one that you change">
      ${size.map(side)}<small class="unit">${CELLS.sign}</small>
    <//>
    <${Line} label="Scale" hint="Of the size at which its file is read">
      <${NumberInput} label="Scale" waits min=${0.0001} step="any" value=${scale} onChange=${resize} />
      <button onClick=${() => changeMesh(studio, kind, { isTurned: true })}>Turn a quarter</button>
    <//>`;
}
