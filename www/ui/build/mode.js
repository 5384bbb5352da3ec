// Build mode: which tool is in hand, and what a click with it does.

import { icon } from "../art/icons.js";
import { shortcut } from "../shortcut.js";
import { PieceMenu } from "./menu.js";
import { Pointer } from "./pointer.js";
import { Readout } from "./readout.js";
import { ToolPanel } from "./tools.js";
import { touchPad } from "./touch-pad.js";

/** @import { Command, Plan, Tool } from "../../shell/index.js" */

/**
 * A tool that a page adds.
 * @typedef {object} ExtraTool
 * @property {() => Tool | null} held
 * @property {(plan: Plan, pixel: [number, number] | null) => void} [click] By default, the plan's command is sent.
 * @property {(pixel: [number, number] | null, plan?: Plan) => string | undefined} [aim] Words in the plan's place. Out of hand, it gets `null`.
 * @property {string | null} [button] If it has none of its own: the tool whose button stands for it, or `null`.
 */

/**
 * @typedef {object} BuildHost
 * @property {HTMLElement} screen It has the class `building` while the mode is on.
 * @property {HTMLElement} layer It lies over the canvas.
 * @property {import("./history.js").History} history
 * @property {(command: Command) => void} send
 * @property {readonly string[]} [pieces] The kinds in the menu. By default, all.
 * @property {(kind: string) => boolean} [hides] Whether to leave a kind out of the menu.
 * @property {Record<string, ExtraTool>} [extraTools]
 * @property {(isOn: boolean) => void} [onSwitch]
 * @property {(tool: string) => void} [onTool]
 * @property {() => void} [onBuild] Is told of each command that the world will take as a step to undo.
 */

const TOOLS = ["pick", "remove", "move", "upgrade", "repair"];

export class BuildMode {
  #scope;
  #host;
  #extras;
  #isOn = false;
  #tool = "place";
  /** @type {number | undefined} The piece that the move tool has lifted. */
  #lifted;
  #readout;
  /** Whether the canvas's `touch-action` is ours, as it is when the game's controls leave fingers alone. */
  #stopsScrolling = false;

