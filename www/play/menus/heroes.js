// The two heroes, as cards to choose between.

import { icon } from "../art/icons.js";
import { button, element } from "../dom.js";
import { nameOf, t } from "../text/text.js";
import { openDialog } from "./dialog.js";

export const HEROES = ["sorceress", "warden"];

/** @param {(hero: string) => void} onChoose */
export function heroCards(onChoose) {
  const card = (/** @type {string} */ hero) => {
    const words = [element("b", "", nameOf("actors", hero)), element("small", "", t(`hero.${hero}`))];
    return Object.assign(
      button(`hero ${hero}`, () => onChoose(hero), element("span", "medal", icon(hero)), ...words),
      { name: hero },
    );
  };
  return element("div", "heroes", ...HEROES.map(card));
}

/** @param {(hero: string) => void} onChoose */
export function chooseHero(onChoose) {
  openDialog({ name: "choose-hero", title: () => t("hero.choose"), draw: () => [heroCards(onChoose)] });
}
