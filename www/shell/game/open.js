// Loads all that a game needs from a caller's options, and frees it again if any part fails.

import { CoreGame } from "../../../pkg/runemason.js";
import { expect, expectOptions } from "../arguments.js";
import { unlessAborted } from "../download.js";
import { links, packFiles } from "../handles.js";
import { expectKnown } from "../names.js";
import { openCore, WORLD_OPTIONS } from "../open.js";
import { withRules } from "../world.js";
import { LatePages } from "./late-pages.js";
import { LateShapes } from "./late-shapes.js";
import { loadPages, preloadPages } from "./pages.js";

/**
 * @typedef {object} GameOnlyOptions
 * @property {Element | ShadowRoot} container The game makes its own canvas in this, and fills it.
 * @property {string | number | import("../../../pkg/runemason.js").Spawn | null} [player] The actor to control: its
 *   name, what `spawn` takes, or the id of one in the `save`. A save's own actor of that name is used if it has one.
 *   By default, the first of `world.heroes()`. With a game, a mode or rules, the player takes seat 0, and the hero that it
 *   has already.
 * @property {boolean} [paused] Starts without ticking, and with the full atlas pages in place of their previews.
 * @property {QualitySetting} [quality] By default `"auto"`, which follows the time that frames take.
 * @property {import("../net/room.js").Room} [room] Plays in a room from `connect`, which has its own world and player.
 */

/** @typedef {import("../open.js").WorldOptions & GameOnlyOptions} GameOptions */

/** @typedef {import("../../../pkg/runemason.js").Quality | "auto"} QualitySetting */

const GAME_OPTIONS = [...WORLD_OPTIONS, "container", "player", "paused", "quality", "room"];
const ROOM_OPTIONS = ["container", "room", "paused", "quality", "signal", "onProgress"];

/**
 * @template T
 * @param {GameOptions} options
 * @param {(parts: GameParts) => T} assemble Runs at once after the last check for an abort.
 * @returns {Promise<T>}
 */
export async function openGame(options, assemble) {
  expectOptions(options, GAME_OPTIONS, "createGame");
  const { container, player, paused = false, quality = "auto", signal, onProgress } = options;
  expect(typeof container?.append === "function" && !!container.ownerDocument, "container: should be an element.");
  expect(!("getContext" in container), "container: should be a parent for the game's own canvas, not a canvas.");
  expect(typeof paused === "boolean", "paused: should be true or false.");
  expect(onProgress === undefined || typeof onProgress === "function", "onProgress: should be a function.");

  expectQuality(quality);

  const takesPreviews = !paused;
  preloadPages(takesPreviews);
  const progress = { loaded: 0, total: 0 };
  const report = (/** @type {typeof progress} */ now) => onProgress?.({ ...Object.assign(progress, now) });
  const onLoaded = (/** @type {number} */ loaded, total = loaded) =>
    queueMicrotask(() => report({ loaded: progress.loaded + loaded, total: progress.total + total }));
  const link = options.room === undefined ? undefined : linkOf(options.room, options);
  const { core: worldCore, runtime } = link?.open() ?? (await openCore({ ...options, onProgress: report }));
  const files = packFiles.get(worldCore);
  let core;
  let looks;
  try {
    const playerId = link ? link.actor : findPlayer(withRules(worldCore, options), player, options);
    core = new CoreGame(worldCore, playerId);
    if (files) {
      files.store.onBytes = onLoaded;
      looks = new (await import("../assets/loader.js")).LookLoader(files, core);
    }
    const atlases = looks && (await unlessAborted(looks.preload(worldCore), signal));
    const overlays = (link ?? options).overlays;
    const loading = loadPages(core.pages(), { overlays, atlases, takesPreviews, signal, onLoaded });
    const shapes = new LateShapes(runtime);
    const early = paused || CoreGame.lacksProps(worldCore) ? shapes.loadDue(core, () => worldCore, { signal }) : [];
    const [loaded] = await unlessAborted(Promise.all([loading, ...early]), signal).catch((error) => {
      shapes.release();
      throw error;
    });
    // Without the built-in packs, a game may never play a built-in overlay.
    const pages = new LatePages(loaded, runtime.extent === "overlays");
    signal?.throwIfAborted();
    return assemble({
      core,
      worldCore,
      memory: runtime.memory,
      pages,
      shapes,
      looks,
      container,
      player: playerId,
      paused,
      quality,
      link,
    });
  } catch (error) {
    looks?.release();
    files?.store.release();
    core?.free();
    worldCore.free();
    throw error;
  }
}

/**
 * What a game needs of the loader of its packs' models, sprites and maps.
 * @typedef {object} Looks
 * @property {CoreGame | undefined} core
 * @property {(world: import("../../../pkg/runemason.js").CoreWorld) => Promise<unknown> | undefined} loadMissed
 * @property {() => void} release
 */

/**
 * @typedef {object} GameParts
 * @property {CoreGame} core
 * @property {import("../../../pkg/runemason.js").CoreWorld} worldCore
 * @property {WebAssembly.Memory} memory
 * @property {LatePages} pages
 * @property {LateShapes} shapes
 * @property {Looks} [looks]
 * @property {Element | ShadowRoot} container
 * @property {number | null} player
 * @property {boolean} paused
 * @property {QualitySetting} quality
 * @property {import("../net/link.js").Link} [link]
 */

/**
 * @param {object} room
 * @param {GameOptions} options
 */
function linkOf(room, options) {
  const link = links.get(room);
  expect(link !== undefined, "room: should be what connect() resolved to.");
  for (const [name, value] of Object.entries(options)) {
    expect(value === undefined || ROOM_OPTIONS.includes(name), `${name}: a game in a room takes this from connect().`);
  }
  return link;
}

/**
 * @param {import("../world.js").World} world
 * @param {GameOptions["player"]} chosen
 * @param {GameOptions} options
 */
function findPlayer(world, chosen, { rules }) {
  const player = chosen === undefined ? (world.heroes()[0]?.actor ?? null) : chosen;
  if (player === null) return null;
  if (typeof player === "number") {
    expect(world.actor(player) !== undefined, `player: the world has no actor ${player}.`);
    return player;
  }
  expect(typeof player === "string" || typeof player === "object", "player: should be an actor's name, or null.");
  const spawn = typeof player === "string" ? { actor: player } : player;
  if (world.mode()) return world.join({ actor: spawn.actor });
  if (rules || world.game()) return world.join({ actor: spawn.actor, at: spawn.at, team: spawn.team });
  const saved = world.actors().find(({ actor, team }) => actor === spawn.actor && team === (spawn.team ?? 0));
  return saved?.id ?? world.spawn(spawn);
}

/** @param {QualitySetting} quality */
export function expectQuality(quality) {
  expect(typeof quality === "string", 'quality: should be "low", "medium", "high" or "auto".');
  expectKnown("quality", quality, ["low", "medium", "high", "auto"]);
}
