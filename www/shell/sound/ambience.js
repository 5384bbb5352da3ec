// What is heard when nothing happens: wind, and now and then a bird, a cricket or a drip.

/** @import { World } from "../index.js" */
/** @import { SoundName } from "./recipes.js" */

/** @typedef {{ hz: number, strength: number, day?: SoundName, night?: SoundName }} Air */

/** @type {Air[]} By act. */
const OUTDOORS = [
  { hz: 420, strength: 0.7, day: "bird", night: "cricket" },
  { hz: 700, strength: 0.7, night: "cricket" },
  { hz: 300, strength: 0.5, day: "bird", night: "cricket" },
  { hz: 130, strength: 1 },
  { hz: 850, strength: 1 },
];
/** @type {Air} */
const INDOORS = { hz: 160, strength: 0.7, day: "drip", night: "drip" };

/**
 * One gust, and perhaps one call. Repeat it every second or two.
 * @param {World["level"]} level
 * @param {"day" | "night"} time
 */
export function breathe({ indoors, act }, time) {
  const air = indoors ? INDOORS : (OUTDOORS[(act ?? 1) - 1] ?? OUTDOORS[0]);
  const gust = 0.6 + 0.4 * Math.random();
  const name = Math.random() < 0.35 ? air[time] : undefined;
  return {
    hz: air.hz * gust * (time === "night" ? 0.8 : 1.2),
    strength: air.strength * gust,
    call: name && { name, placing: { pan: 2 * Math.random() - 1, loudness: 0.4 + 0.6 * Math.random() } },
  };
}
