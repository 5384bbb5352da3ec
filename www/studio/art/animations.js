// A file's animations, and which of ours each plays.

import { inWords } from "../draft/content.js";
import { html, useLayoutEffect, useRef } from "../lib.js";
import { Select } from "../parts/inputs.js";

/** @import { FileContents } from "../../shell/bake.js" */
/** @import { Role } from "./roles.js" */

/** @type {[Role["group"], string][]} */
const GROUPS = [
  ["skill", "Its skills' clips"],
  ["movement", "Movement"],
  ["stand-in", "For clips that have nothing nearer"],
];

/** @param {{ contents: FileContents, roles: Role[], chosen?: string, onChoose: (name: string) => void }} props */
export function AnimationList({ contents, roles, chosen, onChoose }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
    [chosen],
  );
  return html`
    <div class="animations" role="group" aria-label="The file's animations" ref=${list}>
      ${contents.animations.map(({ name, seconds }) => {
        const ours = roles.filter(({ theirs }) => theirs === name).map((role) => inWords(role.name));
        const about = `${seconds.toFixed(2)} s${ours.length > 0 ? `. It plays ${ours.join(", ")}` : ""}`;
        return html`<button class=${`chip ${ours.length > 0 ? "used" : ""}`} title=${about} aria-pressed=${name === chosen}
          onClick=${() => onChoose(name)}>${name}</button>`;
      })}
    </div>`;
}

/**
 * @param {{ studio: import("../studio.js").Studio, contents: FileContents, roles: Role[], chosen: Role,
 *   onChoose: (role: Role) => void, onPick: (role: Role, theirs?: string) => void }} props
 */
export function RoleList({ studio, contents, roles, chosen, onChoose, onPick }) {
  const names = [...new Set(contents.animations.map(({ name }) => name))].map((name) => [name, name]);
  const row = (/** @type {Role} */ role) => {
    const { name, isSet, via, theirs, act, blow } = role;
    const unasked = isSet ? "Find one unasked" : (theirs ?? "None");
    const source = isSet ? "set" : via ? `as ${via}` : theirs ? "found" : "";
    const strike =
      blow === undefined ? "Its blow is not set" : `Its blow is ${Math.round(100 * blow)}% of the way through`;
    return html`
      <li key=${name} class=${isSet ? "set" : ""} aria-current=${role === chosen}>
        <button title=${act && `Played by ${studio.titleOf("skills", act.skill)}`} onClick=${() => onChoose(role)}>
          <span>${inWords(name)}</span>
          ${act?.hitFrame !== undefined && html`<i class=${`blow ${blow === undefined ? "" : "set"}`} title=${strike} aria-hidden="true"></i>`}
        </button>
        <${Select} label=${`Animation for ${inWords(name)}`} title=${theirs} value=${isSet ? theirs : ""} options=${[["", unasked], ...names]}
          onChange=${(/** @type {string} */ other) => onPick(role, other || undefined)} />
        <small>${source}</small>
      </li>`;
  };
  return GROUPS.map(([group, title]) => {
    const own = roles.filter((role) => role.group === group);
    return own.length > 0 && html`<h3>${title}</h3><ul class="roles">${own.map(row)}</ul>`;
  });
}
