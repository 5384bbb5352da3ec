// The public world: a thin face on the core, with no DOM.

import { CoreTracker } from "../../pkg/runemason.js";
import { expect, expectOptions, toJson } from "./arguments.js";
import { CommandError, callCore, RunemasonError } from "./errors.js";
import { beside, coreOf, cores, givenOverlays, packFiles } from "./handles.js";
import { nameOfLevel, openCore, WORLD_OPTIONS } from "./open.js";
import { pieceMesh } from "./piece-mesh.js";
import { RayBuilder } from "./ray-builder.js";
import { Runner, runnerOf, runners } from "./rules/runner.js";
import { reportErrors, runTicks, settled } from "./ticks.js";

/** @import * as Core from "../../pkg/runemason.js" */

/**
 * @typedef {object} LevelMap The cell [x, y] is entry `(y + extent) * side + x + extent`.
 * @property {number} extent
 * @property {number} side Twice the extent.
 * @property {ImageData["data"]} pixels Red, green, blue and alpha for each cell, as `ImageData` takes them.
 * @property {Uint8Array} open 1 for each cell whose middle can be stood on, and else 0.
 */

/** @typedef {{ yaw?: number }} View A camera's yaw in degrees, which picks each sprite's direction. By default 45: isometric. */

/** @typedef {{ changes(): Core.PieceChanges }} PieceTracker Each call gives what has changed since the last. */

const MAX_ID = 2 ** 32 - 1;

/** One deterministic world, at 25 ticks a second. */
export class World {
  /** Ticks run so far. */
  get tick() {
    return coreOf(this).tick();
  }

  /** @returns {Record<string, any>} The rules' own state: plain JSON, which is saved. In a room it is read-only. */
  get vars() {
    return runnerOf(coreOf(this)).vars;
  }

  set vars(vars) {
    runnerOf(coreOf(this)).vars = vars;
  }

  /**
   * A whole number from 0 to `count - 1`. It is seeded and saved, so a restored world goes on the same way.
   * @param {number} count
   */
  random(count) {
    expect(
      Number.isInteger(count) && count >= 1 && count <= MAX_ID,
      `random takes a whole number from 1 to ${MAX_ID}.`,
    );
    return coreOf(this).random(count);
  }

  /** @returns {Core.TimeInfo} The day, the hour and the light. */
  time() {
    return coreOf(this).time();
  }

  /** @returns {Core.LevelInfo} The level that the world is in, and its sites. */
  get level() {
    return coreOf(this).level();
  }

  /** @returns {Core.LevelSummary[]} Every level that has a number, in order. */
  levels() {
    return coreOf(this).levels();
  }

  /**
   * A level's terrain from above.
   * @param {number | string} [level] By default, the world's own.
   * @returns {LevelMap}
   */
  levelMap(level) {
    const name = level === undefined ? level : nameOfLevel(level, "levelMap");
    const bytes = callCore(() => coreOf(this).levelMap(name));
    const cells = bytes.length / 5;
    const [pixels, open] = [new Uint8ClampedArray(bytes.subarray(0, 4 * cells)), bytes.slice(4 * cells)];
    const map = { extent: Math.sqrt(cells) / 2, side: Math.sqrt(cells), pixels, open };
    const painters = packFiles.get(coreOf(this))?.mapPainters;
    if (painters?.size) {
      const numbered = this.levels().find(({ number }) => String(number) === name);
      painters.get(numbered?.id ?? name ?? this.level.id)?.(map);
    }
    return map;
  }

  /**
   * Makes an actor at once, at the nearest free spot, and returns its id.
   * @param {Core.Spawn} spawn
   * @returns {number}
   */
  spawn(spawn) {
    const json = toJson(spawn, "spawn's argument");
    return callCore(() => coreOf(this).spawn(json));
  }

  /**
   * Seats a player at once, and returns the hero's id. A seat that has a hero keeps it.
   * @param {Core.Join} join
   * @returns {number}
   */
  join(join) {
    const json = toJson(join, "join's argument");
    const [core, seat] = [coreOf(this), join?.seat ?? 0];
    const runner = runners.get(core);
    const isNews = runner && !this.seats().some((other) => other.seat === seat && other.present);
    const actor = callCore(() => core.join(json));
    if (isNews) runner.joined(this, { type: "joined", tick: this.tick, seat, actor });
    reportErrors(this, runner);
    return actor;
  }

  /**
   * Where an actor of a kind would stand if it were spawned at a place.
   * @param {Core.Stand} stand
   * @returns {[number, number, number]}
   */
  freeSpot(stand) {
    const json = toJson(stand, "freeSpot's argument");
    const [x, y, z] = callCore(() => coreOf(this).freeSpot(json));
    return [x, y, z];
  }

