// What some content offers to play: its games, its heroes and its levels.

import { ArgumentError, createWorld } from "../../shell/index.js";

/** @import { GameInfo, World, WorldOptions } from "../../shell/index.js" */
/** @typedef {ReturnType<World["heroes"]>[number]} HeroKind */
/** @typedef {ReturnType<typeof catalogueOf>} Catalogue */

/** With rules, even these, a hero has a seat, and so stands again and is saved. */
export const FREE_PLAY = { rules: {} };
/** Content may have no level that a world can start in unasked. */
const BLANK = "blank level of the page";

/** @param {World} world One that plays no game, and so lists every hero. */
export function catalogueOf(world) {
  const [games, heroes] = [world.games(), world.heroes()];
  const unplaced = heroes.map(({ actor }) => actor).filter((actor) => games.every((it) => !it.heroes.includes(actor)));
  /** @type {GameInfo} Heroes that no game lists are played without one. */
  const free = { id: "", name: "", about: null, mode: null, heroes: unplaced, levels: [], teams: 1 };
  return {
    games: unplaced.length > 0 ? [...games, free] : games,
    heroes,
    levels: world.levels(),
    hasTraining: heroes.length > 0 && canSpawn(world, "dummy") && isKnown(() => world.levelMap("training")),
  };
}

/**
 * Throws if the content has faults.
 * @param {Pick<WorldOptions, "content" | "files" | "overlays">} options
 */
export async function readCatalogue({ content = [], files, overlays }) {
  const all = [content, { version: 1, levels: { [BLANK]: { extent: 1 } } }].flat();
  const world = await createWorld({ content: all, files, overlays, game: null, level: BLANK });
  try {
    return catalogueOf(world);
  } finally {
    world.destroy();
  }
}

/**
 * A game's heroes, in its own order.
 * @param {Catalogue} catalogue
 * @param {GameInfo} [game] Without it, all.
 */
export function heroesOf({ heroes }, game) {
  return game?.heroes.flatMap((actor) => heroes.find((hero) => hero.actor === actor) ?? []) ?? heroes;
}

/** @param {GameInfo} game Gives the option that names it, for a new world or a new room. */
export function optionFor({ id, mode }) {
  return mode ? { mode: id } : { game: id || null };
}

/**
 * @param {World} world
 * @param {string} actor
 */
export function canSpawn(world, actor) {
  return isKnown(() => world.freeSpot({ actor, at: [0, 0] }));
}

/** @param {() => unknown} ask */
function isKnown(ask) {
  try {
    ask();
    return true;
  } catch (error) {
    if (error instanceof ArgumentError) return false;
    throw error;
  }
}
