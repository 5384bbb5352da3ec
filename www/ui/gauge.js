// A bar or an orb that is partly full.

import { element, labelled, setShare, setText } from "./dom.js";

export class Gauge {
  #figure = element("span", "figure");

  /**
   * @param {string} className
   * @param {string} label
   */
  constructor(className, label) {
    this.element = labelled(element("div", className, element("i"), this.#figure), label, "meter");
  }

  /**
   * @param {number} amount
   * @param {number} most
   */
  show(amount, most) {
    const [shown, limit] = [amount, most].map((figure) => String(Math.ceil(figure)));
    if (this.element.ariaValueNow === shown && this.element.ariaValueMax === limit) return;
    Object.assign(this.element, { ariaValueNow: shown, ariaValueMax: limit });
    setShare(this.element, "--full", amount / most);
    setText(this.#figure, shown);
  }
}
