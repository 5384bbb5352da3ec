// How a rarity shows: as a colour, by `data-rarity`, and as a mark for those who cannot tell colours apart.

import { drawing } from "../art/icons.js";
import { solid } from "../art/shapes.js";

/** @typedef {import("../../shell/index.js").StackInfo["rarity"]} Rarity */

/** @type {Rarity[]} */
export const RARITIES = ["common", "magic", "rare", "unique"];

/** @type {Record<string, string | undefined>} */
const MARKS = {
  magic: solid("M12 3l7 9-7 9-7-9z"),
  rare: solid("M5.500 3 11 12l-5.500 9L0 12zM18.500 3 24 12l-5.500 9L13 12z"),
  unique: solid(
    "M12 0l3.400 7.900 8.600.8-6.500 5.700 1.900 8.400L12 18.400l-7.400 4.400 1.900-8.400L0 8.700l8.600-.8z",
  ),
};

/** @param {Rarity} rarity */
export function rarityMark(rarity) {
  const mark = MARKS[rarity];
  return mark ? drawing(mark, "icon rarity-mark") : "";
}

/**
 * @template {HTMLElement} Made
 * @param {Made} made
 * @param {Rarity} rarity
 */
export function ofRarity(made, rarity) {
  made.dataset.rarity = rarity;
  return made;
}

/** @param {Rarity} rarity Whether losing one by a slip would hurt. */
export function isPrecious(rarity) {
  return RARITIES.indexOf(rarity) >= RARITIES.indexOf("rare");
}
