// The bag's one tooltip, which follows the pointer, the focus and a finger's tap.

import { isTouch } from "../touch.js";
import { Tooltip } from "./tooltip.js";

/** @typedef {{ owner: HTMLElement, write: () => (Node | string)[], onLeave?: () => void }} Tipped */

export class BagTips {
  #scope;
  #tip = new Tooltip();
  element = this.#tip.element;
  /** @type {Tipped | undefined} */
  #tipped;
  #written = "";

  /** @param {import("../scope.js").Scope} scope */
  constructor(scope) {
    this.#scope = scope;
    // Its owner moves as a list scrolls, and as a phone is turned.
    let placedFor = "";
    scope.eachFrame(() => {
      const now = JSON.stringify(this.#tipped && [this.#tipped.owner.getBoundingClientRect(), innerWidth, innerHeight]);
      if (now !== placedFor) this.#place();
      placedFor = now;
    });
  }

  /**
   * @param {HTMLElement} owner
   * @param {Tipped["write"]} write
   * @param {() => void} [onLeave] Is told when the player has done reading it.
   */
  add(owner, write, onLeave) {
    const tipped = { owner, write, onLeave };
    const isByFinger = () => isTouch(this.#scope);
    for (const type of ["pointerenter", "focus"]) owner.addEventListener(type, () => isByFinger() || this.#set(tipped));
    for (const type of ["pointerleave", "blur"]) {
      owner.addEventListener(type, () => this.#tipped === tipped && !isByFinger() && this.#set(undefined));
    }
    // A second tap puts it away, since it may hide the other panel.
    owner.addEventListener("click", () => isByFinger() && this.#set(this.#tipped === tipped ? undefined : tipped));
  }

  hide() {
    this.#set(undefined);
  }

  /** @param {string} look All that a tooltip is written from. */
  update(look) {
    if (look !== this.#written) this.#write();
    this.#written = look;
  }

  /** @param {Tipped | undefined} tipped */
  #set(tipped) {
    const before = this.#tipped;
    this.#tipped = tipped;
    if (before !== tipped) before?.onLeave?.();
    this.#write();
  }

  #write() {
    this.#tip.write(this.#tipped?.owner.offsetParent ? this.#tipped.write() : []);
    this.#place();
  }

  #place() {
    const owner = this.#tipped?.owner;
    const [panel, frame] = [".plate", ".bag-place"].map((part) => owner?.closest(part)?.getBoundingClientRect());
    if (owner && panel) this.#tip.place(owner.getBoundingClientRect(), panel, frame);
  }
}
