// A skill's emblem: the picture that it is given, or else a seal made from its name and its school.

import { element } from "../dom.js";
import { drawing, hash } from "./icons.js";
import { BOLT, FLAME, line, lit, put, ring, round, SNOW, STAR, SWORD, solid } from "./shapes.js";

/** @type {Record<string, string>} */
const SCHOOLS = { fire: FLAME, cold: SNOW, lightning: BOLT, arcane: STAR, steel: put(SWORD, 12, 12, 0.95, 45) };
/** What goes round a seal. */
const ORNAMENTS = [
  solid("M12-1l2 5h-4z"),
  lit(round(12, 1.8, 1.5)),
  solid("M12-1l2 2.700L12 4.400l-2-2.700z"),
  line("M9.5 3.2 12 .7l2.5 2.5", 1.4),
  line("M8.5 2.100a10.5 10.5 0 0 1 7 0", 1.6),
  solid("M14-.5c1 2 .6 3.6-.6 5H10c2-1.2 3.5-2.8 4-5z"),
];
/** The schools that have no colour to keep to. */
const PLAIN_SCHOOLS = ["arcane", "steel"];

/** @param {{ tags: string[] }} info */
export function schoolOf({ tags }) {
  return (
    ["fire", "cold", "lightning"].find((tag) => tags.includes(tag)) ?? (tags.includes("spell") ? "arcane" : "steel")
  );
}

/**
 * @param {{ skill: string, tags: string[] }} info
 * @param {Element | string | null} [picture]
 */
export function skillEmblem(info, picture) {
  const school = schoolOf(info);
  if (picture) return element("span", `emblem ${school}`, picture);
  const seed = hash(info.skill);
  const seal = ring(ORNAMENTS[seed % ORNAMENTS.length], 4 + ((seed >> 8) % 5)) + put(SCHOOLS[school], 12, 12, 0.6);
  const made = element("span", `emblem ${school}`, drawing(seal, "icon"));
  if (PLAIN_SCHOOLS.includes(school)) {
    const hue = (seed >> 12) % 360;
    made.style.setProperty("--tint", `oklch(82% 0.11 ${hue})`);
    made.style.setProperty("--deep", `oklch(38% 0.09 ${hue})`);
  }
  return made;
}
