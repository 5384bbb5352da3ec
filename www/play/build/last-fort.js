// Remembers the fort that the player last left, so that it can be laid as a plan round another runestone.

import { RunemasonError } from "../../shell/index.js";
import { readLocal, writeLocal } from "../saves/local.js";

/** @import { World } from "../../shell/index.js" */
/** @typedef {{ text: string, offset: number[] }} Fort The offset is from the heart's cell to the low corner of its box. */

/** What lies more cells than this from the heart, on either axis, is no part of the fort. */
const RADIUS = 10;
/** Fewer pieces than this are not worth laying again. */
const FEWEST = 4;
/** The fewest ticks between two looks, since a large fort takes a while to export. */
const PACE = 25;

export class LastFort {
  #scope;
  /** @type {(Fort & { pieces: number, isUnfinished: boolean }) | undefined} This level's, as it was last built on. */
  #present;
  #isStale = true;
  #dueAt = 0;

  /** @param {import("../scope.js").Scope} scope It lasts as long as the game. */
  constructor(scope) {
    this.#scope = scope;
    // What monsters break is not noted, so a fort that fell is remembered as it stood.
    for (const type of /** @type {const} */ (["placed", "upgraded", "moved", "planEnded"]))
      scope.on(type, () => (this.#isStale = true));
    scope.on("removed", ({ broken }) => (this.#isStale ||= !broken));
    scope.on("travelled", () => this.#keep());
    // In a room another player may travel at any time, and the fort is gone by the time that is heard of.
    scope.eachTick(() => scope.game.world.tick >= this.#dueAt && this.note());
  }

  /** Looks at this level's fort, if it has changed. */
  note() {
    if (!this.#isStale || !this.#scope.hero) return;
    this.#isStale = false;
    const { mode, game } = this.#scope;
    const { world, player } = game;
    this.#dueAt = world.tick + PACE;
    const heart = heartCell(world);
    const isNear = (/** @type {number[]} */ cell) =>
      [0, 1].every((axis) => Math.abs(cell[axis] - heart[axis]) <= RADIUS);
    const own = mode?.kind === "siege" && !mode.home?.here ? ownPieces(game) : [];
    const cells = own.map(({ cell }) => cell).filter(isNear);
    this.#present = undefined;
    if (cells.length < FEWEST) return;
    const [min, max] = [Math.min, Math.max].map((pick) => {
      const [x, y, z] = [0, 1, 2].map((axis) => cells.reduce((end, cell) => pick(end, cell[axis]), cells[0][axis]));
      return /** @type {[number, number, number]} */ ([x, y, z]);
    });
    this.#present = {
      text: world.exportBlueprint({ min, max }),
      offset: min.map((at, axis) => at - heart[axis]),
      pieces: cells.length,
      isUnfinished: world.plans().some(({ actor }) => actor === player),
    };
  }

  #keep() {
    const [left, former] = [this.#present, lastFort(this.#scope.game.world)];
    [this.#present, this.#isStale] = [undefined, true];
    // A plan that was left half built does not take the place of the fort that it was a copy of.
    if (!left || (left.isUnfinished && former && former.pieces > left.pieces)) return;
    writeLocal("fort", { text: left.text, offset: left.offset });
  }
}

/** @param {World} world Gives none if its content lacks some of the fort's kinds. */
export function lastFort(world) {
  const { text, offset } = readLocal("fort");
  const isCell =
    Array.isArray(offset) && offset.length === 3 && offset.every((at) => Number.isInteger(at) && Math.abs(at) < 256);
  const described = typeof text === "string" && isCell && readPlan(world, text);
  return described ? { ...described, offset: /** @type {number[]} */ (offset) } : undefined;
}

/**
 * @param {World} world
 * @param {string} text
 */
export function readPlan(world, text) {
  try {
    const { pieces, materials, size } = world.describeBlueprint(text);
    return { text, pieces: pieces.length, materials, size };
  } catch (error) {
    if (error instanceof RunemasonError) return undefined;
    throw error;
  }
}

/** @param {import("../../shell/index.js").Game} game Those of the player's team. Monsters build too. */
export function ownPieces({ world, player }) {
  const team = world.seats().find(({ actor }) => actor === player)?.team ?? world.actor(player ?? 0)?.team;
  return world.pieces().filter((piece) => (piece.team ?? team) === team);
}

/** @param {World} world */
export function heartCell(world) {
  return (world.level.heart ?? [0, 0, 0]).map(Math.floor);
}