  /** @returns {Core.GameInfo | undefined} The game or the mode that the world plays. */
  game() {
    return coreOf(this).game() ?? undefined;
  }

  /** @returns {Core.GameInfo[]} Every game and mode in the content, in order. */
  games() {
    return coreOf(this).games();
  }

  /** @returns {Core.HeroKindInfo[]} The kinds of actor that players may choose here, the default first. */
  heroes() {
    return coreOf(this).heroes();
  }

  /** @returns {Core.SeatInfo[]} Every player's seat, present or away. */
  seats() {
    return coreOf(this).seats();
  }

  /** @returns {Core.ModeInfo | undefined} How the game stands. Nothing in a world with no mode. */
  mode() {
    return coreOf(this).mode() ?? undefined;
  }

  /**
   * A hero's level, experience and skills.
   * @param {number} id
   * @returns {Core.HeroInfo | undefined} Nothing for an actor that has no seat.
   */
  hero(id) {
    return coreOf(this).hero(asId(id)) ?? undefined;
  }

  /** @returns {Core.ProgressInfo | undefined} The levels that are won and open. Nothing in a world with no mode. */
  progress() {
    return coreOf(this).progress() ?? undefined;
  }

  /** @returns {Core.PermissionsInfo} The founder, who is banned, and whom each player trusts with their pieces. */
  permissions() {
    return coreOf(this).permissions();
  }

  /**
   * The ids of the monsters that would keep a dungeon from being won, since not every hero can get to them. It may take
   * a second.
   * @returns {number[]}
   */
  unreachableMonsters() {
    return Array.from(coreOf(this).unreachableMonsters());
  }

  /**
   * The building and the monsters as a content pack, which plays as the mode `"dungeon"`. Throws if it cannot be won.
   * @param {Core.DungeonOptions} [options]
   * @returns {object}
   */
  exportDungeon(options = {}) {
    const json = toJson(options, "exportDungeon's argument");
    return JSON.parse(callCore(() => coreOf(this).exportDungeon(json)));
  }

  /**
   * Queues a command for the next tick. A malformed one throws; an illegal one gives a `rejected` event.
   * @param {Core.AnyCommand} command
   */
  send(command) {
    const json = toJson(command, "A command", CommandError);
    const core = coreOf(this);
    const runner = runners.get(core);
    callCore(() => (runner ? runner.send(this, json) : core.send(json)));
    reportErrors(this, runner);
  }

  /**
   * Starts an overlay at many places on the next tick, as one command.
   * @param {{ overlay: string, at: Float32Array, loop?: boolean }} options `at` has x, y and z for each, in cells.
   */
  playOverlays(options) {
    expectOptions(options, ["overlay", "at", "loop"], "playOverlays");
    const { overlay, at, loop = false } = options;
    expect(typeof overlay === "string", "playOverlays: overlay should be a name.");
    expect(at?.[Symbol.toStringTag] === "Float32Array", "playOverlays: at should be a Float32Array of x, y and z.");
    expect(typeof loop === "boolean", "playOverlays: loop should be true or false.");
    const core = coreOf(this);
    const queue = (isStaged = false) => core.playOverlays(overlay, at, loop, isStaged);
    callCore(() => (runners.get(core)?.isRunning ? runners.get(core)?.stage(() => queue(true)) : queue()));
  }

  /**
   * Runs ticks and returns their events. If a handler of the rules throws, it throws a `RulesError` after that tick.
   * @returns {Core.AnyEvent[]}
   */
  step(count = 1) {
    return runTicks(this, count, "step");
  }

  /** The same, but it returns nothing, and so makes only the events that the rules or a game's listeners hear. */
  advance(count = 1) {
    runTicks(this, count, "advance", []);
  }

  /**
   * @param {number} id
   * @returns {Core.ActorInfo | undefined} Nothing once the actor is gone.
   */
  actor(id) {
    return coreOf(this).actor(asId(id)) ?? undefined;
  }

  /** @returns {Core.ActorInfo[]} */
  actors() {
    return coreOf(this).actors();
  }

  /**
   * The ids of the living actors in a ball, in order.
   * @param {Core.ActorRange} range
   * @returns {number[]}
   */
  actorsInRange(range) {
    const json = toJson(range, "actorsInRange's argument");
    return Array.from(callCore(() => coreOf(this).actorsInRange(json)));
  }

  /**
   * What an actor carries and wears. A hero has it even while dead or away.
   * @param {number} id
   * @returns {Core.InventoryInfo | undefined} Nothing once the actor is gone.
   */
  inventory(id) {
    return coreOf(this).inventory(asId(id)) ?? undefined;
  }

