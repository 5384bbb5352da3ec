// Elements whose styles neither leak into the page round them nor take any from it.

import STYLES from "../../pkg/lib/ui-styles.js";
import { element } from "./dom.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Gives the element for the page, and the one inside it to draw in.
 * @param {string} name
 */
export function shadowed(name) {
  if (!sheet) {
    // A content security policy that refuses <style> allows a sheet that a script has made.
    sheet = new CSSStyleSheet();
    // The size of a rem belongs to the page.
    sheet.replaceSync(STYLES.replace(/(-?[\d.]+)rem\b/g, "calc($1 * var(--unit))"));
  }
  const outer = document.createElement(`runemason-${name}`);
  const shadow = outer.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  return { outer, inner: shadow.appendChild(element("div", "root")) };
}

/**
 * Keeps an element over a canvas as its sibling, so that the canvas's container needs no style of ours.
 * Call it each frame.
 * @param {HTMLElement} cover
 * @param {HTMLCanvasElement} canvas
 */
export function keepOver(cover, canvas) {
  if (cover.parentNode !== canvas.parentNode) canvas.after(cover);
  const [wanted, actual] = [canvas.getBoundingClientRect(), cover.getBoundingClientRect()];
  const scale = wanted.width / canvas.offsetWidth || 1;
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    const error = (wanted[side] - actual[side]) / scale;
    if (Math.abs(error) < 0.1 || cover.getClientRects().length === 0) continue;
    cover.style[side] = `${(Number.parseFloat(cover.style[side]) || 0) + error}px`;
  }
}
