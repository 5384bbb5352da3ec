// The panel of tools, with the hero's materials and team.

import { button, element, setText } from "../dom.js";
import { capital } from "./words.js";

/** @import { Command, Game } from "../../shell/index.js" */
/** @import { TrainingGround } from "../training.js" */
/** @import { Keys } from "./keys.js" */
/** @import { ToolName } from "./mode.js" */

/** @type {[ToolName, label: string, code: string][]} */
const TOOLS = [
  ["room", "Room", "KeyO"],
  ["pick", "Pick", "KeyQ"],
  ["remove", "Dismantle", "KeyX"],
  ["move", "Move", "KeyN"],
  ["upgrade", "Upgrade", "KeyU"],
  ["repair", "Repair", "KeyY"],
  ["select", "Blueprint", "KeyC"],
];
/** The monsters are team 1. */
const TEAMS = new Map([
  [0, "Home"],
  [2, "Rival"],
]);

export class ToolPanel {
  #game;
  #tools;
  #undo;
  #redo;
  #free;
  #teams;
  #amounts = { wood: element("dd"), stone: element("dd"), iron: element("dd") };

  /**
   * @param {Game} game
   * @param {TrainingGround} ground
   * @param {Keys} keys
   * @param {HTMLElement} parent
   * @param {{ take: (tool: ToolName) => void, send: (command: Command) => void }} actions
   */
  constructor(game, ground, keys, parent, { take, send }) {
    this.#game = game;
    this.#tools = new Map(TOOLS.map(([tool, label, code]) => [tool, keys.button(label, code, () => take(tool))]));
    const turn = keys.button("Turn", "KeyR", ({ shiftKey }) => game.builder.turn(shiftKey ? -1 : 1), true);
    const mirror = keys.button("Mirror", "KeyM", () => game.builder.mirror());
    const travel = (/** @type {"undo" | "redo"} */ type) => send({ type, actor: game.player ?? undefined });
    this.#undo = keys.button("Undo", "Ctrl+z", ({ shiftKey }) => travel(shiftKey ? "redo" : "undo"), true);
    this.#redo = keys.button("Redo", "Ctrl+y", () => travel("redo"), true);
    this.#free = button(
      "",
      () => send({ type: "freeBuilding", free: this.#free.ariaPressed !== "true" }),
      "Free building",
    );
    this.#teams = new Map([...TEAMS].map(([team, name]) => [team, button("", () => ground.chooseTeam(team), name)]));

    const rows = Object.entries(this.#amounts).flatMap(([name, amount]) => [element("dt", "", capital(name)), amount]);
    const teams = element("div", "teams", ...this.#teams.values());
    Object.assign(teams, { role: "group", ariaLabel: "Team", title: "A team's pieces claim the land round them" });
    const panel = element(
      "section",
      "tools panel build",
      element("div", "", ...this.#tools.values()),
      element("div", "", turn, mirror, this.#undo, this.#redo),
      element("div", "", element("dl", "materials", ...rows), this.#free, teams),
    );
    panel.ariaLabel = "Tools";
    parent.append(panel);
  }

  /** @param {ToolName} tool */
  mark(tool) {
    for (const [name, choice] of this.#tools) {
      choice.ariaPressed = String(name === (tool === "paste" ? "select" : tool));
    }
  }

  update() {
    const { world, player } = this.#game;
    const [builder, hero] = [world.builder(player ?? 0), world.actor(player ?? 0)];
    if (!builder || !hero) return;
    for (const name of /** @type {const} */ (["wood", "stone", "iron"])) {
      setText(this.#amounts[name], String(builder.materials?.[name] ?? "∞"));
    }
    this.#undo.disabled = builder.undo === 0;
    this.#redo.disabled = builder.redo === 0;
    this.#free.ariaPressed = String(!builder.materials);
    for (const [team, choice] of this.#teams) choice.ariaPressed = String(team === hero.team);
  }
}
