// The stability view's switch and legend.

import { shortcut } from "../../ui/shortcut.js";
import { icon } from "../art/icons.js";
import { element, labelled } from "../dom.js";
import { settings } from "../settings.js";
import { t } from "../text/text.js";

/** @type {[number, string?][]} */
const STEPS = [[100, "stability.firm"], [80], [60], [40], [20, "stability.limit"]];

/**
 * Gives the switch.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function stabilityView(scope, { parts, loadout }) {
  const { builder } = scope.game;
  const rows = STEPS.map(([stability, meaning]) => {
    const row = element("p", "stability", `${stability} `, element("span", "faint", meaning ? t(meaning) : ""));
    row.style.setProperty("--stability", builder.stabilityColor(stability));
    return row;
  });
  const title = t("action.stability");
  const legend = parts.side.appendChild(
    labelled(element("section", "legend plate", element("h2", "", title), element("div", "", ...rows)), title),
  );
  const show = (/** @type {boolean} */ isShown) => {
    legend.hidden = !isShown;
    made.ariaPressed = String(isShown);
    builder.showStability(isShown);
  };
  const made = shortcut(scope, "stability", icon("stability"), () => show(made.ariaPressed !== "true"));
  let wasBuilding = false;
  show(false);
  scope.eachFrame(() => {
    if (loadout.isBuilding !== wasBuilding && settings.stabilityWhileBuilding) show(loadout.isBuilding);
    wasBuilding = loadout.isBuilding;
  });
  return made;
}
