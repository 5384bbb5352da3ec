// The public game: a world, its canvas and the frame loop.

import { expect, expectOptions, toJson } from "./arguments.js";
import { onPanic } from "./crashes.js";
import {
  ArgumentError,
  ContentError,
  callCore,
  DestroyedError,
  LoadError,
  PanicError,
  RulesError,
  WebGLError,
} from "./errors.js";
import { WORLD_EVENTS } from "./events.js";
import { Builder } from "./game/builder.js";
import { LateLoads } from "./game/late-loads.js";
import { Listeners } from "./game/listeners.js";
import { expectQuality, openGame } from "./game/open.js";
import { Surface } from "./game/surface.js";
import { GameWorld } from "./game/world.js";
import { coreOf, cores, errorListeners } from "./handles.js";
import { Controls } from "./input/controls.js";
import { LAYER_CACHE, LayerCache } from "./layers.js";
import { expectKnown } from "./names.js";
import { WORLD_OPTIONS } from "./open.js";
import { runTicks } from "./ticks.js";

/** @import * as Core from "../../pkg/runemason.js" */
/** @import { World } from "./world.js" */

/**
 * @typedef {object} CameraOptions What is left out stays as it is.
 * @property {Core.CameraInfo["view"]} [view]
 * @property {Core.Position | null} [center] The point in the middle of the canvas. `null` follows the player again.
 * @property {number} [zoom] Isometric: from 0.05 to 8.
 * @property {number} [turn] Isometric: quarter turns of the picture, clockwise.
 * @property {number} [yaw] Perspective: the degrees from +x toward +y at which the eye is.
 * @property {number} [pitch] Perspective: the degrees above level at which it is, from -90 to 90.
 * @property {number} [distance] Perspective: its cells from the centre, from 0 to 200.
 * @property {number} [fov] Perspective: the degrees from the top of the picture to the bottom, from 5 to 140.
 */

/** @typedef {Core.FrameStats & { memoryBytes: number }} Stats `memoryBytes` is the wasm memory, which all games share. */

/**
 * After a `PanicError` the game has stopped, and after the others it goes on.
 * @typedef {Core.AnyEvent
 *   | { type: "tick", tick: number }
 *   | { type: "frame", now: number }
 *   | { type: "varsChanged", vars: Record<string, any> }
 *   | { type: "error", error: PanicError | RulesError | ContentError | LoadError }} GameEvent
 */

const VIEWS = ["isometric", "perspective"];
/** In the order that the core takes them. */
const CAMERA_NUMBERS = /** @type {const} */ (["zoom", "turn", "yaw", "pitch", "distance", "fov"]);
const GAME_EVENTS = ["tick", "frame", "varsChanged", "error"];
/** A room's snapshot may skip any number of ticks, and a prediction runs at most this many at once. */
const MAX_PREDICTED_TICKS = 8;

/** A world with a picture, running at 25 ticks a second. `createGame` makes one. */
export class Game {
  /** @type {Core.CoreGame | undefined} */
  #liveCore;
  #world;
  #surface;
  #memory;
  #pages;
  #shapes;

