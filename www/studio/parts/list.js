// The searchable list at a tool's left, and the heading of what is chosen from it.

import { assetsOf, releaseFiles } from "../draft/assets.js";
import { revert, stateOf, usersOf } from "../draft/changes.js";
import { html, useLayoutEffect, useRef, useState } from "../lib.js";
import { onValue, VISIBLE } from "./inputs.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Studio } from "../studio.js" */

/** @typedef {{ name: string, title?: string, note?: string, icon?: ComponentChildren, end?: ComponentChildren }} Row */

const MOST_ROWS = 400;

/**
 * The draft's own come first.
 * @param {{ studio: Studio, section: string, rows: Row[], chosen: string, onChoose: (name: string) => void,
 *   actor?: string, top?: ComponentChildren, children?: ComponentChildren }} props
 */
export function List({ studio, section, rows, chosen, onChoose, actor, top, children }) {
  const [search, setSearch] = useState("");
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [chosen],
  );

  const words = search.toLowerCase().split(/\s+/);
  const isNew = (/** @type {Row} */ { name }) => studio.shipped(section, name) === undefined;
  const found = rows
    .filter(({ name, title = "", note = "" }) =>
      words.every((word) => `${name} ${title} ${note}`.toLowerCase().includes(word)),
    )
    .sort((one, other) => Number(isNew(other)) - Number(isNew(one)));
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || found.length === 0) return;
    onChoose((found.find(({ name }) => name === search) ?? found[0]).name);
    /** @type {HTMLElement} */ (event.target).blur();
  };
  return html`
    <section class="list" aria-label=${section}>
      ${top}
      <input type="search" placeholder=${`Search ${rows.length} ${section}`} aria-label="Search" value=${search}
        onInput=${onValue(setSearch)} onKeyDown=${onKeyDown} />
      <ul ref=${list}>
        ${found.slice(0, MOST_ROWS).map(
          ({ name, title, note, icon, end }) => html`
            <li key=${name} class=${stateOf(studio, [section, name], actor) === "built in" ? "" : "own"}>
              <button aria-current=${name === chosen} title=${name} onClick=${() => onChoose(name)}>
                ${icon}<span>${title ?? name}</span><small aria-hidden="true">${note}</small>
              </button>
              ${end}
            </li>`,
        )}
        ${found.length === 0 && rows.length > 0 && html`<li class="hint">Nothing matches.</li>`}
        ${found.length > MOST_ROWS && html`<li class="hint">Search for the other ${found.length - MOST_ROWS}.</li>`}
      </ul>
      <footer>${children}</footer>
    </section>`;
}

/** @typedef {{ studio: Studio, section: string, name: string, actor?: string }} Subject `actor` is whose skill it is. */

/**
 * Names a definition, and offers to take it out of the draft.
 * @param {Subject} props
 */
export function Heading(props) {
  const { studio, section, name, actor } = props;
  return html`
    <div class="heading">
      <h2>${studio.titleOf(section, name)}</h2>
      <small><code>${name}</code> · ${stateOf(studio, [section, name], actor)}</small>
      <${RevertButton} ...${props} />
    </div>`;
}

/** @param {Subject} props */
export function RevertButton({ studio, section, name, actor }) {
  const state = stateOf(studio, [section, name], actor);
  if (state === "built in") return null;
  const users = usersOf(studio, [section, name], actor).map((user) => studio.titleOf(...user));
  const onClick = () => {
    const before = assetsOf(studio);
    revert(studio, [section, name], actor);
    releaseFiles(studio, before);
  };
  return html`
    <button disabled=${users.length > 0} title=${users.length > 0 ? `It is used by ${users.join(", ")}` : undefined}
      onClick=${onClick}>${state === "new" ? "Delete" : "Revert"}</button>`;
}

/** @param {{ label: string, verb?: string, rows: Row[], onName: (name: string) => void }} props A new name may not be a row's. */
export function Namer({ label, verb = "Copy", rows, onName }) {
  const [refusal, setRefusal] = useState("");
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    const name = input.value.trim();
    if (!VISIBLE.test(name)) return setRefusal(verb === "Copy" ? "Type a name for the copy." : "Type a name.");
    if (rows.some(({ title }) => title?.toLowerCase() === name.toLowerCase())) return setRefusal("That name is taken.");
    onName(name);
    input.value = "";
    input.blur();
  };
  return html`
    ${refusal && html`<p class="fault" role="alert">${refusal}</p>`}
    <form class="row" onSubmit=${onSubmit} onInput=${() => setRefusal("")} onFocusOut=${() => setRefusal("")}>
      <input maxlength="60" placeholder=${label} aria-label=${label} />
      <button>${verb}</button>
    </form>`;
}
