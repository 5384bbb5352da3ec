// Menus as native modal dialogs, one over another.

import { watchPointers } from "../../shell/index.js";
import { focusables, moveFocus } from "../../ui/focus.js";
import { icon } from "../art/icons.js";
import { button, byId, element, labelled } from "../dom.js";
import { codesOf } from "../input/actions.js";
import { t } from "../text/text.js";
import { isTouch } from "./screen.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} name Its class.
 * @property {() => string} title
 * @property {(dialog: Dialog) => (Node | string)[]} draw Called again by `redraw`, and when the language changes.
 * @property {string} [action] The action that opened it, which also closes it.
 */

/** The parts that may scroll. */
const SCROLLERS = [".body", ".scroll", ".tabs", ".trees", ".detail"];

/** @type {Dialog[]} */
const stack = [];
/** Fires `change` when a dialog opens or closes, and `back` when the player backs out of one. */
export const menus = new EventTarget();

export class Dialog {
  element = element("dialog");
  #life = new AbortController();
  /** Aborts when it closes. */
  signal = this.#life.signal;

  /** @param {DialogOptions} options */
  constructor(options) {
    this.options = options;
    this.element.className = `frame ${options.name}`;
    this.element.addEventListener("close", () => this.close());
    let beganOutside = false;
    const down = (/** @type {import("../../shell/index.js").PointerInfo} */ { pixel: [x, y], event }) => {
      const { offsetWidth, offsetHeight } = this.element;
      beganOutside = event.target === this.element && (x < 0 || x > offsetWidth || y < 0 || y > offsetHeight);
    };
    watchPointers(this.element, { down }, { signal: this.signal });
    // Closing any sooner would hand a finger's click to whatever lies under the backdrop.
    this.element.addEventListener("click", ({ target }) => {
      if (beganOutside && target === this.element && this.element.matches(".book")) this.close();
    });
  }

  /** The focus stays on the control of the same `name`, or else in the same place, and a list stays scrolled. */
  redraw() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const [place, name] = [focusables(this.element).indexOf(focused), focused?.getAttribute("name")];
    const scrolled = SCROLLERS.map((part) => {
      const { scrollLeft = 0, scrollTop = 0 } = this.element.querySelector(part) ?? {};
      return { part, scrollLeft, scrollTop };
    });
    const title = this.options.title();
    const shut = labelled(
      button("shut", () => back(), icon("cross")),
      t("close"),
    );
    const alerts = [...this.element.querySelectorAll("#alerts")];
    this.element.ariaLabel = title;
    const body = element("div", "body", ...this.options.draw(this));
    this.element.replaceChildren(element("h2", "heading", title), body, shut, ...alerts);
    for (const { part, scrollLeft, scrollTop } of scrolled)
      this.element.querySelector(part)?.scrollTo(scrollLeft, scrollTop);
    const all = focusables(this.element);
    const same = name ? all.find((node) => node.getAttribute("name") === name) : undefined;
    if (place >= 0) (same ?? all[Math.min(place, all.length - 1)]).focus({ preventScroll: true });
  }

  close() {
    if (this.signal.aborted) return;
    this.#life.abort();
    stack.splice(stack.indexOf(this), 1);
    hostAlerts();
    this.element.close();
    this.element.remove();
    // Otherwise Space would press the button that opened it, instead of jumping.
    if (!menuRoot() && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    menus.dispatchEvent(new Event("change"));
  }
}

/** @param {DialogOptions} options */
export function openDialog(options) {
  const dialog = new Dialog(options);
  document.body.append(dialog.element);
  dialog.redraw();
  stack.push(dialog);
  dialog.element.showModal();
  if (!dialog.element.querySelector("[autofocus]")) {
    // A field would bring up a keyboard over the choices.
    const all = focusables(dialog.element).filter((node) => !(isTouch() && node.matches("input")));
    (all.find((node) => node.matches(".tabs > [aria-pressed=true]")) ?? all[0]).focus();
  }
  dialog.element.querySelector(".tabs > [aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  hostAlerts();
  menus.dispatchEvent(new Event("change"));
  return dialog;
}

export function isMenuOpen() {
  return stack.length > 0;
}

export function closeMenus() {
  for (const dialog of stack.toReversed()) dialog.close();
}

export function redrawMenus() {
  for (const dialog of stack) dialog.redraw();
}

/** @returns {Element | null} What the arrows move in: the top dialog, or else the title. */
export function menuRoot() {
  return stack.at(-1)?.element ?? document.querySelector("#title:not([hidden])");
}

/**
 * Says whether the menu took it. Enter, Space and Tab are left to the browser.
 * @param {string} code
 * @param {boolean} [isRepeat]
 */
export function pressInMenu(code, isRepeat = false) {
  const [root, action] = [menuRoot(), stack.at(-1)?.options.action];
  if (!root) return false;
  if (code === "Pad0") {
    const focused = focusables(root).find((node) => node === document.activeElement);
    if (focused && !focused.matches("select")) focused.click();
    else moveFocus(root, "ArrowRight");
  } else if (["Escape", "Pad1"].includes(code) || (action && codesOf(action).includes(code))) {
    if (!isRepeat) back();
  } else if (["Pad4", "Pad5", "PageUp", "PageDown"].includes(code)) {
    turnTab(root, ["Pad4", "PageUp"].includes(code) ? -1 : 1);
  } else {
    return moveFocus(root, code);
  }
  return true;
}

function back() {
  if (isMenuOpen()) menus.dispatchEvent(new Event("back"));
  stack.at(-1)?.close();
}

/**
 * @param {Element} root
 * @param {number} steps
 */
function turnTab(root, steps) {
  const tabs = focusables(root).filter((node) => node.parentElement?.matches(".tabs"));
  const next = tabs.at((tabs.findIndex((tab) => tab.ariaPressed === "true") + steps) % tabs.length);
  next?.focus();
  next?.click();
}

/** Everything outside a modal dialog is inert, so alerts live in the top one. */
function hostAlerts() {
  (stack.at(-1)?.element ?? document.body).append(byId("alerts"));
}
