// The building rules on flat ground, written apart from the core: every question is answered from scratch.
import { facts, KINDS, MATERIALS, pivot, point, TIERS, turned } from "./catalogue.js";

/**
 * @import { Point, Spot, Turn } from "./catalogue.js"
 * @typedef {Map<number, Spot>} Pieces
 * @typedef {Record<string, number>} Materials
 */

const UNDO_STEPS = 64;

/** @param {Spot} spot */
const isFurniture = (spot) => KINDS[spot.kind].masks !== undefined;

/**
 * Raises values until nothing changes.
 * @param {Pieces} pieces
 */
export function stabilities(pieces) {
  const values = new Map([...pieces.keys()].map((id) => [id, 0]));
  /** @type {Map<string, number[]>} */
  const providers = new Map();
  for (const [id, spot] of pieces) {
    for (const { key } of facts(spot).provides) providers.set(key, [...(providers.get(key) ?? []), id]);
  }
  for (let changed = true; changed; ) {
    changed = false;
    for (const [id, spot] of pieces) {
      const offers = facts(spot).needs.flatMap(({ key, loss }) =>
        (providers.get(key) ?? []).filter((other) => other !== id).map((other) => (values.get(other) ?? 0) - loss),
      );
      const stands = isFurniture(spot) || (KINDS[spot.kind].onGround && spot.cell[2] === 0);
      const value = stands ? 100 : Math.max(0, ...offers);
      changed ||= value !== values.get(id);
      values.set(id, value);
    }
  }
  return values;
}

/**
 * @param {Spot} spot
 * @param {Pieces} pieces
 */
function isBacked(spot, pieces) {
  const bearers = [...pieces.values()].filter((other) => KINDS[other.kind].bears);
  return facts(spot).green.every(
    (voxel) => voxel.endsWith(",-1") || bearers.some((other) => facts(other).red.has(voxel)),
  );
}

/**
 * What is left standing.
 * @param {Pieces} pieces
 * @returns {Pieces}
 */
function settled(pieces) {
  const values = stabilities(pieces);
  const left = new Map([...pieces].filter(([id, spot]) => values.get(id) && isBacked(spot, pieces)));
  return left.size === pieces.size ? left : settled(left);
}

/**
 * The first reason against adding pieces, if there is one.
 * @param {Pieces} pieces
 * @param {Pieces} added
 * @param {boolean} areNew Whether the white voxels of what stands count against them.
 */
function refusal(pieces, added, areNew) {
  const [all, spots] = [new Map([...pieces, ...added]), [...added.values()]];
  if (spots.some((spot) => spot.cell[2] < 0)) return "bounds";
  const slots = [...all.values()].flatMap((spot) => facts(spot).slots);
  if (new Set(slots).size < slots.length) return "occupied";
  const values = stabilities(all);
  const loose = [...added].filter(([id]) => values.get(id) === 0).map(([, spot]) => spot);
  const offered = [...all].filter(([id]) => values.get(id)).flatMap(([, spot]) => facts(spot).provides);
  const isAttached = (/** @type {Spot} */ spot) =>
    facts(spot).needs.some(({ key }) => offered.some((it) => it.key === key));
  if (loose.length > 0) return loose.some(isAttached) ? "unstable" : "noSocket";
  for (const spot of spots) {
    for (const [id, other] of all) {
      if (other === spot || !(isFurniture(spot) || isFurniture(other))) continue;
      const mindsWhite = areNew && isFurniture(spot) && pieces.has(id);
      const { red, white } = facts(other);
      for (const voxel of facts(spot).red) if (red.has(voxel) || (mindsWhite && white.has(voxel))) return "voxel";
    }
    if (!isBacked(spot, all)) return "voxel";
  }
  return undefined;
}

/**
 * A box's pieces, turned so that the box's low corner is at `cell`.
 * @param {Pieces} pieces
 * @param {{ min: Point, max: Point, cell: Point } & Turn} paste
 * @returns {Spot[]}
 */
