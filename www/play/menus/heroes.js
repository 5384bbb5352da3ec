// Heroes, as cards to choose between.

import { hash } from "../../ui/art/icons.js";
import { hasIcon, icon } from "../art/icons.js";
import { button, element } from "../dom.js";
import { heroAbout, heroName, t } from "../text/text.js";
import { openDialog } from "./dialog.js";

/** @import { HeroKind } from "../packs/catalogue.js" */

/**
 * @param {HeroKind[]} heroes
 * @param {(actor: string) => void} onChoose
 */
export function heroCards(heroes, onChoose) {
  const card = (/** @type {HeroKind} */ hero) => {
    const [{ actor }, name] = [hero, heroName(hero)];
    const isDrawn = hero.builtIn && hasIcon(actor);
    const medal = element("span", "medal", isDrawn ? icon(actor) : element("span", "initial", [...name][0] ?? ""));
    const words = [element("b", "", name), element("small", "", heroAbout(hero))];
    const made = button(isDrawn ? `hero ${actor}` : "hero", () => onChoose(actor), medal, ...words);
    medal.ariaHidden = "true";
    made.style.setProperty("--hue", String(hash(actor) % 360));
    return Object.assign(made, { name: actor });
  };
  return element("div", "heroes", ...heroes.map(card));
}

/**
 * @param {HeroKind[]} heroes
 * @param {(actor: string) => void} onChoose
 */
export function chooseHero(heroes, onChoose) {
  const draw = () => [element("div", "scroll", heroCards(heroes, onChoose))];
  openDialog({ name: "choose-hero", title: () => t("hero.choose"), draw });
}
