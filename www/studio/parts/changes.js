// The list of all that the draft changes.

import { skillsByActor } from "../clips/skills.js";
import { assetsOf } from "../draft/assets.js";
import { changesOf, isBaked } from "../draft/changes.js";
import { inWords } from "../draft/content.js";
import { dependenciesOf } from "../draft/dependencies.js";
import { labelOf } from "../forms/labels.js";
import { html } from "../lib.js";
import { SECTIONS } from "../things/sections.js";
import { RevertButton } from "./list.js";

/** @import { Studio } from "../studio.js" */

const MOST_ROWS = 400;

/** @param {{ studio: Studio, onClose: () => void }} props */
export function ChangeList({ studio, onClose }) {
  const changes = changesOf(studio);
  const shown = changes.slice(0, MOST_ROWS);
  const views = viewsOf(studio);
  const row = (/** @type {(typeof changes)[0]} */ { section, name, fields, isRemoved }) => {
    const thing = section in SECTIONS && !isRemoved ? { tool: "things", section, thing: name } : undefined;
    const view =
      section === "overlays" && isBaked(studio, name)
        ? { tool: "overlays", overlay: name }
        : (views.get(`${section} ${name}`) ?? thing);
    const title = studio.titleOf(section, name);
    const what = fields?.map((field) => labelOf(section, field).label.toLowerCase()).join(", ");
    return html`
      <li key=${name}>
        <div>
          ${view ? html`<button class="link" onClick=${() => studio.look(view)}>${title}</button>` : title}
          <small>${isRemoved ? "removed" : fields ? `changed${what && `: ${what}`}` : "new"}</small>
        </div>
        <${RevertButton} studio=${studio} section=${section} name=${name} actor=${view && "actor" in view ? view.actor : undefined} />
      </li>`;
  };
  return html`
    <aside class="changes card" aria-label="Changes">
      <div class="heading">
        <h2>What the draft changes</h2>
        <button class="quiet" aria-label="Close" onClick=${onClose}>×</button>
      </div>
      ${studio.draft.doc.pack.builtIn === false ? html`<p class="hint">It starts from no built-in content.</p>` : changes.length === 0 && html`<p class="hint">Nothing yet. All is as it is built in.</p>`}
      ${[...new Set(shown.map(({ section }) => section))].map(
        (section) =>
          html`<h3>${inWords(section)}</h3><ul>${shown.filter((one) => one.section === section).map(row)}</ul>`,
      )}
      ${changes.length > MOST_ROWS && html`<p class="hint">And ${changes.length - MOST_ROWS} more.</p>`}
    </aside>`;
}

/**
 * Where each definition can be seen: with the skill or the piece that it is, or else the first that it is part of.
 * @param {Studio} studio
 */
function viewsOf(studio) {
  const skills = [...skillsByActor(studio)].flatMap(([actor, own]) =>
    own.map((skill) => ({
      view: { tool: "clips", actor, skill },
      all: dependenciesOf(studio, ["skills", skill], actor),
    })),
  );
  const pieces = studio.names("pieces").map((kind) => ({
    view: studio.find("pieces", kind).masks ? { tool: "voxels", furniture: kind } : { tool: "cube", kind },
    all: dependenciesOf(studio, ["pieces", kind]),
  }));
  /** @type {Map<string, Partial<Studio["view"]>>} */
  const views = new Map(
    assetsOf(studio).map(({ section, name }) => [`${section} ${name}`, { tool: "art", asset: `${section}.${name}` }]),
  );
  for (const most of [1, Infinity]) {
    for (const { view, all } of [...skills, ...pieces]) {
      for (const [section, name] of all.slice(0, most))
        if (!views.has(`${section} ${name}`)) views.set(`${section} ${name}`, view);
    }
  }
  return views;
}
