// The live game. Each edit starts it again on the draft, and the open tool sets its scene.

import { ContentError, createGame } from "../shell/index.js";
import { checkOptions, PROP, stageOptions } from "./draft/stage.js";
import { useLayoutEffect, useState } from "./lib.js";

/** @import { Fault, Game, GameOptions } from "../shell/index.js" */
/** @import { Doc } from "./draft/draft.js" */

/**
 * @typedef {object} Scene
 * @property {(doc: Doc) => Partial<Doc>} [props] Adds what only the preview needs, under names that start with `PROP`.
 * @property {GameOptions["player"]} [player]
 * @property {boolean} [isPlain] Sets it in bright light on a plain floor, where thin lines can be told apart.
 * @property {string} [level] In place of level ground.
 * @property {(game: Game) => void} set Fills the new world.
 * @property {(game: Game) => void} [run] If given, time runs, and this is called on each frame.
 * @property {number} [patience] Milliseconds to wait for a further edit, for a scene that is slow to set.
 */

/** The frame at which a tool opens: none, so that it plays, unless the user has asked for less motion. */
export const OPENING_FRAME = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : null;

/** Pixels to a cell across the isometric picture, at zoom 1. */
const CELL_PIXELS = 80 * Math.SQRT2;
/** The engine looks for a file that the draft lacks beside the studio's own page. */
const NOT_GIVEN = /^(?!https?:)(.*) cannot be read: (the server answered|it is not among the files).*/is;
/** In degrees: from just over the ground to nearly straight down. */
const PITCHES = [2, 89];

export class Preview {
  /** It outlasts a game that is lost. */
  isInPerspective = false;
  /** @type {Fault[]} Why the picture is not of the present draft. */
  faults = [];
  /** How many scenes have been shown. */
  shown = 0;
  isBusy = false;
  /** After a panic, and until there is a new game. Meanwhile every call to `game` throws. */
  isLost = false;
  /** How many games there have been. */
  lives = 0;
  /** @type {Doc | undefined} What was on show at the last panic. */
  #suspect;
  #container;
  /** @type {{ doc: Doc, scene: Scene } | undefined} */
  #wanted;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Promise<unknown>} Restarts take turns. */
  #turn = Promise.resolve();
  #onChange;

