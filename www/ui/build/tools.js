// The panel of tools.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";

/** @import { Press } from "../scope.js" */

export class ToolPanel {
  #tools;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {object} mode
   * @param {string[]} mode.names
   * @param {() => boolean} mode.isOn
   * @param {(tool: string) => void} mode.take
   * @param {import("./history.js").History} mode.history
   */
  constructor(scope, { names, isOn: when, take, history }) {
    const { game, words, caps } = scope;
    /** @type {(action: string, onPress: (press: Press) => void) => HTMLButtonElement} */
    const tool = (action, onPress) => {
      scope.onPress(action, onPress, { when, repeats: action === "turn" });
      const parts = [icon(action), element("span", "name", words.t(`action.${action}`)), caps.actionCap(action)];
      return button("", () => onPress({ repeat: false, shiftKey: false }), ...parts);
    };
    this.#tools = new Map(names.map((name) => [name, tool(name, () => take(name))]));
    const turn = tool("turn", ({ shiftKey }) => game.builder.turn(shiftKey ? -1 : 1));
    const mirror = tool("mirror", () => game.builder.mirror());
    const undo = tool("undo", () => history.press("undo", false));
    const redo = tool("redo", () => history.press("redo", false));
    const held = { when, repeats: true };
    scope.onPress("Ctrl+z", ({ shiftKey, repeat }) => history.press(shiftKey ? "redo" : "undo", repeat), held);
    scope.onPress("Ctrl+y", ({ repeat }) => history.press("redo", repeat), held);
    const marked = () => names.findIndex((name) => this.#tools.get(name)?.ariaPressed === "true");
    scope.onPress("nextTool", () => take(names[marked() + 1] ?? "place"), { when });
    scope.eachTick(() => {
      undo.disabled = !history.has("undo");
      redo.disabled = !history.has("redo");
    });
    const turnView = tool("turnView", () => game.setCamera({ turn: game.camera.turn + 1, yaw: game.camera.yaw + 90 }));
    turnView.className = "for-touch";
    const groups = [
      element("div", "", ...this.#tools.values()),
      element("div", "", turn, mirror, undo, redo, turnView),
    ];
    this.element = labelled(element("section", "tools plate build", ...groups), words.t("build.tools"));
  }

  /** Over the canvas, a finger has it only while it is open. */
  get isOpen() {
    return this.element.classList.contains("open");
  }

  set isOpen(isOpen) {
    this.element.classList.toggle("open", isOpen);
  }

  /** @param {string} tool */
  mark(tool) {
    this.isOpen = false;
    for (const [name, choice] of this.#tools) choice.ariaPressed = String(name === tool);
  }
}
