// Asks whether to let pieces fall, and marks them. It is not modal, since the page round the game is not ours.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";

/** @import { Question } from "./history.js" */

/**
 * Gives the function that asks. Declining has the focus, and so does no harm; losing the focus declines too.
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 * @returns {(question: Question, agree: () => void) => void}
 */
export function questionBox(scope, layer) {
  const box = Object.assign(element("div", "question plate"), { hidden: true, tabIndex: -1 });
  const signs = element("div", "falling");
  /** @type {Question["marks"]} */
  let marked = [];
  const close = () => {
    // A hidden button keeps the focus until the next frame, and with it any key that is pressed meanwhile.
    for (const choice of box.querySelectorAll("button")) choice.blur();
    box.hidden = true;
    marked = [];
    signs.replaceChildren();
  };
  layer.append(signs, box);
  box.addEventListener("keydown", ({ code }) => code === "Escape" && close());
  box.addEventListener("focusout", ({ relatedTarget: to }) => (to instanceof Node && box.contains(to)) || close());
  scope.eachFrame(() => {
    for (const [index, sign] of signs.querySelectorAll("svg").entries()) {
      const [x, y] = scope.game.project(marked[index]);
      sign.style.translate = `${x}px ${y}px`;
    }
  });

  return ({ title, question, decline, marks }, agree) => {
    const keep = button("command main", close, decline);
    const accept = () => {
      close();
      agree();
    };
    box.replaceChildren(element("p", "", question), keep, button("command", accept, title));
    labelled(box, question, "alertdialog").hidden = false;
    marked = marks;
    signs.replaceChildren(...marks.map(() => icon("warning")));
    scope.game.controls.unlockPointer();
    keep.focus({ preventScroll: true });
  };
}