  /**
   * What a piece holds.
   * @param {number} piece
   * @returns {Core.ChestInfo | undefined} Nothing for a piece that has no storage.
   */
  chest(piece) {
    return coreOf(this).chest(asId(piece)) ?? undefined;
  }

  /** @returns {Core.DropInfo[]} What lies on the ground, oldest first. */
  drops() {
    return coreOf(this).drops();
  }

  /** @returns {Core.ItemInfo[]} Every kind of item, in order. */
  items() {
    return coreOf(this).items();
  }

  /**
   * Every recipe, in order.
   * @param {number} [crafter] An actor, for whom each then has its present `refusal`.
   * @returns {Core.RecipeInfo[]}
   */
  recipes(crafter = 0) {
    return coreOf(this).recipes(asId(crafter));
  }

  /**
   * An actor's skills, each with its cost and whether it could start now.
   * @param {number} id
   * @returns {Core.SkillInfo[]}
   */
  skills(id) {
    return coreOf(this).skills(asId(id));
  }

  /**
   * Any skill as an actor would have it, such as one that an item gives or that its use is.
   * @param {number} id
   * @param {string} skill
   * @returns {Core.SkillInfo | undefined}
   */
  skill(id, skill) {
    expect(typeof skill === "string", "skill takes an actor's id and a skill's name.");
    return coreOf(this).skill(asId(id), skill) ?? undefined;
  }

  /**
   * @param {View} [view]
   * @returns {Core.OverlayInfo[]} The overlays that are playing.
   */
  overlays(view = {}) {
    return coreOf(this).overlays(yawOf(view, "overlays"));
  }

  /**
   * Every overlay's sprites: by its name, then by direction, then by frame. Each `page` is a picture's URL.
   * @returns {Promise<Record<string, import("./atlas.js").Sprite[][]>>}
   */
  async overlaySprites() {
    const core = coreOf(this);
    const [listed, files] = [core.overlaySprites(), packFiles.get(core)];
    try {
      return await (await import("./overlay-sprites.js")).findSprites(listed, givenOverlays.get(core), files);
    } finally {
      files?.store.release();
    }
  }

  /** The names that `playOverlay` takes, in order. */
  overlayNames() {
    return coreOf(this).overlayNames().sort();
  }

  /**
   * @param {View} [view]
   * @returns {Core.MissileInfo[]}
   */
  missiles(view = {}) {
    return coreOf(this).missiles(yawOf(view, "missiles"));
  }

  /** @returns {Core.AreaInfo[]} The patches of ground on which skills still act, oldest first. */
  areas() {
    return coreOf(this).areas();
  }

  /** @returns {Core.PieceInfo[]} */
  pieces() {
    return coreOf(this).pieces();
  }

  /**
   * @param {number} id
   * @returns {Core.PieceInfo | undefined} Nothing once the piece is gone.
   */
  piece(id) {
    return coreOf(this).piece(asId(id)) ?? undefined;
  }

  /** @returns {Core.BuildPlanInfo[]} The blueprints that are being built as their materials come. */
  plans() {
    return coreOf(this).plans();
  }

  /**
   * The way that a kind of actor would take between two places. Across a whole level it may take a quarter of a second.
   * @param {Core.RouteQuery} query
   * @returns {Core.WaypointInfo[]} Empty if there is none.
   */
  route(query) {
    const json = toJson(query, "route's argument");
    return callCore(() => coreOf(this).route(json));
  }

  /** @returns {PieceTracker} Follows the building by its changes. Its first answer has every piece. */
  trackPieces() {
    const tracker = beside(this, () => new CoreTracker());
    return { changes: () => tracker().changes(coreOf(this)) };
  }

  /**
   * The triangles of a kind, already turned. Each call makes new arrays.
   * @param {import("./piece-mesh.js").PieceLook} look
   */
  pieceMesh(look) {
    return pieceMesh(coreOf(this), look);
  }

  /**
   * A building tool that rays aim.
   * @param {number} [actor] Who builds with it. By default the host, as in a level editor.
   */
  createBuilder(actor) {
    expect(actor === undefined || asId(actor) > 0, "createBuilder takes an actor's id, or nothing for the host.");
    return new RayBuilder(this, actor);
  }

  /** @returns {Core.KindInfo[]} Every kind of piece, in the order of the menus. */
  pieceKinds() {
    return coreOf(this).pieceKinds();
  }

  /**
   * The stability that a piece would have, or the first reason against it.
   * @param {Core.Place} placement
   * @returns {Core.Verdict}
   */
  checkPlacement(placement) {
    const json = toJson({ ...placement, type: "place" }, "checkPlacement's argument");
    return callCore(() => coreOf(this).checkBuild(json));
  }

