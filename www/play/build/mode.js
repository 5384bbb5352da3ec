// Build mode: which tool is in hand, and what a click with it does.

import { BlueprintPanel } from "./blueprints.js";
import { Keys, switchButton } from "./keys.js";
import { PieceMenu } from "./menu.js";
import { Pointer } from "./pointer.js";
import { Readout } from "./readout.js";
import { ToolPanel } from "./tools.js";

/** @import { Command, Game, Plan, Tool } from "../../shell/index.js" */
/** @import { TrainingGround } from "../training.js" */

/** @typedef {"place" | "room" | "remove" | "repair" | "upgrade" | "move" | "pick" | "select" | "paste"} ToolName */

/** A house needs a wider view than a fight does. */
const BUILDING_ZOOM = 0.75;

export class BuildMode {
  #game;
  #isOn = false;
  #fightingZoom = 1;
  /** @type {ToolName} */
  #tool = "place";
  /** @type {number | undefined} The piece that the move tool has lifted. */
  #lifted;
  #keys = new Keys(() => this.#isOn);
  #pointer;
  #readout;
  #menu;
  #tools;
  #blueprints;

  /**
   * @param {Game} game
   * @param {TrainingGround} ground
   * @param {Record<"screen" | "side" | "bar", HTMLElement>} parents
   */
  constructor(game, ground, { screen, side, bar }) {
    const keys = this.#keys;
    this.#game = game;
    this.button = switchButton("Build", "KeyB", () => this.#show(!this.#isOn));
    this.#pointer = new Pointer(game, keys, {
      click: (plan) => this.#click(plan),
      pick: () => this.#pickAtOnce(),
      back: () => this.#back(),
      tool: () => this.#tool,
    });
    this.#readout = new Readout(game, screen);
    this.#menu = new PieceMenu(game, keys, bar, (isNewKind) => this.#onMenu(isNewKind));
    this.#tools = new ToolPanel(game, ground, keys, screen, {
      take: (tool) => (tool === "pick" && this.#pickAtOnce()) || this.#take(tool === this.#tool ? "place" : tool),
      send: (command) => this.#send(command),
    });
    this.#blueprints = new BlueprintPanel(game, keys, side, () => this.#take("paste"));
    keys.on("Escape", () => this.#back() || this.#show(false));
  }

  update() {
    if (!this.#isOn) return;
    this.#readout.show(this.#pointer.aim(), this.#pointer.pixel, this.#tool);
    this.#tools.update();
  }

  /** @param {boolean} isOn */
  #show(isOn) {
    this.#isOn = isOn;
    this.button.ariaPressed = String(isOn);
    document.body.classList.toggle("building", isOn);
    this.#pointer.cancel();
    if (isOn) this.#fightingZoom = this.#game.camera.zoom;
    this.#game.setCamera({ zoom: isOn ? Math.min(this.#fightingZoom, BUILDING_ZOOM) : this.#fightingZoom });
    if (isOn) {
      this.#menu.draw();
      this.#take("place");
    } else {
      this.#game.builder.hold(null);
    }
  }

  /**
   * @param {ToolName} tool
   * @param {number} [lifted]
   */
  #take(tool, lifted) {
    this.#tool = tool;
    this.#lifted = lifted;
    this.#pointer.cancel();
    this.#game.builder.hold(this.#inHand());
    this.#tools.mark(tool);
    this.#menu.mark(tool, lifted !== undefined);
    this.#blueprints.show(tool === "select" || tool === "paste");
    this.update();
  }

  /** @returns {Tool} */
  #inHand() {
    const { kind, wall, tier } = this.#menu;
    switch (this.#tool) {
      case "place":
        return { type: "place", kind, tier };
      case "room":
        return { type: "room", kind: wall, tier };
      case "paste":
        return { type: "paste", blueprint: this.#blueprints.text };
      case "move":
        return this.#lifted === undefined ? { type: "pick" } : { type: "movePiece", piece: this.#lifted };
      default:
        return { type: this.#tool };
    }
  }

  /** @param {boolean} isNewKind */
  #onMenu(isNewKind) {
    this.#take(this.#tool === "room" && !isNewKind ? "room" : "place");
  }

  /** @param {Plan} plan */
  #click({ command, reason, piece, selection }) {
    if (command) {
      // A refused one is sent too, so that the world says why.
      this.#send(command);
      if (this.#tool === "move" && !reason) this.#take("move");
    } else if (selection) {
      this.#blueprints.copy(selection);
    } else if (piece !== null) {
      if (this.#tool === "move") this.#take("move", piece);
      else this.#pick(piece);
    }
  }

  /** Takes the kind of the piece under the pointer, and says whether there was one. */
  #pickAtOnce() {
    const { builder } = this.#game;
    builder.hold({ type: "pick" });
    const { piece } = builder.aim(this.#pointer.pixel);
    if (piece === null) builder.hold(this.#inHand());
    else this.#pick(piece);
    return piece !== null;
  }

  /** @param {number} id */
  #pick(id) {
    const piece = this.#game.world.piece(id);
    if (piece) this.#menu.choose(piece.kind, piece.tier);
  }

  /** Drops the drag, or else the lifted piece, or else the tool. Says whether there was anything to drop. */
  #back() {
    if (this.#pointer.cancel()) return true;
    if (this.#tool === "place") return false;
    this.#take(this.#lifted === undefined ? "place" : "move");
    return true;
  }

  /** @param {Command} command */
  #send(command) {
    this.#game.world.send(command);
    // Commands wait for a tick, which a paused game would never bring.
    if (this.#game.paused) this.#game.step();
  }
}
