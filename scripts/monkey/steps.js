// Makes up steps from a seed. They name pieces by where they are, so they keep their sense when others are left out.
import { KINDS, point, TIERS } from "./catalogue.js";

/**
 * @import { Point, Spot, Turn } from "./catalogue.js"
 * @import { Model } from "./model.js"
 * @typedef {{ kind: string, cell: Point, yaw: number }} Target
 * @typedef {{ do: "place", spot: Spot }
 *   | { do: "remove" | "upgrade", target: Target }
 *   | { do: "turn", target: Target, to: Turn & { cell: Point } }
 *   | { do: "paste", min: Point, max: Point, cell: Point } & Turn
 *   | { do: "undo" | "redo" | "reload" }} Step
 */

/** The lot lies across the origin, where four chunks meet and signs change. */
const HALF_SIDE = 5;
const TOP_STOREY = 5;
const COMMON = ["foundation", "ceiling", "ceiling", "wall", "wall", "pillar"];

/** The builder floats over the lot, out of every piece's way and within reach of all. */
export const PERCH = /** @type {const} */ ([0, 0, TOP_STOREY + 3]);

/** @param {Spot} spot */
export const isOnLot = ({ cell: [x, y, z] }) => Math.max(Math.abs(x), Math.abs(y)) <= HALF_SIDE && z <= TOP_STOREY;

/**
 * Gives whole numbers below a limit, by the Park-Miller generator.
 * @param {number} seed
 */
export function dice(seed) {
  const modulus = 2 ** 31 - 1;
  let state = ((seed % 1e9) * 7919 + 104729) % modulus || 1;
  return (/** @type {number} */ limit) => {
    state = (state * 48271) % modulus;
    return Math.floor((state / modulus) * limit);
  };
}

/**
 * @param {ReturnType<typeof dice>} roll
 * @param {Model} model
 * @returns {Step}
 */
export function nextStep(roll, model) {
  /** @type {<T>(list: T[]) => T} */
  const pick = (list) => list[roll(list.length)];
  const turn = () => ({ yaw: roll(4), mirror: roll(3) === 0 });
  const anywhere = () => point((axis) => (axis < 2 ? roll(2 * HALF_SIDE) - HALF_SIDE : 0));
  if (model.pieces.size === 0 && roll(2) === 0) return { do: pick(["undo", "redo"]) };

  const { kind, cell, yaw } = pick([...model.pieces.values()]) ?? { kind: "", cell: anywhere(), yaw: 0 };
  const target = { kind, cell, yaw };
  const beside = () =>
    point((axis) =>
      axis < 2
        ? Math.max(-HALF_SIDE, Math.min(HALF_SIDE, cell[axis] + pick([-1, 0, 0, 1])))
        : Math.max(0, Math.min(TOP_STOREY, cell[axis] + pick([-1, 0, 0, 1, 1]))),
    );
  const chance = roll(100);
  if (chance < 7) return { do: "remove", target };
  if (chance < 11) return { do: "turn", target, to: { ...turn(), cell: pick([cell, beside()]) } };
  if (chance < 13) return { do: "upgrade", target };
  if (chance < 19) return { do: "undo" };
  if (chance < 24) return { do: model.future.length > 0 ? "redo" : "undo" };
  if (chance < 26) return { do: "reload" };
  if (chance < 32) {
    const min = point((axis) => (axis < 2 ? cell[axis] - roll(2) : 0));
    const max = point((axis) => cell[axis] + roll(2));
    return { do: "paste", min, max, cell: pick([anywhere(), beside()]), ...turn() };
  }
  const name = pick(pick([COMMON, Object.keys(KINDS)]));
  const tier = pick(TIERS.filter((it) => KINDS[name].tiers[it]));
  const voxels = KINDS[name].masks && {
    offset: point((axis) => (axis < 2 ? roll(8) : pick([0, 0, 3]))),
    twist: roll(4),
  };
  return { do: "place", spot: { kind: name, cell: beside(), tier, ...turn(), ...voxels } };
}
