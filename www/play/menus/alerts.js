// Messages that stay until they are read, such as a save that failed. They show over menus too.

import { icon } from "../art/icons.js";
import { button, byId, element, labelled } from "../dom.js";
import { t } from "../text/text.js";

/**
 * @param {string} topic A new message takes the place of one on the same topic.
 * @param {string} message
 * @param {...HTMLElement} remedies
 */
export function showAlert(topic, message, ...remedies) {
  const shut = labelled(
    button("shut", () => clearAlert(topic), icon("cross")),
    t("dismiss"),
  );
  const made = element("div", "alert plate", icon("warning"), element("p", "", message), ...remedies, shut);
  made.role = "alert";
  made.dataset.topic = topic;
  clearAlert(topic);
  byId("alerts").append(made);
}

/** @param {string} topic */
export function clearAlert(topic) {
  byId("alerts").querySelector(`[data-topic="${topic}"]`)?.remove();
}