  /**
   * It starts off.
   * @param {import("../scope.js").Scope} scope
   * @param {BuildHost} host
   */
  constructor(scope, host) {
    const isOn = () => this.#isOn;
    this.#scope = scope;
    this.#host = host;
    this.#extras = new Map(Object.entries(host.extraTools ?? {}));
    this.pointer = new Pointer(scope, isOn, {
      click: (plan) => this.#click(plan),
      pick: () => this.#pickAtOnce(),
      back: () => this.#drop(),
      tool: () => this.#tool,
    });
    this.#readout = new Readout(scope, host.layer);
    this.menu = new PieceMenu(scope, isOn, (isNewKind) => this.#onMenu(isNewKind), host);
    const listed = [...this.#extras].flatMap(([name, { button }]) => (button === undefined ? [name] : []));
    this.tools = new ToolPanel(scope, {
      names: [...(this.menu.wall ? ["room"] : []), ...TOOLS, ...listed],
      isOn,
      history: host.history,
      take: (tool) => (tool === "pick" && this.#pickAtOnce()) || this.take(tool === this.#tool ? "place" : tool),
    });
    host.layer.append(touchPad(scope, { pointer: this.pointer, tools: this.tools, history: host.history }));
    this.button = shortcut(scope, "build", icon("build"), () => this.switch(!this.#isOn));
    Object.assign(this.button, { hidden: this.menu.isEmpty, ariaPressed: "false" });
    scope.onPress("back", () => this.back(), { when: isOn });
    scope.eachFrame(() => this.#update());
    // The line on what the keys do differs under a pointer lock.
    const retell = () => this.#isOn && this.menu.mark(this.#tool, this.#lifted !== undefined);
    document.addEventListener("pointerlockchange", retell, { signal: scope.signal });
    scope.onEnd(() => this.#claimFingers(false));
  }

  get isOn() {
    return this.#isOn;
  }

  /** The name of the one in hand. */
  get tool() {
    return this.#tool;
  }

  /** @param {boolean} isOn */
  switch(isOn) {
    if (isOn === this.#isOn || this.menu.isEmpty) return;
    const { builder } = this.#scope.game;
    this.#isOn = isOn;
    this.button.ariaPressed = String(isOn);
    this.#host.screen.classList.toggle("building", isOn);
    this.#claimFingers(isOn);
    this.pointer.cancel();
    if (isOn) {
      this.menu.draw();
      this.take("place");
    } else {
      builder.hold(null);
    }
    this.#host.onSwitch?.(isOn);
  }

  /** Drops what is in hand, or else leaves Build mode. Says whether it was on. */
  back() {
    const wasOn = this.#isOn;
    if (wasOn && !this.#drop()) this.switch(false);
    return wasOn;
  }

  /**
   * @param {string} tool
   * @param {number} [lifted]
   */
  take(tool, lifted) {
    this.#tool = tool;
    this.#lifted = lifted;
    this.pointer.cancel();
    this.pointer.forgetLatest();
    this.#scope.game.builder.hold(this.#inHand());
    this.tools.mark(this.#extras.get(tool)?.button ?? tool);
    this.menu.mark(tool, lifted !== undefined);
    this.#host.onTool?.(tool);
    this.#update();
  }

  /** @param {boolean} isOn A finger's drag must then move the ghost, and not scroll. */
  #claimFingers(isOn) {
    const { style } = this.#scope.game.canvas;
    if (isOn && !style.touchAction) [style.touchAction, this.#stopsScrolling] = ["none", true];
    if (!isOn && this.#stopsScrolling) [style.touchAction, this.#stopsScrolling] = ["", false];
  }

  #update() {
    if (!this.#isOn) return;
    const [plan, { pixel, isOnLatest }] = [this.pointer.aim(), this.pointer];
    for (const [name, extra] of this.#extras) if (name !== this.#tool) extra.aim?.(null);
    const { t } = this.#scope.words;
    const done = this.pointer.hasNoStorey ? t("build.noStorey") : isOnLatest ? t("build.done") : undefined;
    this.#readout.show(plan, pixel, this.#tool, this.#extras.get(this.#tool)?.aim?.(pixel, plan) ?? done);
  }

  /** @returns {Tool | null} */
  #inHand() {
    const [tool, { chosen, wall = chosen }] = [this.#tool, this.menu];
    switch (tool) {
      case "place":
        return { type: "place", ...chosen };
      case "room":
        return { type: "room", ...wall };
      case "move":
        return this.#lifted === undefined ? { type: "pick" } : { type: "movePiece", piece: this.#lifted };
      case "pick":
      case "remove":
      case "upgrade":
      case "repair":
        return { type: tool };
      default:
        return this.#extras.get(tool)?.held() ?? null;
    }
  }

  /** @param {boolean} isNewKind */
  #onMenu(isNewKind) {
    this.take(this.#tool === "room" && !isNewKind ? "room" : "place");
  }

  /** @param {Plan} plan */
  #click(plan) {
    const [{ command, reason, piece }, extra] = [plan, this.#extras.get(this.#tool)];
    if (extra?.click) {
      extra.click(plan, this.pointer.pixel);
    } else if (command) {
      if (!reason && command.type !== "repair") this.#host.onBuild?.();
      // A refused one is sent too, so that the world says why.
      this.#host.send(command);
      if (this.#tool === "move" && !reason) this.take("move");
    } else if (piece !== null) {
      if (this.#tool === "move") this.take("move", piece);
      else this.#pick(piece);
    }
  }

  /** Takes the kind of the piece under the pointer, and says whether there was one. */
  #pickAtOnce() {
    const { builder } = this.#scope.game;
    builder.hold({ type: "pick" });
    const { piece } = builder.aim(this.pointer.pixel);
    if (piece === null) builder.hold(this.#inHand());
    else this.#pick(piece);
    return piece !== null;
  }

  /** @param {number} id */
  #pick(id) {
    const piece = this.#scope.game.world.piece(id);
    if (!piece || !this.menu.choose(piece.kind, piece.tier)) this.#scope.game.builder.hold(this.#inHand());
  }

  /** Drops the drag, or else the lifted piece, or else the tool. Says whether there was anything to drop. */
  #drop() {
    if (this.pointer.cancel()) return true;
    if (this.#tool === "place") return false;
    this.take(this.#lifted === undefined ? "place" : "move");
    return true;
  }
}
