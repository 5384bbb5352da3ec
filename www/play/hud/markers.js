// Signs over what matters or, while that is out of sight, at the edge of the screen toward it.

import { icon } from "../art/icons.js";
import { element } from "../dom.js";

/**
 * @typedef {object} Sign
 * @property {string} glyph
 * @property {[number, number, number]} at
 * @property {string} [mood] Its class.
 * @property {boolean} [isOnlyAtEdge] Whether it goes while its place is in sight.
 */

/** The signs ride on an oval with these shares of the window's width and height, clear of the panels. */
const OVAL = [0.36, 0.28];
/** The piece bar and its line of keys are higher than the belt. As shares of the height below the middle: their top, and the oval over it. */
const [PIECE_BAR, OVAL_OVER_BAR] = [0.22, 0.13];

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 * @param {() => Sign[]} present
 */
export function showMarkers(scope, layer, present) {
  const { game } = scope;
  const holder = layer.appendChild(element("div", "markers"));
  let builtFor = "";
  scope.eachFrame(() => {
    const signs = present().map((sign) => ({ mood: "goal", ...sign }));
    const wanted = signs.map(({ glyph, mood }) => glyph + mood).join();
    if (wanted !== builtFor)
      holder.replaceChildren(
        ...signs.map(({ glyph, mood }) => element("span", `marker ${mood}`, element("i"), icon(glyph))),
      );
    builtFor = wanted;
    const isBuilding = layer.closest(".building") !== null;
    for (const [index, { at, isOnlyAtEdge = false }] of signs.entries()) {
      const node = /** @type {HTMLElement} */ (holder.children[index]);
      const [x, y] = game.project(at);
      const [across, down] = [x / innerWidth - 0.5, y / innerHeight - 0.5];
      const [edge, oval] = isBuilding && down > 0 ? [PIECE_BAR, OVAL_OVER_BAR] : [0.42, OVAL[1]];
      const isInSight = Math.abs(across) < 0.48 && Math.abs(down) < edge;
      const reach = isInSight ? 1 : Math.hypot(across / OVAL[0], down / oval);
      node.hidden = isInSight && isOnlyAtEdge;
      node.classList.toggle("over", isInSight);
      node.style.translate = `${Math.round((0.5 + across / reach) * innerWidth)}px ${Math.round((0.5 + down / reach) * innerHeight)}px`;
      node.style.setProperty("--toward", `${Math.atan2(down * innerHeight, across * innerWidth).toFixed(2)}rad`);
    }
  });
}