  /**
   * The lowest stability that a blueprint's pieces would have, or the first reason against them.
   * @param {Core.Paste} paste
   * @returns {Core.Verdict}
   */
  checkPaste(paste) {
    const json = toJson({ ...paste, type: "paste" }, "checkPaste's argument");
    return callCore(() => coreOf(this).checkBuild(json));
  }

  /**
   * What any build command would do if it ran now. Nothing changes.
   * @param {Core.AnyBuildCommand} command
   * @returns {Core.BuildPreview}
   */
  previewBuild(command) {
    const json = toJson(command, "A command", CommandError);
    return callCore(() => coreOf(this).previewBuild(json));
  }

  /**
   * Where a command would put pieces, whether or not they could stand there. One that builds nothing gives none.
   * @param {Core.AnyCommand} command
   * @returns {Core.PlacementInfo[]}
   */
  placements(command) {
    const json = toJson(command, "A command", CommandError);
    return callCore(() => coreOf(this).placements(json));
  }

  /**
   * An actor's materials and steps to undo; or, without an id, the host's.
   * @param {number} [id]
   * @returns {Core.BuilderInfo | undefined} Nothing once the actor is gone.
   */
  builder(id) {
    return coreOf(this).builder(id === undefined ? id : asId(id)) ?? undefined;
  }

  /**
   * The ids of the pieces that reach into a ball, in order.
   * @param {Core.PieceRange} range
   * @returns {number[]}
   */
  piecesInRange(range) {
    const json = toJson(range, "piecesInRange's argument");
    return Array.from(callCore(() => coreOf(this).piecesInRange(json)));
  }

  /**
   * The ids of the doors, chests and stations that an actor can use from where it stands, nearest first.
   * @param {number} id
   * @returns {number[]}
   */
  piecesInReach(id) {
    return Array.from(coreOf(this).piecesInReach(asId(id)));
  }

  /**
   * The pieces anchored in a box of cells, as text for `paste`.
   * @param {Core.CellBox} box
   */
  exportBlueprint(box) {
    const json = toJson(box, "exportBlueprint's argument");
    return callCore(() => coreOf(this).exportBlueprint(json));
  }

  /**
   * A blueprint's size, materials and pieces. Throws if it cannot be read, and says why.
   * @param {string} blueprint
   * @returns {Core.BlueprintInfo}
   */
  describeBlueprint(blueprint) {
    expect(typeof blueprint === "string", "describeBlueprint takes a blueprint's text.");
    return callCore(() => coreOf(this).describeBlueprint(blueprint));
  }

  /** A hex digest of the whole state. */
  hash() {
    return settled(this, "hash").hash();
  }

  /** The whole state, for the `save` option. */
  save() {
    return settled(this, "save").save();
  }

  /** Starts recording from the present state, dropping any earlier recording. */
  record() {
    settled(this, "record").record();
  }

  /** What has been recorded so far, for `runemason replay`. At its limit a recording ends with `capReached`. */
  replay() {
    const bytes = settled(this, "replay").replay();
    if (!bytes) throw new RunemasonError("Nothing has been recorded: call record() first.");
    return bytes;
  }

  /** Frees the world. It may be called twice; any other call after it throws a `DestroyedError`. */
  destroy() {
    const core = cores.get(this);
    if (core) runners.get(core)?.expectIdle("destroy");
    core?.free();
    cores.delete(this);
  }
}

/**
 * Makes a world without a picture: in Node, a worker or a page.
 * @param {import("./open.js").WorldOptions} [options]
 */
export async function createWorld(options = {}) {
  expectOptions(options, WORLD_OPTIONS, "createWorld");
  const { core } = await openCore(options);
  packFiles.get(core)?.store.release();
  try {
    return withRules(core, options);
  } catch (error) {
    core.free();
    throw error;
  }
}

/**
 * The world of a core that has just been opened, once its rules have started or migrated it.
 * @param {Core.CoreWorld} core
 * @param {import("./open.js").WorldOptions} options
 */
export function withRules(core, { rules, save }) {
  const world = new World();
  cores.set(world, core);
  if (rules) new Runner(core, rules).open(world, !save);
  return world;
}

/**
 * No actor or piece has the id 0, so it stands for whatever the wasm boundary would round to someone else's.
 * @param {number} id
 */
function asId(id) {
  return Number.isInteger(id) && id > 0 && id <= MAX_ID ? id : 0;
}

/**
 * @param {View} view
 * @param {string} call
 */
function yawOf(view, call) {
  expectOptions(view, ["yaw"], call);
  const { yaw = 45 } = view;
  expect(Number.isFinite(yaw), `${call}: yaw should be a number of degrees.`);
  return yaw % 360;
}
