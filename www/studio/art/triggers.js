// When a sound plays: its `on`, `when`, `music` and `loop`, as one choice and some conditions.

import { inWords } from "../draft/content.js";
import { member, withMember } from "../draft/json.js";

/** @import { Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/** The events that are offered, each with what may be asked of it besides the level and the time. */
const EVENTS = {
  castStarted: ["A skill starts", "skill", "actor"],
  hit: ["A hit lands", "skill", "actor", "target"],
  died: ["An actor dies", "actor"],
  landed: ["An actor lands", "actor"],
  levelledUp: ["A hero gains a level"],
  placed: ["A piece is placed", "piece"],
  doorMoved: ["A door moves", "piece"],
  pickedUp: ["An item is picked up", "item"],
  used: ["An item is used", "item"],
  crafted: ["Something is crafted", "recipe"],
};
const ALWAYS_ASKED = ["level", "time"];
/** For the fields of `when` whose section is not their plural. */
const SECTIONS = { target: "actors", killer: "actors", element: "tags", status: "statuses" };
/** @type {Record<string, Json[]>} */
const VALUES = { time: ["day", "night"], open: [true, false] };

export const WAYS = [
  ["name", "By its name"],
  ["music", "As music"],
  ["loop", "As ambience"],
  ...Object.entries(EVENTS).map(([type, [text]]) => [type, text]),
];

/**
 * @param {Json} sound
 * @returns {string}
 */
export function wayOf({ on, music, loop, when }) {
  return on ?? (music ? "music" : loop && when ? "loop" : "name");
}

/**
 * A sound that plays another way, with those of its conditions that can still hold.
 * @param {Json} sound
 * @param {string} way
 */
export function withWay(sound, way) {
  const { on, when, music, ...others } = sound;
  // Ambience that came to follow an event would never stop.
  const rest = wayOf(sound) === "loop" ? withMember(others, "loop", undefined) : others;
  if (way === "name") return rest;
  const kept = Object.entries(when ?? {}).filter(([field]) => askedOf(way).includes(field));
  const narrowed = { ...rest, when: Object.fromEntries(kept) };
  // With an empty `when`, these two play everywhere.
  if (way === "music") return { ...narrowed, music: true };
  if (way === "loop") return { ...narrowed, loop: true };
  return { ...(kept.length > 0 ? narrowed : rest), on: way, ...(on && music ? { music } : {}) };
}

/** @param {string} way */
function askedOf(way) {
  return way === "name" ? [] : [...(member(EVENTS, way)?.slice(1) ?? []), ...ALWAYS_ASKED];
}

/**
 * The fields of `when` to show.
 * @param {Json} sound
 */
export function conditionsOf(sound) {
  return [...new Set([...askedOf(wayOf(sound)), ...Object.keys(sound.when ?? {})])];
}

/**
 * A condition's values as JSON, each with its title. Its present one is among them, though it be a list.
 * @param {Content} content
 * @param {Json} sound
 * @param {string} field
 */
export function conditionOptions(content, { when }, field) {
  const section = member(SECTIONS, field) ?? `${field}s`;
  const names = member(VALUES, field) ?? [...(section === "actors" ? ["player"] : []), ...content.names(section)];
  const values = new Set([...names, member(when, field) ?? []].map((value) => JSON.stringify(value)));
  const titleOf = (/** @type {Json} */ one) =>
    typeof one === "string" ? content.titleOf(section, one) : inWords(String(one));
  const titled = [...values].map((json) => [json, [JSON.parse(json)].flat().map(titleOf).join(" or ")]);
  return [["", "Any"], ...titled.filter(([json]) => json !== "[]")];
}
