// The name of the place, and what the hero has to build with.

import { materialList } from "../../ui/materials.js";
import { element } from "../dom.js";
import { levelName, t } from "../text/text.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} parent
 */
export function showPurse(scope, parent) {
  const { level } = scope.game.world;
  const act = level.act ? element("small", "", t(`act.${level.act}`)) : "";
  parent.append(element("div", "purse plate", element("h2", "place", levelName(level), act), materialList(scope)));
}