export function copied(pieces, { min, max, cell, ...turn }) {
  const ends = [min, point((axis) => max[axis] + 1)].map((end) => turned(end, turn));
  const shift = point((axis) => cell[axis] - Math.min(ends[0][axis], ends[1][axis]));
  const inside = inOrder(pieces).filter(([, spot]) =>
    spot.cell.every((at, axis) => min[axis] <= at && at <= max[axis]),
  );
  return inside.map(([, spot]) => {
    const voxels = turned(pivot(spot), turn);
    const angle = (16 + 4 * turn.yaw + (turn.mirror ? -1 : 1) * (4 * spot.yaw + (spot.twist ?? 0))) % 16;
    return {
      ...spot,
      cell: point((axis) => (voxels[axis] >> 3) + shift[axis]),
      yaw: angle >> 2,
      mirror: spot.mirror !== turn.mirror,
      ...(isFurniture(spot) && { offset: point((axis) => voxels[axis] & 7), twist: angle & 3 }),
    };
  });
}

/** @param {Pieces} pieces */
export const inOrder = (pieces) => [...pieces].sort(([a], [b]) => a - b);

/** One builder's world. Undo and redo go between whole copies of it. Each method gives a refusal's reason, or nothing. */
export class Model {
  /** @type {Pieces} */
  pieces = new Map();
  lastId = 0;
  /** @type {Pieces[]} */
  past = [];
  /** @type {Pieces[]} */
  future = [];

  /** @param {Materials} wealth What the builder has with nothing built. */
  constructor(wealth) {
    this.wealth = wealth;
  }

  /** With no combat, what is held and what stands always add up to the same. */
  materials(pieces = this.pieces) {
    const costs = [...pieces.values()].map((spot) => KINDS[spot.kind].tiers[spot.tier]?.cost ?? {});
    return Object.fromEntries(
      MATERIALS.map((name) => [name, costs.reduce((left, cost) => left - (cost[name] ?? 0), this.wealth[name])]),
    );
  }

  /** @param {Spot[]} spots */
  place(spots) {
    if (spots.length === 0) return undefined;
    const added = new Map(spots.map((spot, index) => [this.lastId + 1 + index, spot]));
    const reason = refusal(this.pieces, added, true) ?? this.#become(new Map([...this.pieces, ...added]));
    if (!reason) this.lastId += spots.length;
    return reason;
  }

  /** @param {number} id */
  remove(id) {
    return this.#become(settled(this.#without(id)));
  }

  /**
   * @param {number} id
   * @param {Spot} spot
   */
  move(id, spot) {
    const rest = this.#without(id);
    if (settled(rest).size < rest.size) return "bearing";
    return refusal(rest, new Map([[id, spot]]), false) ?? this.#become(rest.set(id, spot));
  }

  /**
   * @param {number} id
   * @param {Spot} spot
   */
  upgrade(id, spot) {
    const tier = TIERS.slice(TIERS.indexOf(spot.tier) + 1).find((name) => KINDS[spot.kind].tiers[name]);
    return tier ? this.#become(new Map(this.pieces).set(id, { ...spot, tier })) : "noUpgrade";
  }

  undo() {
    return this.#travel(this.past, this.future) ? undefined : "nothingToUndo";
  }

  redo() {
    return this.#travel(this.future, this.past) ? undefined : "nothingToRedo";
  }

  /** @param {number} id */
  #without(id) {
    return new Map([...this.pieces].filter(([other]) => other !== id));
  }

  /** @param {Pieces} pieces */
  #become(pieces) {
    if (Object.values(this.materials(pieces)).some((left) => left < 0)) return "cost";
    [this.past, this.future, this.pieces] = [[...this.past, this.pieces].slice(-UNDO_STEPS), [], pieces];
    return undefined;
  }

  /**
   * @param {Pieces[]} from
   * @param {Pieces[]} to
   */
  #travel(from, to) {
    const pieces = from.pop();
    if (pieces) {
      to.push(this.pieces);
      this.pieces = pieces;
    }
    return pieces !== undefined;
  }
}