  /**
   * @param {HTMLElement} container
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(container, game, onChange) {
    this.#container = container;
    this.#onChange = onChange;
    this.game = this.#adopt(game);
    new ResizeObserver(onChange).observe(container);
    const onFrame = () => {
      requestAnimationFrame(onFrame);
      if (!this.isBusy && !this.game.paused) this.#scene?.run?.(this.game);
    };
    onFrame();
  }

  /** Makes a new game if the last was lost. */
  revive() {
    if (!this.isLost) return;
    this.#inTurn(async () => {
      if (!this.isLost) return;
      this.game = this.#adopt(await openGame(this.#container));
      this.faults = [];
      this.#onChange();
    }).catch((error) => this.#fail(error));
  }

  /**
   * @param {Doc} doc
   * @param {Scene} scene
   */
  show(doc, scene) {
    const wanted = { doc, scene };
    this.#wanted = wanted;
    this.isBusy = true;
    const start = () => this.#inTurn(async () => this.#wanted === wanted && this.#set(wanted));
    if (scene.patience) setTimeout(start, scene.patience);
    else start();
  }

  /** Sets the same scene from its start. */
  replay() {
    if (this.#wanted) this.show(this.#wanted.doc, this.#wanted.scene);
  }

  /**
   * Rejects if the engine would not load this.
   * @param {Pick<GameOptions, "content" | "files" | "overlays">} options
   */
  async vet(options) {
    this.revive();
    this.isBusy = true;
    await this.#inTurn(() => this.game.restart({ ...checkOptions(options), player: null })).finally(() =>
      this.replay(),
    );
  }

  /**
   * Points the camera so that `height` pixels of a picture at zoom 1 fill the stage.
   * @param {{ center: [number, number, number] | null, height: number, turn: number }} view
   */
  frame({ center, height, turn }) {
    const { clientWidth, clientHeight } = this.game.canvas;
    // An orbit that is within an eighth of a turn of what is asked for stays as it is.
    const yaw = nearestTurn(this.game.camera.yaw) === turn ? undefined : yawOf(turn);
    this.game.setCamera({ center, turn, yaw });
    this.#setZoom(Math.min(clientWidth, clientHeight) / height);
  }

  /** @param {number} factor */
  zoom(factor) {
    if (this.isLost) return;
    this.#setZoom(this.game.camera.zoom * factor);
    this.#onChange();
  }

  /** @param {number} quarters */
  turn(quarters) {
    const { turn, yaw } = this.game.camera;
    this.game.setCamera({ turn: turn + quarters, yaw: yaw - 90 * quarters });
    this.#onChange();
  }

  /** Goes to the other view, looking the same way. */
  changeView() {
    if (this.isLost) return;
    this.isInPerspective = !this.isInPerspective;
    this.game.setCamera({ view: this.#view, yaw: yawOf(this.game.camera.turn) });
    this.zoom(1);
  }

  /**
   * @param {number} round In degrees.
   * @param {number} up
   */
  orbit(round, up) {
    if (this.isLost) return;
    const { yaw, pitch } = this.game.camera;
    this.game.setCamera({
      yaw: yaw + round,
      pitch: Math.min(PITCHES[1], Math.max(PITCHES[0], pitch + up)),
      turn: nearestTurn(yaw + round),
    });
  }

  get #view() {
    return this.isInPerspective ? "perspective" : "isometric";
  }

  /** @param {number} wanted The distance follows, so that what is at the centre is as large in both views. */
  #setZoom(wanted) {
    const [zoom, { canvas, camera }] = [withinZooms(wanted), this.game];
    const focalLength = canvas.clientHeight / 2 / Math.tan((camera.fov * Math.PI) / 360);
    this.game.setCamera({ zoom, distance: Math.min(200, focalLength / CELL_PIXELS / zoom) });
  }

  /** @param {Game} game */
  #adopt(game) {
    game.controls.enabled = false;
    game.setCamera({ view: this.#view });
    game.on("error", ({ error }) => {
      if (error instanceof ContentError) return this.#fail(error);
      // Showing a draft that always panics would go on for ever.
      const isRepeat = this.#suspect === this.#wanted?.doc;
      [this.isLost, this.#scene, this.#suspect] = [true, undefined, this.#wanted?.doc];
      this.#fail(error);
      if (!isRepeat) this.revive();
    });
    this.isLost = false;
    this.lives++;
    return game;
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {{ doc: Doc, scene: Scene }} wanted */
  async #set(wanted) {
    const [{ doc, scene }, { game }] = [wanted, this];
    try {
      const options = stageOptions({ ...doc, ...scene.props?.(doc) }, scene.isPlain);
      await game.restart({ ...options, level: scene.level ?? options.level, player: scene.player ?? null });
      game.pause();
      scene.set(game);
      await game.ready();
      if (scene.run) game.resume();
      this.#scene = scene;
      this.faults = [];
    } catch (error) {
      this.#scene = undefined;
      this.#fail(/** @type {Error} */ (error));
    }
    this.shown++;
    this.isBusy = this.#wanted !== wanted;
    this.#onChange();
  }

  /** @param {Error} error */
  #fail(error) {
    const faults = faultsOf(error);
    // A prop is made from the draft, and repeats its faults.
    const own = faults.filter(({ path }) => !path.includes(PROP));
    this.faults = (own.length > 0 ? own : faults).map((fault) => ({ ...fault, source: "" }));
    this.#onChange();
  }
}

/** @param {HTMLElement} container */
export function openGame(container) {
  return createGame({ container, player: null, paused: true });
}

/**
 * @param {Error} error
 * @returns {Fault[]}
 */
export function faultsOf(error) {
  if (!(error instanceof ContentError)) return [{ source: "", path: "", message: error.message }];
  // The engine calls the draft's texts by their place in its options, which tells a maker nothing.
  return error.faults.map(({ source, path, message }) => ({
    source: source.replace(/^content(\[\d+\])?$/, ""),
    path,
    message: message.replace(NOT_GIVEN, "$1 is missing: drop it on the studio"),
  }));
}

/**
 * Shows a scene whenever the draft or any of `inputs` changes.
 * @param {import("./studio.js").Studio} studio
 * @param {Scene} scene
 * @param {unknown[]} inputs
 */
export function useScene({ preview, draft }, scene, inputs) {
  useLayoutEffect(() => preview.show(draft.doc, scene), [draft.doc.pack, draft.doc.atlas, draft.doc.files, ...inputs]);
}

/**
 * Draws the component again on each tick while time runs.
 * @param {Game} game
 */
export function useTicks(game) {
  const [, setTick] = useState(0);
  useLayoutEffect(() => {
    let frame = 0;
    const onFrame = () => {
      if (!game.paused) setTick(game.world.tick);
      frame = requestAnimationFrame(onFrame);
    };
    onFrame();
    return () => cancelAnimationFrame(frame);
  }, []);
}

/** @param {number} turn Gives the yaw that looks the same way. */
function yawOf(turn) {
  return 45 - 90 * turn;
}

/** @param {number} yaw */
function nearestTurn(yaw) {
  return ((Math.round((45 - yaw) / 90) % 4) + 4) % 4;
}

/** @param {number} zoom */
function withinZooms(zoom) {
  return Math.min(8, Math.max(0.05, zoom));
}
