// The panel of tools.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { actionCap, codeCap } from "../input/caps.js";
import { t } from "../text/text.js";

/** @import { Press } from "../input/input.js" */
/** @import { ToolName } from "./mode.js" */

/** @type {ToolName[]} */
const TOOLS = ["room", "pick", "remove", "move", "upgrade", "repair", "select"];
/** The monsters are team 1. */
const TEAMS = { home: 0, rival: 2 };

export class ToolPanel {
  #tools;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   * @param {(tool: ToolName) => void} take
   */
  constructor(scope, session, take) {
    const { game } = scope;
    /** @type {(action: string, onPress: (press: Press) => void, cap?: HTMLElement) => HTMLButtonElement} */
    const tool = (action, onPress, cap = actionCap(action)) => {
      scope.onPress(action, onPress, { repeats: action === "turn" });
      return button(
        "",
        () => onPress({ repeat: false, shiftKey: false }),
        icon(action),
        element("span", "name", t(`action.${action}`)),
        cap,
      );
    };
    const { history, loadout } = session;
    const step = (/** @type {"undo" | "redo"} */ way, isRepeat = false) =>
      loadout.isBuilding && history.press(way, isRepeat);
    this.#tools = new Map(TOOLS.map((name) => [name, tool(name, () => take(name))]));
    const turn = tool("turn", ({ shiftKey }) => game.builder.turn(shiftKey ? -1 : 1));
    const mirror = tool("mirror", () => game.builder.mirror());
    const [undo, redo] = [tool("undo", () => step("undo")), tool("redo", () => step("redo"), codeCap("Ctrl+Y"))];
    scope.onPress("Ctrl+z", ({ shiftKey, repeat }) => step(shiftKey ? "redo" : "undo", repeat), { repeats: true });
    scope.onPress("Ctrl+y", ({ repeat }) => step("redo", repeat), { repeats: true });
    scope.onPress("nextTool", () =>
      take(TOOLS[TOOLS.findIndex((name) => this.#tools.get(name)?.ariaPressed === "true") + 1] ?? "place"),
    );
    scope.eachTick(() => {
      undo.disabled = !history.has("undo");
      redo.disabled = !history.has("redo");
    });
    const groups = [element("div", "", ...this.#tools.values()), element("div", "", turn, mirror, undo, redo)];
    if (session.ground) groups.push(trainingSwitches(scope, session, session.ground));
    session.parts.corner.append(labelled(element("section", "tools plate build", ...groups), t("build.tools")));
  }

  /** @param {ToolName} tool */
  mark(tool) {
    for (const [name, choice] of this.#tools)
      choice.ariaPressed = String(name === (tool === "paste" ? "select" : tool));
  }
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("../training/ground.js").TrainingGround} ground
 */
function trainingSwitches(scope, session, ground) {
  const isFree = () => !scope.game.world.builder(scope.game.player ?? 0)?.materials;
  const free = button("", () => session.send({ type: "freeBuilding", free: !isFree() }), t("training.free"));
  const teams = Object.entries(TEAMS).map(([name, team]) => ({
    team,
    choice: button("", () => ground.chooseTeam(team), t(`training.${name}`)),
  }));
  scope.eachTick(() => {
    free.ariaPressed = String(isFree());
    for (const { team, choice } of teams) choice.ariaPressed = String(team === scope.hero?.team);
  });
  const group = labelled(element("div", "teams", ...teams.map(({ choice }) => choice)), t("training.team"), "group");
  return element("div", "switches", free, Object.assign(group, { title: t("training.team.about") }));
}
