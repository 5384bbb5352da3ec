// One game being played, with the interface round it. It follows `game.player` and `game.world`, and spawns nothing.

import { BuildHistory } from "./build/history.js";
import { LastFort } from "./build/last-fort.js";
import { offerLastFort } from "./build/plans.js";
import { fittingZoom, followViewSettings, playingZoom } from "./camera.js";
import { byId, element } from "./dom.js";
import { drawInterface } from "./hud/interface.js";
import { Loadout } from "./input/loadout.js";
import { closeMenus, isMenuOpen, menus } from "./menus/dialog.js";
import { showDaylight } from "./menus/sandbox.js";
import { Autosave } from "./saves/autosave.js";
import { Scope } from "./scope.js";
import { onSettings } from "./settings.js";
import { TrainingGround } from "./training/ground.js";

/** @import { Command, Game } from "../shell/index.js" */
/** @import { App, PlayOptions } from "./app.js" */

/**
 * @typedef {object} Features
 * @property {boolean} [pauses] Whether a menu stops the world, and the page may step it. By default it does.
 * @property {boolean} [saves] Whether a game whose hero has a seat is saved in this browser. By default it is.
 * @property {import("./saves/store.js").Slot} [slot] Where to go on saving. By default, in a new slot.
 * @property {string} [name] What the player calls the game.
 * @property {(string | null)[]} [bar] The skills in the bar's slots.
 * @property {import("./saves/format.js").WorkshopState} [workshop]
 * @property {import("./packs/packs.js").Packs} [packs] What it is played with. By default, what new games have.
 * @property {{ baked: string[] }} [training] Makes it the training ground.
 * @property {() => unknown} [goBack] Returns to the sandbox that a dungeon is being tried from.
 */

/** As shares of the zoom that fits the window. A siege needs a fort and its surroundings in view. */
const TRAINING_ZOOM = 1.5;

export class Session {
  /** The regions of the screen that views put themselves in. They are made anew by each `redraw`. */
  parts = makeParts();
  /** The zoom to go back to after Build mode. */
  fightingZoom = 1;
  /** @type {{ at: [number, number, number] }[]} The places that players are pointing out. */
  pings = [];
  /** The tick of the latest travel. */
  travelledAt = -1;
  /** Lasts as long as the game. */
  #life;
  #scope;
  #lastFort;
  #isOfferDue = false;
  #isHeldByMenu = false;
  #hasArrived = true;
  #drawnFor = "";

  /**
   * @param {App} app
   * @param {Game} game
   * @param {PlayOptions} options
   * @param {Features} features
   */
  constructor(app, game, options, features) {
    this.app = app;
    this.game = game;
    this.options = options;
    this.features = { pauses: true, saves: true, ...features };
    this.packs = features.packs ?? {};
    this.workshop = features.workshop ?? { name: "", daylight: null, undo: [], redo: [] };
    this.#life = new Scope(game);
    this.#scope = new Scope(game);
    /** Aborts when play ends, before the game is destroyed. */
    this.signal = this.#life.signal;
    this.ground = features.training && new TrainingGround(game, features.training.baked);
    this.loadout = new Loadout(this.#life, features.bar);
    this.history = new BuildHistory(this.#life, this);
    this.#lastFort = new LastFort(this.#life);

    // Baked art is judged on the training ground, so its zoom keeps to halves.
    game.setCamera({
      zoom: this.ground ? Math.floor(fittingZoom() * TRAINING_ZOOM * 2) / 2 : playingZoom(),
    });
    followViewSettings(this.#life);
    showDaylight(this.#life, this.workshop);
    this.autosave = this.features.saves && game.world.seats().length > 0 ? new Autosave(this.#life, this) : undefined;
    this.#life.onEnd(app.sound.follow(game));
    this.#life.on("travelled", ({ tick }) => {
      this.travelledAt = tick;
      this.#hasArrived = true;
      // The map and the outcome are of the level that was left, which in a room another player may have ended.
      closeMenus();
      this.redraw();
      this.#isOfferDue = true;
    });
    onSettings(({ bindings }) => bindings && this.redraw(), this.signal);
    menus.addEventListener("change", () => this.#onMenus(), { signal: this.signal });
    this.redraw();
  }

  /** Makes the interface afresh, as for another language, level or hero. */
  redraw() {
    this.#scope.end();
    this.#scope = new Scope(this.game);
    this.#drawnFor = this.loadout.kind;
    this.parts = makeParts();
    byId("interface").replaceChildren(this.parts.screen);
    drawInterface(this.#scope, this);
    for (const { views } of this.app.extensions) views?.(this.#scope, this);
    this.update();
  }

  update() {
    this.#life.update();
    if (this.loadout.kind === this.#drawnFor) this.#scope.update();
    else this.redraw();
    if (!this.#isOfferDue) return;
    this.#isOfferDue = false;
    offerLastFort(this);
  }

  /** Whether the hero has come to this level since it was last asked. */
  takeArrival() {
    const hasArrived = this.#hasArrived;
    this.#hasArrived = false;
    return hasArrived;
  }

  /** @param {Command} command */
  send(command) {
    this.game.world.send(command);
    // Commands wait for a tick, which a paused game would never bring.
    if (this.game.paused && this.features.pauses) this.game.step();
  }

  /** @param {string} level */
  travel(level) {
    this.#lastFort.note();
    if (this.game.player !== null) this.send({ type: "travel", actor: this.game.player, level });
  }

  end() {
    this.autosave?.save();
    this.abandon();
  }

  /** Ends play with no call into the game, which may have stopped. */
  abandon() {
    this.#scope.end();
    this.#life.end();
    byId("interface").replaceChildren();
  }

  #onMenus() {
    const { game } = this;
    game.controls.enabled = !isMenuOpen();
    if (isMenuOpen() && this.features.pauses && !game.paused) {
      this.#isHeldByMenu = true;
      game.pause();
      this.autosave?.save();
    } else if (!isMenuOpen() && this.#isHeldByMenu) {
      this.#isHeldByMenu = false;
      game.resume();
    }
  }
}

function makeParts() {
  const [floaters, corner, top, side, bottom] = ["floaters", "corner", "top", "side", "bottom"].map((id) =>
    Object.assign(element("div"), { id }),
  );
  bottom.className = "bottom";
  return { screen: element("div", "screen", floaters, corner, top, side, bottom), floaters, corner, top, side, bottom };
}
