// A button for an action, which its key presses too.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { t } from "../text/text.js";
import { withTip } from "./tip.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {string} action
 * @param {() => void} onPress
 */
export function shortcut(scope, action, onPress) {
  const label = t(`action.${action}`);
  scope.onPress(action, onPress);
  const made = labelled(button(`shortcut to-${action}`, onPress, icon(action), actionCap(action)), label);
  return withTip(made, () => [element("b", "", label)]);
}
