// The stability view's switch and legend.

import { element } from "../dom.js";
import { switchButton } from "./keys.js";

/** @type {[number, string][]} */
const STEPS = [
  [100, "on the ground"],
  [80, ""],
  [60, ""],
  [40, ""],
  [20, "at its limit"],
];

/**
 * Gives the switch, for the toolbar.
 * @param {import("../../shell/index.js").Game} game
 * @param {HTMLElement} parent Takes the legend.
 */
export function stabilityView(game, parent) {
  const rows = STEPS.map(([stability, meaning]) => {
    const row = element("p", "stability", `${stability} `, element("span", "cost", meaning));
    row.style.setProperty("--stability", game.builder.stabilityColor(stability));
    return row;
  });
  const legend = element("section", "legend panel", element("h2", "", "Stability"), element("div", "", ...rows));
  Object.assign(legend, { hidden: true, ariaLabel: "Stability" });
  parent.append(legend);
  const made = switchButton("Stability", "KeyV", () => {
    legend.hidden = !legend.hidden;
    made.ariaPressed = String(!legend.hidden);
    game.builder.showStability(!legend.hidden);
  });
  return made;
}
