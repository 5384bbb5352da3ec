// Messages that stay until they are read, such as a save that failed. They show over menus too.

import { icon } from "../art/icons.js";
import { button, byId, element, labelled } from "../dom.js";
import { t } from "../text/text.js";

const NOTE_MS = 30_000;

/**
 * @param {string} topic A new message takes the place of one on the same topic.
 * @param {string | (Node | string)[]} message
 * @param {...(HTMLElement | string)} remedies
 */
export function showAlert(topic, message, ...remedies) {
  const made = element(
    "div",
    "alert plate",
    icon("warning"),
    element("div", "words", ...[message].flat()),
    ...remedies,
  );
  post(topic, Object.assign(made, { role: "alert" }));
}

/**
 * Advice, where nothing has failed. It keeps to a corner, and goes by itself after a while.
 * @param {string} topic
 * @param {string} message
 * @param {HTMLElement} [remedy]
 * @param {() => void} [onClose] Called if the player closes it.
 */
export function showNote(topic, message, remedy, onClose) {
  const made = element("div", "advice plate", element("p", "", message), remedy ?? "");
  post(topic, Object.assign(made, { role: "note", ariaLive: "polite" }), onClose);
  setTimeout(() => made.remove(), NOTE_MS);
}

/** @param {string} topic */
export function clearAlert(topic) {
  byId("alerts").querySelector(`[data-topic="${topic}"]`)?.remove();
}

/**
 * @param {string} topic
 * @param {HTMLElement} message
 * @param {() => void} [onClose]
 */
function post(topic, message, onClose) {
  const close = () => {
    clearAlert(topic);
    onClose?.();
  };
  message.append(labelled(button("shut", close, icon("cross")), t("dismiss")));
  message.dataset.topic = topic;
  clearAlert(topic);
  byId("alerts").append(message);
}
