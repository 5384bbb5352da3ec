// A recipe's row, and the heading over those that need the same station.

import { icon } from "../art/icons.js";
import { button, element, setText } from "../dom.js";
import { seconds } from "../words.js";
import { ofRarity, rarityMark } from "./rarity.js";

/** @import { RecipeInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */

/**
 * @param {Scope} scope
 * @param {RecipeInfo} info
 * @param {() => void} onPress
 */
export function recipeRow(scope, info, onPress) {
  const { words, items } = scope;
  const { t } = words;
  const [[item, count] = [info.recipe, 1]] = Object.entries(info.makes);
  const name = count > 1 ? t("bag.stack", { name: words.recipe(info), count }) : words.recipe(info);
  const costs = Object.entries(info.takes).map(([taken, needed]) => {
    const figure = element("span");
    const chip = element("span", "", scope.itemIcon(taken), figure, element("span", "", words.material(taken)));
    return { taken, needed, figure, chip };
  });
  const time = info.ticks > 0 ? t("seconds", { seconds: Number(seconds(info.ticks).toFixed(1)) }) : "";
  const [takes, note] = [element("span", "takes", ...costs.map(({ chip }) => chip)), element("small")];
  const rarity = items.get(item)?.rarity ?? "common";
  const title = ofRarity(element("b", "item-name", rarityMark(rarity), name), rarity);
  const made = button("recipe", onPress, scope.itemIcon(item), title, takes, note);
  const show = (/** @type {RecipeInfo} */ { has, refusal }) => {
    for (const { taken, needed, figure, chip } of costs) {
      setText(figure, `${has[taken]}/${needed}`);
      chip.classList.toggle("lacking", has[taken] < needed);
    }
    // What is lacking shows in the costs, and what the station lacks in the heading.
    const why = refusal === "bagFull" || refusal === "busy" ? t(`craft.${refusal}`) : "";
    setText(note, why || time);
    note.className = why ? "hindrance" : "faint";
    made.ariaDisabled = String(Boolean(refusal));
  };
  return { info, item, element: made, show };
}

/**
 * @param {Scope} scope
 * @param {RecipeInfo} info Any of the group's.
 * @param {string | undefined} station Its title.
 */
export function recipeGroup({ words }, info, station) {
  const tier = info.tier ? words.tier(info.tier) : "";
  const title = station ? [station, tier].filter(Boolean).join(" · ") : words.t("craft.byHand");
  const why = element("span");
  const cue = element("p", "cue", icon("lock"), why);
  const made = Object.assign(element("div", "recipe-group", element("h3", "", title), cue), { role: "group" });
  made.ariaLabel = title;
  const show = (/** @type {RecipeInfo} */ { stationRefusal }) => {
    setText(why, stationRefusal ? words.t(`craft.${stationRefusal}`, { station: station ?? "", tier }) : "");
    cue.hidden = !stationRefusal;
    // What can be made here comes first, and then what a better station would make.
    made.style.order = stationRefusal === "noStation" ? "2" : stationRefusal === "stationTier" ? "1" : "0";
  };
  return { station: info.station, element: made, show };
}
