// What is heard when nothing happens: wind, and now and then a bird, a cricket or a drip.

/** @import { World } from "../../shell/index.js" */
/** @import { Mixer } from "./mixer.js" */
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
 * @param {Mixer} mixer
 * @param {World} world
 */
export function breathe(mixer, world) {
  const air = world.level.indoors ? INDOORS : (OUTDOORS[(world.level.act ?? 1) - 1] ?? OUTDOORS[0]);
  const isNight = world.mode()?.phase === "night";
  const gust = 0.6 + 0.4 * Math.random();
  mixer.blow(air.hz * gust * (isNight ? 0.8 : 1.2), air.strength * gust);
  const call = isNight ? air.night : air.day;
  if (call && Math.random() < 0.35)
    mixer.play(call, { pan: 2 * Math.random() - 1, loudness: 0.4 + 0.6 * Math.random() });
}
