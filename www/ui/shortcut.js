// A button for an action, which its key presses too.

import { button, element, labelled } from "./dom.js";
import { withTip } from "./tip.js";

/**
 * @param {import("./scope.js").Scope} scope
 * @param {string} action
 * @param {Element} icon
 * @param {() => void} onPress
 */
export function shortcut(scope, action, icon, onPress) {
  const label = scope.words.t(`action.${action}`);
  scope.onPress(action, onPress);
  const made = labelled(button(`shortcut to-${action}`, onPress, icon, scope.caps.actionCap(action)), label);
  return withTip(made, () => [element("b", "", label)]);
}
