// The searchable list at a tool's left, and the heading of what is chosen from it.

import { member } from "../draft/json.js";
import { html, useLayoutEffect, useRef, useState } from "../lib.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Studio } from "../studio.js" */

/** @typedef {{ name: string, title?: string, note?: string, icon?: ComponentChildren, end?: ComponentChildren }} Row */

const MOST_ROWS = 400;

/**
 * The draft's own come first.
 * @param {{ studio: Studio, section: string, rows: Row[], chosen: string, onChoose: (name: string) => void,
 *   top?: ComponentChildren, children?: ComponentChildren }} props
 */
export function List({ studio, section, rows, chosen, onChoose, top, children }) {
  const [search, setSearch] = useState("");
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [chosen],
  );

  const words = search.toLowerCase().split(/\s+/);
  const isNew = (/** @type {Row} */ { name }) => !isBuiltIn(studio, section, name);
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
            <li key=${name} class=${studio.own(section, name) ? "own" : ""}>
              <button aria-current=${name === chosen} title=${name} onClick=${() => onChoose(name)}>
                ${icon}<span>${title ?? name}</span><small aria-hidden="true">${note}</small>
              </button>
              ${end}
            </li>`,
        )}
        ${found.length === 0 && html`<li class="hint">Nothing matches.</li>`}
        ${found.length > MOST_ROWS && html`<li class="hint">Search for the other ${found.length - MOST_ROWS}.</li>`}
      </ul>
      <footer>${children}</footer>
    </section>`;
}

/**
 * Names a definition, and offers to take it out of the draft.
 * @param {{ studio: Studio, section: string, name: string, title?: string, onRemove?: () => void }} props
 */
export function Heading({ studio, section, name, title = name, onRemove }) {
  const [isOwn, isShipped] = [studio.own(section, name) !== undefined, isBuiltIn(studio, section, name)];
  const verb = isShipped ? "Revert" : "Delete";
  const remove = onRemove ?? (() => studio.define(`${verb} ${name}`, [section, name, undefined]));
  return html`
    <div class="heading">
      <h2>${title}</h2>
      <small><code>${name}</code> · ${isOwn ? (isShipped ? "changed" : "new") : "built in"}</small>
      ${isOwn && html`<button onClick=${remove}>${verb}</button>`}
    </div>`;
}

/** @param {{ label: string, onName: (name: string) => void }} props */
export function Namer({ label, onName }) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    onName(input.value.trim());
    input.value = "";
    input.blur();
  };
  return html`
    <form class="row" onSubmit=${onSubmit}>
      <input required maxlength="60" placeholder=${label} aria-label=${label} />
      <button>Copy</button>
    </form>`;
}

/**
 * @param {Studio} studio
 * @param {string} section
 * @param {string} name
 */
function isBuiltIn({ builtIn }, section, name) {
  return member((section === "overlays" ? builtIn.atlas.manifest : builtIn.pack)[section], name) !== undefined;
}

/**
 * A listener that passes on an input's text.
 * @param {(value: string) => void} use
 */
export function onValue(use) {
  return (/** @type {Event} */ event) => use(/** @type {HTMLInputElement} */ (event.target).value);
}
