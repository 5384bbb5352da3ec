// A kind's solids: their outlines over the stage, with a handle on each face, and the panel that lists them.

import { clamp } from "../draft/json.js";
import { Fields } from "../forms/form.js";
import { CELLS } from "../forms/labels.js";
import { html } from "../lib.js";
import { Line } from "../parts/controls.js";
import { drag } from "../parts/drag.js";
import { ColorInput, Select } from "../parts/inputs.js";
import { shapeOf } from "../voxels/models.js";
import { colorOf, setColor, setLook } from "./looks.js";
import { positionOf } from "./scene.js";
import { turned } from "./sites.js";
import { EDGES } from "./views.js";

/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Axes, Site } from "./sites.js" */

/** @typedef {{ min: number[], max: number[] }} Solid */

const HALF_CELL = Number(CELLS.scale) / 2;
/** A dragged face stops at each twentieth of a cell. */
const SNAP = HALF_CELL / 10;
const FACES = { min: ["Left", "Front", "Bottom"], max: ["Right", "Back", "Top"] };

/**
 * @param {{ studio: Studio, kind: string, axes: Axes, chosen?: number, onChoose?: (index: number) => void }} props
 *   With `onChoose`, they can be chosen and dragged.
 */
export function SolidMarks({ studio, kind, axes, chosen, onChoose }) {
  const piece = studio.find("pieces", kind);
  const solids = /** @type {Solid[]} */ (piece.solids ?? []);
  const pixelOf = (/** @type {number[]} */ [x, y, z]) =>
    studio.preview.game.project(positionOf(turned(axes, [x / HALF_CELL, y / HALF_CELL, z / HALF_CELL - 1])));
  const outline = ({ min, max } = solids[0]) => {
    const corner = (/** @type {Site} */ signs) => pixelOf(signs.map((sign, axis) => (sign < 0 ? min : max)[axis]));
    return EDGES.map(([from, to]) => `M${corner(from)}L${corner(to)}`).join("");
  };
  /** @type {(index: number, end: "min" | "max", axis: number) => unknown} */
  const handle = (index, end, axis) => {
    const solid = solids[index];
    const middle = solid.min.map((low, other) => (other === axis ? solid[end][axis] : (low + solid.max[other]) / 2));
    const at = pixelOf(middle);
    const [right, down] = pixelOf(middle.with(axis, middle[axis] + HALF_CELL)).map((pixel, part) => pixel - at[part]);
    const [least, most] = end === "min" ? [-Infinity, solid.max[axis] - SNAP] : [solid.min[axis] + SNAP, Infinity];
    const onPointerDown = (/** @type {PointerEvent} */ start) =>
      drag(start, ({ clientX, clientY }) => {
        const share = ((clientX - start.clientX) * right + (clientY - start.clientY) * down) / (right ** 2 + down ** 2);
        const place = clamp(Math.round((middle[axis] + share * HALF_CELL) / SNAP) * SNAP, least, most);
        const moved = { ...solid, [end]: solid[end].with(axis, place) };
        studio.define("Resize a solid", ["pieces", kind, { ...piece, solids: solids.with(index, moved) }]);
      });
    return html`
      <circle class="handle" data-face=${FACES[end][axis]} r="6" transform=${`translate(${at})`} onPointerDown=${onPointerDown}>
        <title>${FACES[end][axis]} face. Drag it.</title>
      </circle>`;
  };
  const index = onChoose && Math.min(chosen ?? 0, solids.length - 1);
  return html`
    <svg class=${`marks solids ${onChoose ? "editing" : ""}`}>
      ${solids.map(
        (solid, own) =>
          html`<path class=${`solid ${own === index ? "chosen" : ""}`} d=${outline(solid)} onPointerDown=${() => onChoose?.(own)} />`,
      )}
      ${index !== undefined && index >= 0 && [0, 1, 2].map((axis) => [handle(index, "min", axis), handle(index, "max", axis)])}
    </svg>`;
}

/** @param {{ studio: Studio, kind: string, kinds: string[], onChoose: (index: number) => void }} props */
export function SolidsPanel({ studio, kind, kinds, onChoose }) {
  const piece = studio.find("pieces", kind);
  const shape = studio.find("shapes", shapeOf(piece) ?? "");
  const sources = kinds.filter((other) => other !== kind && shapeOf(studio.find("pieces", other)));
  const looks = [
    ["solids", "Its solids"],
    ...(shape ? [["own", "A fixed shape"]] : []),
    ...sources.map((other) => [`like ${other}`, `Like ${studio.titleOf("pieces", other)}`]),
  ];
  const onLook = (/** @type {string} */ look) => setLook(studio, kind, look.match(/^like (.*)/s)?.[1]);
  const schema = studio.schema.properties.pieces.additionalProperties;
  const onChange = (/** @type {Json} */ def) => {
    if (def.solids?.length > (piece.solids?.length ?? 0)) onChoose(def.solids.length - 1);
    studio.define(`Change ${kind}`, ["pieces", kind, def]);
  };
  const onFocusIn = (/** @type {FocusEvent} */ { target }) => {
    const index = /** @type {HTMLInputElement} */ (target).name?.match(/\.solids\[(\d+)\]/)?.[1];
    if (index) onChoose(Number(index));
  };
  return html`
    <${Line} label="Drawn as"><${Select} label="Drawn as" options=${looks} value=${shape ? "own" : "solids"} onChange=${onLook} /><//>
    ${
      shape?.parts &&
      html`
        <${Line} label="Colour">
          <${ColorInput} label="Colour" value=${colorOf(shape)} onChange=${(/** @type {number[]} */ color) => setColor(studio, kind, color)} />
        <//>`
    }
    <p class="hint">Solids block actors, missiles and sight. Drag a face's handle, or type from the middle of the cell's floor.</p>
    <div onFocusIn=${onFocusIn}>
      <${Fields} form=${{ studio, subject: kind }} schema=${schema} field="pieces" value=${piece} path=${`pieces.${kind}`}
        only=${["solids"]} onChange=${onChange} />
    </div>`;
}
