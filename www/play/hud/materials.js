// The name of the place, and what the hero has to build with.

import { icon } from "../art/icons.js";
import { element, labelled, setText } from "../dom.js";
import { levelName, t } from "../text/text.js";

export const MATERIALS = /** @type {const} */ (["wood", "stone", "iron"]);

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} parent
 */
export function showMaterials(scope, parent) {
  const { world } = scope.game;
  const amounts = MATERIALS.map(() => element("dd"));
  const rows = MATERIALS.flatMap((name, index) => {
    const label = t(`tier.${name}`);
    return [Object.assign(labelled(element("dt", "", icon(name)), label), { title: label }), amounts[index]];
  });
  const { level } = world;
  const act = level.act ? element("small", "", t(`act.${level.act}`)) : "";
  const place = element("h2", "place", levelName(level), act);
  parent.append(element("div", "purse plate", place, element("dl", "materials", ...rows)));
  scope.eachTick(() => {
    const builder = world.builder(scope.game.player ?? 0);
    if (!builder) return;
    for (const [index, name] of MATERIALS.entries()) setText(amounts[index], String(builder.materials?.[name] ?? "∞"));
  });
}
