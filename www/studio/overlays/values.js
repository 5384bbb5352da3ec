// An overlay's row of the table.

import { html } from "../lib.js";
import { Line } from "../parts/controls.js";
import { ColorInput, NumberInput, onValue, Select } from "../parts/inputs.js";

/** @import { OverlayDef } from "../../shell/bake.js" */

export const BLENDS = [
  "25% opaque",
  "50% opaque",
  "75% opaque",
  "Adds",
  "Multiplies",
  "Opaque",
  "Adds",
  "Opaque",
  "Opaque",
];
const MOST_PIXELS = 4096;

/**
 * @param {{ studio: import("../studio.js").Studio, name: string,
 *   onChange: (changes: Partial<OverlayDef>) => void }} props
 */
export function OverlayValues({ studio, name, onChange }) {
  /** @type {OverlayDef} */
  const def = studio.find("overlays", name);
  /** @type {(field: "animRate" | "initRadius" | "radius", label: string, hint: string, usual: number, max: number) => unknown} */
  const slider = (field, label, hint, usual, max) => {
    const set = (/** @type {number | string} */ value) => onChange({ [field]: Number(value) });
    return html`
      <${Line} label=${label} hint=${hint}>
        <input type="range" aria-label=${`${label} slider`} max=${usual} value=${def[field]} onInput=${onValue(set)} />
        <${NumberInput} label=${label} min=${0} max=${max} value=${def[field]} onChange=${set} />
      <//>`;
  };
  /** @type {(field: "offset" | "heights", labels: string[]) => unknown} */
  const pixels = (field, labels) =>
    labels.map(
      (
        label,
        index,
      ) => html`<${NumberInput} label=${label} min=${-MOST_PIXELS} max=${MOST_PIXELS} value=${def[field][index]}
        onChange=${(/** @type {number} */ value) => onChange({ [field]: def[field].with(index, value) })} />`,
    );

  const skills = studio.names("skills");
  const casters = skills.filter((skill) => studio.find("skills", skill).castOverlay === name);
  const castable = skills
    .filter((skill) => !casters.includes(skill) && !studio.find("skills", skill).trigger?.passive)
    .map((skill) => [skill, studio.titleOf("skills", skill)]);
  const bind = (/** @type {string} */ skill) =>
    studio.define(`Change ${skill}`, ["skills", skill, { ...studio.find("skills", skill), castOverlay: name }]);
  return html`
    <h3>Picture</h3>
    ${slider("animRate", "Rate", "AnimRate: frames a second. 0 holds the first", 50, 65535)}
    <${Line} label="Blend" hint="Trans">
      <${Select} label="Blend" value=${`${def.trans}`} options=${BLENDS.map((text, trans) => [`${trans}`, `${trans} · ${text}`])}
        onChange=${(/** @type {string} */ trans) => onChange({ trans: Number(trans) })} />
    <//>
    <${Line} label="Behind the actor" hint="PreDraw">
      <input type="checkbox" aria-label="Behind the actor" checked=${def.preDraw} onChange=${() => onChange({ preDraw: !def.preDraw })} />
    <//>
    <h3>Place, in pixels</h3>
    <${Line} label="Offset" hint="Right and down. You can also drag the anchor">${pixels("offset", ["Offset x", "Offset y"])}<//>
    <${Line} label="Heights" hint="Added downward, by the wearer's size. Heroes take the second">
      ${pixels("heights", ["Height 1", "Height 2", "Height 3", "Height 4"])}
    <//>
    <h3>Light, in fifths of a cell</h3>
    <${Line} label="Colour">
      <${ColorInput} label="Colour" value=${def.color} onChange=${(/** @type {number[]} */ color) => onChange({ color })} />
    <//>
    ${slider("initRadius", "First radius", "In subtiles, five to a cell. It grows by one a tick", 30, 255)}
    ${slider("radius", "Radius", "In subtiles, five to a cell", 30, 255)}
    <h3>Skills that start with it</h3>
    <div class="chips">
      ${casters.map((skill) => html`<span class="chip">${studio.titleOf("skills", skill)}</span>`)}
      <${Select} class="adder" label="Give it to a skill" value="" options=${[["", "+ skill"], ...castable]} onChange=${bind} />
    </div>
    ${def.oneOf?.length ? html`<p class="hint">In a game it plays one of ${def.oneOf.join(", ")}.</p>` : ""}`;
}
