// The forms of the skill, its clip, what is selected on the timeline, and whatever those name.

import { dependenciesOf, heroOf } from "../draft/dependencies.js";
import { DefinitionForm, Fields } from "../forms/form.js";
import { html, useState } from "../lib.js";
import { Segments } from "../parts/controls.js";
import { Heading } from "../parts/list.js";
import { remove } from "./edits.js";
import { TalentForm } from "./talent.js";

/** @import { Json } from "../draft/json.js" */
/** @import { Clip, Edit, Item } from "./edits.js" */

const ITEMS = {
  keyFrames: { title: "Key frame", type: "KeyFrame", always: ["scripts"], hidden: ["frame"] },
  cancels: { title: "Cancel window", type: "Cancel", always: ["frames", "into", "tags", "when"], hidden: [] },
  splits: { title: "Split", type: "Split", always: [], hidden: [] },
};
/** What opens in a form of its own. */
const NOUNS = { missiles: "Missile", areas: "Area", statuses: "Status", skills: "Skill" };
const ON_THE_TIMELINE = ["frames", ...Object.keys(ITEMS)];

/**
 * @param {{ studio: import("../studio.js").Studio, actor: string, skill: string, clipName?: string, item?: Item,
 *   onEdit: (label: string, edit: Edit) => void }} props
 */
export function SkillInspector({ studio, actor, skill, clipName, item, onEdit }) {
  const [tab, setTab] = useState("Skill");
  const [followed, setFollowed] = useState(/** @type {[string, string][]} */ ([]));
  const follow = (/** @type {string} */ section, /** @type {string} */ name) =>
    setFollowed([...followed, [section, name]]);
  const form = { studio, actor, follow };
  /** @type {Clip | undefined} */
  const clip = clipName === undefined ? undefined : studio.find("clips", clipName);

  const selection = () => {
    if (!clip || !item) return;
    const [{ title, type, ...shown }, list] = [ITEMS[item.list], /** @type {Json[]} */ (clip[item.list])];
    const onChange = (/** @type {Json} */ value) =>
      onEdit(`Change ${clipName}`, { clip: { ...clip, [item.list]: list.with(item.index, value) }, item });
    return html`
      <div class="selection">
        <div class="heading">
          <h2>${title} ${list[item.index].frame}</h2>
          <button onClick=${() => onEdit(`Remove from ${clipName}`, remove(clip, item))}>Remove</button>
        </div>
        <${Fields} form=${form} schema=${studio.schema.$defs[type]} value=${list[item.index]} onChange=${onChange} field=${item.list}
          path=${`clips.${clipName}.${item.list}[${item.index}]`} ...${shown} />
      </div>`;
  };

  const [section, name] = followed.findLast((one) => studio.find(...one)) ?? [];
  if (section && name) {
    return html`
      <section class="inspector">
        <button class="quiet" onClick=${() => setFollowed(followed.slice(0, -1))}>← Back</button>
        <${Heading} studio=${studio} section=${section} name=${name} actor=${actor} />
        <${DefinitionForm} ...${form} section=${section} name=${name} />
      </section>`;
  }
  const links = dependenciesOf(studio, ["skills", skill], actor)
    .slice(1)
    .filter(([section]) => section in NOUNS)
    .map(
      ([section, name]) => html`
        <button class="chip" onClick=${() => follow(section, name)}>
          ${NOUNS[/** @type {keyof typeof NOUNS} */ (section)]}: ${studio.titleOf(section, name)}
        </button>`,
    );
  const hero = heroOf(studio, actor);
  const panels = {
    Skill: () => html`
      <${Heading} studio=${studio} section="skills" name=${skill} actor=${actor} />
      ${links.length > 0 && html`<div class="chips" role="group" aria-label="What it makes">${links}</div>`}
      <${DefinitionForm} ...${form} section="skills" name=${skill} always=${["name", "gate", "aim", "effects"]} />`,
    ...(clip && {
      Clip: () => html`
        <${Heading} studio=${studio} section="clips" name=${clipName} actor=${actor} />
        <${DefinitionForm} ...${form} section="clips" name=${clipName} hidden=${ON_THE_TIMELINE} />`,
    }),
    ...(hero && { Ranks: () => html`<${TalentForm} studio=${studio} actor=${actor} hero=${hero} skill=${skill} />` }),
  };
  const [open, panel] = Object.entries(panels).find(([title]) => title === tab) ?? ["Skill", panels.Skill];
  return html`
    <section class="inspector">
      ${selection()}
      <${Segments} label="Form" options=${Object.keys(panels).map((one) => [one, one])} value=${open} onChange=${setTab} />
      ${panel()}
    </section>`;
}