  #looks;
  #lateLoads = new LateLoads({
    onFault: (error) => {
      if ((error instanceof ContentError || error instanceof LoadError) && this.#listeners.has("error"))
        this.#listeners.tell([{ type: "error", error }]);
      else if (this.#liveCore) reportError(error);
    },
    onSettled: () => this.#liveCore && this.#requestFrame(),
  });
  #layerCache = new LayerCache();
  /** @type {Promise<unknown>} */
  #lastRestart = Promise.resolve();
  #player;
  #paused;
  /** @type {import("./game/open.js").QualitySetting} */
  #quality = "auto";
  #controls;
  /** In a room, what moves the world on. */
  #link;
  /** @type {Listeners<GameEvent>} */
  #listeners = new Listeners();
  #builder = new Builder({
    core: () => this.#core,
    world: () => coreOf(this.#world),
    redraw: () => this.#requestFrame(),
  });
  /** The pending animation frame, or 0. */
  #frame = 0;
  /** Whether the ticks of a `step` still want a frame. */
  #isBehind = false;
  /** The tick and the revision of `vars` for which events were last emitted. */
  #emitted = { tick: 0, vars: 0 };
  /** @type {PanicError | undefined} */
  #panic;
  #stopWatching;
  /** Whether the first frame has been drawn. */
  #isMounted = false;

  /** @param {import("./game/open.js").GameParts} parts */
  constructor({ core, worldCore, memory, pages, shapes, looks, container, player, paused, quality, link }) {
    this.#liveCore = core;
    this.#memory = memory;
    this.#pages = pages;
    this.#shapes = shapes;
    this.#looks = looks;
    this.#player = player;
    this.#paused = paused;
    this.#link = link;
    const onDestroy = () => this.#release();
    this.#world =
      link?.show(onDestroy) ??
      new GameWorld({ heard: () => this.#listeners.types, onStep: (events) => this.#stepped(events), onDestroy });
    cores.set(this.#world, worldCore);
    this.#emitted.tick = worldCore.tick();
    errorListeners.set(this.#world, (error) => {
      const isHeard = this.#listeners.has("error");
      this.#listeners.tell([{ type: "error", error }]);
      return isHeard;
    });
    this.#surface = new Surface(container, {
      onResize: (width, height, pixelRatio) => {
        core.resize(width, height, pixelRatio);
        // Resizing wipes the canvas, which would flash if it waited for the next frame.
        if (this.#isMounted) this.#draw(false);
      },
      onLost: () => core.forgetContext(),
      onRestored: () => this.#draw(false),
    });
    try {
      core.attach(this.#surface.context, pages.bitmaps, this.#surface.isSoftware);
      this.setQuality(quality);
      this.render();
    } catch (error) {
      this.#cancelFrame();
      this.#surface.destroy();
      link?.hide();
      throw error;
    }
    this.#isMounted = true;
    this.#controls = new Controls(this);
    this.#stopWatching = onPanic((error) => this.#crash(error));
    if (!paused) this.#requestFrame();
  }

  /** @returns {World} */
  get world() {
    return this.#world;
  }

  /** @returns {HTMLCanvasElement} */
  get canvas() {
    return this.#surface.canvas;
  }

  /** The id of the player's actor, or `null`. */
  get player() {
    return this.#player;
  }

  /** Hands the controls and the camera to another actor, or to none. */
  set player(id) {
    expect(id === null || this.#world.actor(id) !== undefined, `player: the world has no actor ${id}.`);
    this.#controls.releaseAll();
    this.#core.setPlayer(id);
    this.#player = id;
    this.#requestFrame();
  }

  /** @returns {Controls} */
  get controls() {
    return this.#controls;
  }

  /** @returns {Builder} */
  get builder() {
    return this.#builder;
  }

  get paused() {
    return this.#paused;
  }

  /** @returns {Core.CameraInfo} */
  get camera() {
    return this.#core.camera(coreOf(this.#world));
  }

  /** Whether the camera follows the player, as it does until it is given a `center`. */
  get isFollowing() {
    return this.#core.followsPlayer() && this.#player !== null;
  }

  /** What was asked for. `stats()` has what `"auto"` chose. */
  get quality() {
    return this.#quality;
  }

  /**
   * Calls the listener with each event of a type, after the tick is over, so it may do anything to the game.
   * @template {GameEvent["type"]} Type
   * @param {Type} type
   * @param {(event: Extract<GameEvent, { type: Type }>) => void} listener
   * @returns {() => void} Stops it.
   */
  on(type, listener) {
    this.#expectAlive();
    expect(typeof type === "string" && typeof listener === "function", "on takes an event's type and a function.");
    expectKnown("event", type, [...WORLD_EVENTS, ...GAME_EVENTS]);
    return this.#listeners.add(type, /** @type {(event: GameEvent) => void} */ (listener));
  }

  /** Stops the ticks. The picture still follows `step`, `setCamera` and the container's size. */
  pause() {
    this.#core.stopClock();
    this.#paused = true;
  }

  resume() {
    this.#expectAlive();
    this.#paused = false;
    this.#requestFrame();
  }

  /**
   * Runs ticks now, tells the listeners, and returns the events.
   * @returns {Core.AnyEvent[]}
   */
  step(count = 1) {
    this.#expectAlive();
    return this.#world.step(count);
  }

  /** The same, but it returns nothing, and so makes only the events that someone listens to. */
  advance(count = 1) {
    this.#expectAlive();
    this.#world.advance(count);
  }

  /**
   * Puts a new world behind the same canvas, camera and listeners. If it cannot be loaded, the old one goes on.
   * @param {Omit<import("./game/open.js").GameOptions, "container" | "paused" | "room" | "quality">} [options] With `createGame`'s defaults.
   * @returns {Promise<void>}
   */
  async restart(options = {}) {
    expectOptions(options, [...WORLD_OPTIONS, "player"], "restart");
    expect(!this.#link, "A game in a room cannot restart. Destroy it, and make another.");
    // The canvas is there already, so any element will do.
    const container = this.canvas.ownerDocument.documentElement;
    const all = { ...options, container, paused: this.#paused, [LAYER_CACHE]: this.#layerCache };
    const restart = this.#lastRestart.then(
      () => this.#expectAlive() && openGame(all, (parts) => this.#takeOver(parts)),
    );
    this.#lastRestart = restart.catch(() => this.#liveCore || this.#layerCache.free());
    await restart;
  }

  /**
   * Draws the current tick once all that it shows, and the full atlas pages, have loaded. It rejects if a file is faulty.
   * @returns {Promise<void>}
   */
  async ready() {
    this.#pages.retry();
    this.#shapes.retry();
    for (this.render(); this.#lateLoads.isBusy; this.render()) await this.#lateLoads.all();
  }

  /** Draws the current tick now. */
  render() {
    this.#expectAlive();
    this.#surface.measure();
    this.#draw(true);
    if (this.#paused) this.#cancelFrame();
  }

  /** @param {CameraOptions} options */
  setCamera(options) {
    this.#expectAlive();
    expectOptions(options, ["view", "center", ...CAMERA_NUMBERS], "setCamera");
    const { view, center, turn } = options;
    expect(view === undefined || typeof view === "string", 'view: should be "isometric" or "perspective".');
    if (view !== undefined) expectKnown("view", view, VIEWS);
    for (const name of CAMERA_NUMBERS)
      expect(options[name] === undefined || Number.isFinite(options[name]), `${name}: should be a number.`);
    expect(turn === undefined || Number.isInteger(turn), "turn: should be a whole number of quarter turns.");
    const cells = center === null ? new Float64Array() : center === undefined ? undefined : position(center, "center");
    const numbers = Float64Array.from(CAMERA_NUMBERS, (name) => options[name] ?? Number.NaN);
    callCore(() => this.#core.setCamera(coreOf(this.#world), view && view === "perspective", cells, numbers));
    this.#requestFrame();
  }

  /** @param {import("./game/open.js").QualitySetting} quality */
  setQuality(quality) {
    this.#expectAlive();
    expectQuality(quality);
    callCore(() => this.#core.setQuality(coreOf(this.#world), quality === "auto" ? undefined : `"${quality}"`));
    this.#quality = quality;
    this.#requestFrame();
  }

  /**
   * Sets the hour that is drawn. The world's rules do not notice.
   * @param {number | null} share From 0 at night to 1 by day. With `null` it is the mode's, or else full day.
   */
  setDaylight(share) {
    this.#expectAlive();
    expect(
      share === null || (typeof share === "number" && share >= 0 && share <= 1),
      "setDaylight takes a number from 0 to 1, or null.",
    );
    this.#core.setDaylight(share ?? undefined);
    this.#requestFrame();
  }

  /**
   * Where a position shows, in CSS pixels from the canvas's top left.
   * @param {Core.Position} at
   * @returns {[number, number]}
   */
  project(at) {
    const [x, y] = callCore(() => this.#core.project(coreOf(this.#world), position(at, "project")));
    return [x, y];
  }

  /**
   * The position that shows at a CSS pixel of the canvas.
   * @param {readonly [number, number]} pixel
   * @param {number} [z] Its height in cells. By default, the ground's.
   * @returns {[number, number, number]}
   */
  unproject(pixel, z) {
    const core = this.#core;
    expect(isNumbers(pixel) && pixel.length === 2, "unproject: should be given a pixel as [x, y].");
    expect(z === undefined || Number.isFinite(z), "unproject: the height should be a number of cells.");
    const [x, y, height] = core.unproject(coreOf(this.#world), pixel[0], pixel[1], z);
    return [x, y, height];
  }

  /**
   * What shows at a CSS pixel of the canvas.
   * @param {readonly [number, number]} pixel
   * @returns {Core.PickInfo}
   */
  pick(pixel) {
    expect(isNumbers(pixel) && pixel.length === 2, "pick: should be given a pixel as [x, y].");
    return this.#core.pick(coreOf(this.#world), pixel[0], pixel[1]);
  }

  /**
   * Outlines what the logic sees. What is left out stays as it is.
   * @param {{ hitBoxes?: boolean, logicWalls?: boolean }} options
   */
  setDebug(options) {
    expectOptions(options, ["hitBoxes", "logicWalls"], "setDebug");
    this.#core.setDebug(options.hitBoxes, options.logicWalls);
    this.#requestFrame();
  }

  /**
   * What is left out stays as it is.
   * @param {{ flashes?: boolean, motion?: boolean }} options Without `flashes`, spells glare less and the struck do not
   * flash white. Without `motion`, nothing recoils, drops into place or raises dust.
   */
  setComfort(options) {
    this.#expectAlive();
    expectOptions(options, ["flashes", "motion"], "setComfort");
    const { flashes, motion } = options;
    expect(flashes === undefined || typeof flashes === "boolean", "flashes: should be true or false.");
    expect(motion === undefined || typeof motion === "boolean", "motion: should be true or false.");
    if (flashes !== undefined) this.#core.setFlashes(flashes);
    if (motion !== undefined) this.#core.setMotion(motion);
    this.#requestFrame();
  }

  /**
   * Draws arrows along the ways that actors would take, in place of those shown before. They are found a little on each
   * frame, and again when the building changes.
   * @param {readonly Core.RouteQuery[]} queries
   */
  showRoutes(queries) {
    const json = toJson(queries, "showRoutes's argument");
    callCore(() => this.#core.showRoutes(coreOf(this.#world), json));
    this.#requestFrame();
  }

  /** @returns {Core.WaypointInfo[][]} For each route that is shown, the way that has been found, if any has yet. */
  routes() {
    return this.#core.routes();
  }

  /** @returns {Stats} What the latest frame took. */
  stats() {
    return { ...this.#core.stats(), memoryBytes: this.#memory.buffer.byteLength };
  }

  /** Removes the canvas and frees the world. It may be called twice; any other call throws a `DestroyedError`. */
  destroy() {
    this.#world.destroy();
  }

  get #core() {
    return this.#expectAlive();
  }

  #expectAlive() {
    if (!this.#liveCore) throw this.#panic ?? new DestroyedError("This game has been destroyed.");
    return this.#liveCore;
  }

  /** @param {import("./game/open.js").GameParts} parts */
  #takeOver({ core, worldCore, pages, shapes, looks, player }) {
    const [before, now] = [this.#pages.bitmaps, pages.bitmaps];
    const hasSamePages = now.length === before.length && now.every((page, index) => page === before[index]);
    this.#core.takeOver(core, hasSamePages ? undefined : now);
    this.#pages.release();
    this.#shapes.release();
    core.free();
    this.#looks?.release();
    this.#looks = looks;
    if (looks) looks.core = this.#core;
    this.#controls.releaseAll();
    coreOf(this.#world).free();
    cores.set(this.#world, worldCore);
    this.#emitted = { tick: worldCore.tick(), vars: -1 };
    this.#pages = pages;
    this.#shapes = shapes;
    this.#player = player;
    this.#requestFrame();
  }

  /** @param {number} now */
  #onFrame(now) {
    this.#frame = 0;
    Controls.hooks(this.#controls).poll(now);
    this.#tell(this.#paused ? [] : this.#runDue(now));
    this.#listeners.tell([{ type: "frame", now }]);
    // A listener may have paused or destroyed the game.
    if (!this.#liveCore) return;
    this.#surface.fit();
    if (!this.#paused) this.#core.noteFrame(now);
    this.#draw(false);
    if (!this.#paused) this.#requestFrame();
  }

  /**
   * Runs the ticks that are due at a frame's time.
   * @param {number} now
   */
  #runDue(now) {
    if (this.#link) return this.#link.advance(coreOf(this.#world), now);
    try {
      return runTicks(this.#world, this.#core.due(now), "advance", this.#listeners.types);
    } catch (error) {
      if (!(error instanceof RulesError || error instanceof ArgumentError)) throw error;
      reportError(error);
      return error instanceof RulesError ? error.events : [];
    }
  }

  /**
   * Tells the listeners of a world's events, and then of its ticks and its `vars`.
   * @param {GameEvent[]} events
   */
  #tell(events) {
    // An `error` listener may have destroyed the game.
    if (!this.#liveCore) return;
    const core = coreOf(this.#world);
    const [before, now] = [this.#emitted, { tick: core.tick(), vars: core.varsRevision() }];
    this.#emitted = now;
    /** @type {GameEvent[]} */
    const news = [];
    if (now.vars !== before.vars && this.#listeners.has("varsChanged"))
      news.push({ type: "varsChanged", vars: this.#world.vars });
    const first = this.#link ? Math.max(before.tick, now.tick - MAX_PREDICTED_TICKS) : before.tick;
    for (let tick = first + 1; tick <= now.tick && this.#listeners.has("tick"); tick++)
      news.push({ type: "tick", tick });
    this.#listeners.tell(news.length > 0 ? events.concat(news) : events);
  }

  /** @param {Core.AnyEvent[]} events */
  #stepped(events) {
    // Asking for a frame costs as much as a tick, and a caller with a loop of its own is about to `render`.
    this.#isBehind = true;
    Promise.resolve().then(() => this.#isBehind && this.#requestFrame());
    this.#tell(events);
  }

  /** @param {boolean} isLastTick */
  #draw(isLastTick) {
    try {
      this.#link?.follow(this.#core);
      this.#core.draw(coreOf(this.#world), isLastTick);
    } catch (thrown) {
      throw typeof thrown === "string" ? new WebGLError(thrown) : thrown;
    }
    const loading = this.#looks?.loadMissed(coreOf(this.#world));
    if (loading) this.#lateLoads.add(loading);
    if (!this.#isMounted) return;
    const shapes = this.#shapes.loadDue(this.#core, () => coreOf(this.#world));
    for (const load of [...shapes, ...this.#pages.loadDue(this.#core)]) this.#lateLoads.add(load);
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame((now) => {
      try {
        this.#onFrame(now);
      } catch (error) {
        // A panic has been reported already.
        if (!(error instanceof PanicError)) throw error;
      }
    });
  }

  /** @param {PanicError} error */
  #crash(error) {
    this.#panic = error;
    const listeners = this.#listeners;
    this.#listeners = new Listeners();
    this.#release();
    listeners.fail(error);
  }

  #cancelFrame() {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#isBehind = false;
  }

  #release() {
    if (!this.#liveCore) return;
    this.#cancelFrame();
    this.#stopWatching();
    this.#link?.hide();
    this.#listeners.clear();
    this.#layerCache.free();
    this.#pages.release();
    this.#shapes.release();
    this.#looks?.release();
    Controls.hooks(this.#controls).destroy();
    this.#liveCore.free();
    this.#liveCore = undefined;
    this.#surface.destroy();
  }
}

/**
 * Makes a world, with a canvas in `container` and a loop that runs it.
 * @param {import("./game/open.js").GameOptions} options
 */
export function createGame(options) {
  return openGame(options, (parts) => new Game(parts));
}

/** @param {readonly number[]} list */
function isNumbers(list) {
  return (Array.isArray(list) || ArrayBuffer.isView(list)) && list.every(Number.isFinite);
}

/**
 * @param {Core.Position} at
 * @param {string} name
 */
function position(at, name) {
  expect(isNumbers(at) && [2, 3].includes(at.length), `${name}: should be [x, y] or [x, y, z], in cells.`);
  return Float64Array.from(at);
}
