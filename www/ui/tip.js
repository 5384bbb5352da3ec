// Tooltips. Each is written as it is shown, so that its figures are the present ones.

import { element } from "./dom.js";

/**
 * @template {HTMLElement} Owner
 * @param {Owner} owner
 * @param {() => (Node | string)[]} write
 */
export function withTip(owner, write) {
  const tip = Object.assign(element("div", "tip plate"), { role: "tooltip" });
  for (const type of ["pointerenter", "focus"]) owner.addEventListener(type, () => tip.replaceChildren(...write()));
  owner.append(tip);
  return owner;
}
