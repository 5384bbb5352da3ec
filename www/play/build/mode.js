// Build mode: which tool is in hand, and what a click with it does.

import { fittingZoom } from "../camera.js";
import { shortcut } from "../hud/shortcut.js";
import { t } from "../text/text.js";
import { BlueprintPanel } from "./blueprints.js";
import { PieceMenu } from "./menu.js";
import { Pointer } from "./pointer.js";
import { Readout } from "./readout.js";
import { Summoner } from "./summoner.js";
import { ToolPanel } from "./tools.js";

/** @import { Plan, Tool } from "../../shell/index.js" */

/** @typedef {"place" | "room" | "remove" | "repair" | "upgrade" | "move" | "pick" | "select" | "paste" | "summon"} ToolName */

/** A house needs a wider view than a fight does: this share of the zoom that suits the window. */
const BUILDING_ZOOM = 0.55;

export class BuildMode {
  #game;
  #session;
  /** @type {ToolName} */
  #tool = "place";
  /** @type {number | undefined} The piece that the move tool has lifted. */
  #lifted;
  #summoner;
  #pointer;
  #readout;
  #menu;
  #tools;
  #blueprints;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   */
  constructor(scope, session) {
    const isOn = () => this.#isOn;
    this.#game = scope.game;
    this.#session = session;
    this.button = shortcut(scope, "build", () => this.#switch(!this.#isOn));
    this.#pointer = new Pointer(scope, isOn, {
      click: (plan) => this.#click(plan),
      pick: () => this.#pickAtOnce(),
      back: () => this.#drop(),
      tool: () => this.#tool,
    });
    this.#readout = new Readout(scope.game, session.parts.floaters);
    this.#summoner = new Summoner(session);
    this.#menu = new PieceMenu(scope, isOn, (isNewKind) => this.#onMenu(isNewKind));
    this.#tools = new ToolPanel(
      scope,
      session,
      (tool) => (tool === "pick" && this.#pickAtOnce()) || this.#take(tool === this.#tool ? "place" : tool),
    );
    this.#blueprints = new BlueprintPanel(scope, session, () => this.#take("paste"));
    this.pieces = this.#menu.element;
    this.hint = this.#menu.hint;
    scope.onPress("back", () => this.back());
    scope.eachFrame(() => this.#update());
    // A monster at the wall is met with a spell, not with a foundation.
    scope.on("phaseChanged", ({ phase }) => phase !== "day" && this.#switch(false));
    this.#show();
  }

  /** Drops what is in hand, or else leaves Build mode. Says whether it was on. */
  back() {
    const wasOn = this.#isOn;
    if (wasOn && !this.#drop()) this.#switch(false);
    return wasOn;
  }

  /** @param {string} kind */
  choose(kind) {
    this.#menu.choose(kind);
  }

  /** @param {string} monster Each click then places one, in a sandbox. */
  summon(monster) {
    this.#summoner.hold(monster);
    this.#switch(true);
    this.#take("summon");
  }

  get #isOn() {
    return this.#session.loadout.isBuilding;
  }

  #update() {
    if (!this.#isOn) return;
    const [plan, { pixel, isOnLatest }] = [this.#pointer.aim(), this.#pointer];
    const isSummoning = this.#tool === "summon";
    const words = this.#summoner.aim(isSummoning ? pixel : null);
    this.#readout.show(plan, pixel, this.#tool, isSummoning ? words : isOnLatest ? t("build.done") : undefined);
  }

  /** @param {boolean} isOn */
  #switch(isOn) {
    if (isOn === this.#isOn) return;
    const session = this.#session;
    if (isOn) session.fightingZoom = this.#game.camera.zoom;
    this.#game.setCamera({ zoom: Math.min(session.fightingZoom, isOn ? fittingZoom() * BUILDING_ZOOM : Infinity) });
    session.loadout.isBuilding = isOn;
    this.#show();
  }

  #show() {
    this.button.ariaPressed = String(this.#isOn);
    this.#session.parts.screen.classList.toggle("building", this.#isOn);
    this.#pointer.cancel();
    if (!this.#isOn) return this.#game.builder.hold(null);
    this.#menu.draw();
    this.#take("place");
  }

  /**
   * @param {ToolName} tool
   * @param {number} [lifted]
   */
  #take(tool, lifted) {
    this.#tool = tool;
    this.#lifted = lifted;
    this.#pointer.cancel();
    this.#pointer.forgetLatest();
    this.#game.builder.hold(this.#inHand());
    this.#tools.mark(tool);
    this.#menu.mark(tool, lifted !== undefined);
    this.#blueprints.show(tool === "select" || tool === "paste");
    this.#update();
  }

  /** @returns {Tool | null} */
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
      case "summon":
        return null;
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
    if (this.#tool === "summon") {
      if (this.#pointer.pixel) this.#summoner.click(this.#pointer.pixel);
    } else if (command) {
      if (!reason && command.type !== "repair") this.#session.history.noteBuild();
      // A refused one is sent too, so that the world says why.
      this.#session.send(command);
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
  #drop() {
    if (this.#pointer.cancel()) return true;
    if (this.#tool === "place") return false;
    this.#take(this.#lifted === undefined ? "place" : "move");
    return true;
  }
}
