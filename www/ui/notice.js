// Says why something that the player asked for was refused.

import { element } from "./dom.js";

/** Mashing a key is part of play, and is not worth a message. */
const UNSAID = ["busy", "bufferFull", "blocked"];
const SHOWN_MS = 2600;
/** @type {WeakSet<object>} Several parts may hear of one refusal, and the first says it. */
const said = new WeakSet();

/**
 * Gives the function that says anything else there.
 * @param {import("./scope.js").Scope} scope
 * @param {HTMLElement} parent
 */
export function showNotices(scope, parent) {
  const notice = parent.appendChild(Object.assign(element("p"), { id: "notice", role: "status" }));
  const say = (/** @type {string} */ message) => {
    notice.textContent = message;
    notice.animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }], SHOWN_MS);
  };
  scope.on("rejected", (refusal) => {
    if (refusal.actor !== scope.game.player || UNSAID.includes(refusal.reason) || said.has(refusal)) return;
    said.add(refusal);
    say(scope.words.refusal(refusal));
  });
  return say;
}
