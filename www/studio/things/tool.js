// The tool for what needs only a form: items, recipes, affixes, loot tables, tiers, actors, heroes, games and missiles.

import { inWords } from "../draft/content.js";
import { DefinitionForm } from "../forms/form.js";
import { html, useLayoutEffect } from "../lib.js";
import { turningShortcuts, ViewButtons } from "../parts/controls.js";
import { Select } from "../parts/inputs.js";
import { Heading, List, Namer } from "../parts/list.js";
import { useScene } from "../preview.js";
import { IconChoice, ItemIcon } from "./icons.js";
import { thingScene } from "./scene.js";
import { addThing, giftsOf, itemsOf, SECTIONS } from "./sections.js";

/** @param {{ studio: import("../studio.js").Studio }} props */
export function ThingTool({ studio }) {
  const { preview, view } = studio;
  const section = Object.hasOwn(SECTIONS, view.section) ? view.section : "items";
  const { noun, always, blank, needs } = SECTIONS[section];
  const names = studio.names(section);
  const name = names.includes(view.thing) ? view.thing : names.at(0);
  const isSmall = name !== undefined && itemsOf(studio, section, name).length === 1;
  useLayoutEffect(() => {
    preview.frame({ center: [0.5, 0.5, isSmall ? 0.1 : 0.35], height: isSmall ? 110 : 260, turn: 0 });
  }, [isSmall]);
  // Play reads the view, and must get what is on show.
  useLayoutEffect(() => {
    if (name !== undefined && name !== view.thing) studio.look({ thing: name });
  }, [name, view.thing]);
  useScene(studio, thingScene(studio, section, name), [section, name]);
  studio.shortcuts = turningShortcuts(studio);

  const pictureOf = (/** @type {string} */ one) => {
    const [item] = section === "items" || section === "recipes" ? (itemsOf(studio, section, one).at(-1) ?? []) : [];
    return item && html`<${ItemIcon} studio=${studio} item=${item} />`;
  };
  const rows = names.map((one) => ({ name: one, title: studio.titleOf(section, one), icon: pictureOf(one) }));
  const sections = html`<${Select} label="Section" value=${section} options=${Object.keys(SECTIONS).map((one) => [one, inWords(one)])}
    onChange=${(/** @type {string} */ other) => studio.look({ section: other })} />`;
  const add = (/** @type {string} */ title) => studio.look({ thing: addThing(studio, section, title, name ?? "") });
  const follow = (/** @type {string} */ other, /** @type {string} */ thing) => studio.look({ section: other, thing });
  const namer =
    needs && studio.names(needs).length === 0
      ? html`<p class="hint">A new ${noun} needs one of ${needs} to start from.</p>`
      : html`<${Namer} label=${`Name a new ${noun}`} verb=${blank ? "Add" : "Extend"} rows=${rows} onName=${add} />`;
  const list = html`
    <${List} key=${section} studio=${studio} section=${section} rows=${rows} chosen=${name} top=${sections}
      onChoose=${(/** @type {string} */ thing) => studio.look({ thing })}>${namer}<//>`;
  if (name === undefined)
    return html`${list}<section class="inspector"><p class="hint">There is no ${noun} yet.</p></section>`;

  const base = studio.own(section, name)?.extend;
  const gifts = giftsOf(studio, section, name).map(([item, count]) => `${count} × ${studio.titleOf("items", item)}`);
  return html`
    ${list}
    <${ViewButtons} studio=${studio} />
    ${
      gifts.length > 0 &&
      html`
        <section class="dock">
          ${section === "items" && html`<${IconChoice} studio=${studio} item=${name} />`}
          <p class="hint">Play hands the hero ${gifts.join(", ")}. <kbd>I</kbd> opens the bag there.</p>
        </section>`
    }
    <section class="inspector">
      <${Heading} studio=${studio} section=${section} name=${name} />
      ${base !== undefined && html`<p class="hint">It extends <code>${String(base)}</code>, and the pack holds only what differs.</p>`}
      <${DefinitionForm} key=${`${section} ${name}`} studio=${studio} section=${section} name=${name} always=${always}
        follow=${follow} followed=${Object.keys(SECTIONS)} />
    </section>`;
}
