// What a thing looks like in the world: items on the ground, actors, a missile, or pieces of a tier.

import { withMember } from "../draft/json.js";
import { PROP } from "../draft/stage.js";
import { itemsOf } from "./sections.js";

/** @import { Studio } from "../studio.js" */

const CASTER = `${PROP}caster`;
const MOST_SHOWN = 7;
/** Cells between two things, along the line that runs across the screen. */
const SPACING = 0.5;

/**
 * @param {Studio} studio
 * @param {string} section
 * @param {string | undefined} name
 * @returns {import("../preview.js").Scene}
 */
export function thingScene(studio, section, name) {
  return {
    isPlain: true,
    props: ({ pack }) => ({ pack: { ...pack, actors: withMember(pack.actors, CASTER, { life: 1 }) } }),
    set({ world }) {
      if (name === undefined) return;
      inLine(itemsOf(studio, section, name), ([item], at) => world.send({ type: "give", item, at }));
      inLine(actorsOf(studio, section, name), (actor, at) => world.spawn({ actor, at, facing: [1, 1] }));
      if (section === "tiers") {
        const kind = world.pieceKinds().find(({ tiers }) => tiers.some(({ tier }) => tier === name))?.kind;
        if (kind) world.send({ type: "place", kind, tier: name, cell: [0, 0, 0] });
      }
      if (["missiles", "areas", "statuses"].includes(section)) {
        const actor = world.spawn({
          actor: section === "statuses" ? "dummy" : CASTER,
          at: [0.5, 0.5],
          facing: [1, -1],
        });
        const effect = section === "statuses" ? { status: { status: name } } : { [section.slice(0, -1)]: name };
        world.send({ type: "runEffects", actor, effects: [effect] });
      }
      world.step(2);
    },
  };
}

/**
 * @param {Studio} studio
 * @param {string} section
 * @param {string} name
 * @returns {string[]}
 */
function actorsOf(studio, section, name) {
  if (section === "actors") return [name];
  const heroes = section === "heroes" ? [name] : section === "games" ? (studio.find(section, name).heroes ?? []) : [];
  return heroes.map((/** @type {string} */ hero) => studio.find("heroes", hero).actor);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T, at: [number, number]) => unknown} put
 */
function inLine(things, put) {
  const shown = things.slice(0, MOST_SHOWN);
  for (const [index, thing] of shown.entries()) {
    const along = (index - (shown.length - 1) / 2) * SPACING;
    put(thing, [0.5 + along, 0.5 - along]);
  }
}
