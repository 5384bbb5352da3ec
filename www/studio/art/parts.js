// What the editors of every kind of art share.

import { assetsOf, describeAsset, releaseFiles } from "../draft/assets.js";
import { inWords } from "../draft/content.js";
import { html, useEffect, useState } from "../lib.js";
import { remove, stopUsing, usesOf } from "./uses.js";

/** @import { FileContents } from "../../shell/bake.js" */
/** @import { Asset, Description, Kind } from "../draft/assets.js" */
/** @import { Studio } from "../studio.js" */

/** @typedef {{ studio: Studio, asset: Asset }} EditorProps */

/** @type {Record<Kind, string>} Paths in a square of 16. */
const ICONS = {
  model: "M8 1.5l6 3v7l-6 3-6-3v-7zM2 4.5l6 3 6-3M8 7.5v7",
  sprite: "M2 2h12v12H2zM8 2v12M2 8h12",
  overlay: "M8 1.5l1.7 4.8L14.5 8l-4.8 1.7L8 14.5 6.3 9.7 1.5 8l4.8-1.7z",
  map: "M1.5 4l4.3-2 4.4 2 4.3-2v10l-4.3 2-4.4-2-4.3 2zM5.8 2v10M10.2 4v10",
  sound: "M2 6h2.5L8 3v10l-3.5-3H2zM10.5 5.5a3.5 3.5 0 010 5M12.5 3.5a6.4 6.4 0 010 9",
};
/** @type {Record<string, string>} What it is to each section that may name it. */
const USERS = { pieces: "piece", themes: "prop of", levels: "on the level", shapes: "attached to", skills: "skill" };

/** @param {{ kind: Kind }} props */
export function KindIcon({ kind }) {
  return html`<svg class="kind" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[kind]} /></svg>`;
}

/**
 * What an asset's files offer. While it is faulty, `contents` is of the last version that was not, so it can be put right.
 * @param {EditorProps} props
 */
export function useDescription({ studio, asset }) {
  const [known, setKnown] = useState(/** @type {Partial<Description>} */ ({}));
  const { files, pack } = studio.draft.doc;
  useEffect(() => {
    let isStale = false;
    describeAsset(studio, asset).then((now) => isStale || setKnown(({ contents }) => ({ contents, ...now })));
    return () => {
      isStale = true;
    };
  }, [asset.def, files, pack.clips]);
  return known;
}

/**
 * The draft's files whose names fit, for a form's lists.
 * @param {Studio} studio
 * @param {RegExp} pattern
 */
export function filesLike(studio, pattern) {
  return Object.keys(studio.draft.doc.files ?? {})
    .filter((path) => pattern.test(path))
    .sort();
}

/** @param {EditorProps & { description: Partial<Description>, facts?: (string | false | undefined)[] }} props */
export function AssetHeading({ studio, asset: { kind, section, name }, description, facts = [] }) {
  const files = Object.entries(description.files ?? {});
  const onDelete = () => {
    const before = assetsOf(studio);
    remove(studio, [section, name]);
    releaseFiles(studio, before);
  };
  return html`
    <div class="heading">
      <h2>${studio.titleOf(section, name)}</h2>
      <small><code>${name}</code> · ${[kind, ...facts].filter(Boolean).join(" · ")}</small>
      <button title="With what was made of it, and the files that nothing else uses" onClick=${onDelete}>Delete</button>
    </div>
    <ul class="files" aria-label="Files">
      ${files.map(([path, { size }]) => html`<li><code title=${path}>${path}</code><small>${sizeInWords(size)}</small></li>`)}
      ${description.missing?.map((path) => html`<li class="missing"><code title=${path}>${path}</code><small>missing: drop it here</small></li>`)}
    </ul>`;
}

/** @param {number} bytes */
function sizeInWords(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/**
 * What names an asset, each with a way to end that.
 * @param {EditorProps & { none: string }} props
 */
export function Uses({ studio, asset: { section, name }, none }) {
  const uses = usesOf(studio, [section, name]);
  const isHero = (/** @type {string} */ actor) =>
    studio.names("heroes").some((it) => studio.find("heroes", it).actor === actor);
  const nounOf = (/** @type {string} */ own, /** @type {string} */ user) =>
    own === "actors" && isHero(user) ? "hero" : (USERS[own] ?? own.replace(/(?<=[sox])es$|s$/, ""));
  if (uses.length === 0) return html`<p class="hint">${none}</p>`;
  return html`
    <div class="chips" role="group" aria-label="Uses">
      ${uses.map(
        ([own, user]) => html`
          <button class="chip" title="Stop using it so" onClick=${() => stopUsing(studio, [section, name], [own, user])}>
            <small>${inWords(nounOf(own, user))}</small>${studio.titleOf(own, user)} ×
          </button>`,
      )}
    </div>`;
}

/**
 * A list that does something with what is picked from it.
 * @param {{ text: string, label: string, options: string[][], onPick: (value: string) => void }} props
 */
export function Picker({ text, label, options, onPick }) {
  if (options.length === 0) return null;
  const onChange = (/** @type {Event} */ event) => onPick(/** @type {HTMLSelectElement} */ (event.target).value);
  return html`
    <select class="picker" aria-label=${label} title=${label} value="" onChange=${onChange}>
      ${[["", text], ...options].map(([value, shown]) => html`<option value=${value}>${shown}</option>`)}
    </select>`;
}

/** @type {FileContents} For an editor whose files have not been read. */
export const NO_CONTENTS = { animations: [], mapped: {}, nodes: [], layers: [], tilesets: [], size: [] };
