// The buttons that build by touch, where a finger on the picture only moves the ghost.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {object} mode
 * @param {import("./pointer.js").Pointer} mode.pointer
 * @param {import("./tools.js").ToolPanel} mode.tools
 * @param {import("./history.js").History} mode.history
 */
export function touchPad(scope, { pointer, tools, history }) {
  const { game, words } = scope;
  /** @type {(action: string, onPress: () => void) => HTMLButtonElement} */
  const key = (action, onPress) => {
    const press = () => {
      if (action !== "tools") tools.isOpen = false;
      onPress();
    };
    return button(`to-${action}`, press, icon(action), element("span", "", words.t(`action.${action}`)));
  };
  const more = key("tools", () => (tools.isOpen = !tools.isOpen));
  const undo = key("undo", () => history.press("undo", false));
  const storeys = [key("storeyDown", () => pointer.changeStorey(-1)), key("storeyUp", () => pointer.changeStorey(1))];
  const turn = key("turn", () => {
    pointer.forgetLatest();
    game.builder.turn(1);
  });
  const stretch = key("stretch", () => pointer.toggleDrag());
  const confirm = key("confirm", () => pointer.confirm());
  scope.eachTick(
    () => {
      undo.disabled = !history.has("undo");
      for (const storey of storeys) storey.disabled = pointer.isDragging;
      stretch.ariaPressed = String(pointer.isDragging);
      more.ariaExpanded = String(tools.isOpen);
    },
    () => [pointer.isDragging, tools.isOpen],
  );
  const pad = element("div", "touch-pad build for-touch", more, undo, ...storeys, turn, stretch, confirm);
  return labelled(pad, words.t("touch.pad"), "group");
}
