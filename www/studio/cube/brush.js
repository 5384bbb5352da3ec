// The choice of what a click paints.

import { html } from "../lib.js";
import { Segments, Toggle } from "../parts/controls.js";
import { NumberInput, onValue } from "../parts/inputs.js";
import { groupsOf, QUARTERS, ROLES } from "./sites.js";

/** @import { Brush, Role } from "./sites.js" */

/** @param {{ studio: import("../studio.js").Studio, brush: Brush, onChange: (changes: Partial<Brush>) => void }} props */
export function BrushBar({ studio, brush: { role, socket, loss, parts }, onChange }) {
  const pieces = studio.names("pieces").map((kind) => studio.find("pieces", kind));
  const groups = pieces.flatMap((piece) => [...groupsOf(piece, "provides"), ...groupsOf(piece, "needs")]);
  const sockets = [...new Set(groups.map((group) => group.socket))].sort();
  const partToggles = [...QUARTERS, "insert"].map(
    (
      part,
    ) => html`<${Toggle} label=${part} hint="With no part chosen, it takes the whole site" isOn=${parts.includes(part)}
      onChange=${(/** @type {boolean} */ isOn) => onChange({ parts: isOn ? [...parts, part] : parts.filter((one) => one !== part) })} />`,
  );
  return html`
    <${Segments} label="Brush" value=${role} options=${ROLES.map((one) => [one, one[0].toUpperCase() + one.slice(1)])}
      onChange=${(/** @type {Role} */ other) => onChange({ role: other })} />
    ${
      role === "occupies"
        ? html`<div class="segments small">${partToggles}</div>`
        : html`
          <label class="row">
            Socket
            <input class="socket" list="sockets" value=${socket} onInput=${onValue((word) => onChange({ socket: word.trim() }))} />
          </label>
          <datalist id="sockets">${sockets.map((word) => html`<option value=${word} />`)}</datalist>`
    }
    ${
      role === "needs" &&
      html`
        <label class="row" title="The stability lost across the link">
          Loss <${NumberInput} label="Loss" min=${0} max=${99} value=${loss} onChange=${(/** @type {number} */ other) => onChange({ loss: other })} />
        </label>`
    }`;
}
