// A skill's place on the hero's skill screen.

import { Fields } from "../forms/form.js";
import { html } from "../lib.js";

/** @import { Json } from "../draft/json.js" */

const SHOWN = ["ranks", "level", "start", "power", "ease", "requires"];

/** @param {{ studio: import("../studio.js").Studio, actor: string, hero: string, skill: string }} props */
export function TalentForm({ studio, actor, hero, skill }) {
  const def = studio.find("heroes", hero);
  const talents = /** @type {Json[]} */ (def.skills ?? []);
  const index = talents.findIndex((talent) => talent.skill === skill);
  const set = (/** @type {Json[]} */ skills) =>
    studio.define(`Change the ranks of ${skill}`, ["heroes", hero, { ...def, skills }]);
  const unlinked = (/** @type {Json} */ talent) =>
    talent.requires
      ? { ...talent, requires: talent.requires.filter((/** @type {string} */ one) => one !== skill) }
      : talent;
  const toggle = () => set(index < 0 ? [...talents, { skill, start: 1 }] : talents.toSpliced(index, 1).map(unlinked));
  return html`
    <label class="row"><input type="checkbox" checked=${index >= 0} onChange=${toggle} />On the skill screen</label>
    ${
      index < 0
        ? html`<p class="hint">The hero has it from the start, and it takes no points.</p>`
        : html`<${Fields} form=${{ studio, actor, subject: skill }} schema=${studio.schema.$defs.Talent} field="talent"
            value=${talents[index]} path=${`heroes.${hero}.skills[${index}]`} always=${SHOWN} hidden=${["skill"]}
            onChange=${(/** @type {Json} */ talent) => set(talents.with(index, talent))} />`
    }`;
}
