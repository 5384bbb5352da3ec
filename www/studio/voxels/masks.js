// Reads furniture's masks, and keeps what was painted on them when their mesh changes.

/** @import { Mask, Stroke } from "../../shell/bake.js" */

/** @typedef {Awaited<ReturnType<typeof import("../../shell/bake.js").createBaker>>} Baker */
/** @typedef {{ x: number, y: number, z: number, color: string }} Voxel */

/** How many voxels a mask may reach each way. */
export const REACH = 16;

/**
 * A mask's voxels. Green ones are at z = -1.
 * @param {Mask} mask
 * @returns {Voxel[]}
 */
export function voxelsOf({ corner, layers }) {
  const all = layers.flatMap((layer, z) =>
    layer
      .split(" ")
      .flatMap((row, y) => [...row].map((color, x) => ({ x: corner[0] + x, y: corner[1] + y, z: z - 1, color }))),
  );
  return all.filter(({ color }) => color !== ".");
}

/**
 * Voxelises a shape, and paints on it whatever had been painted on the one that it replaces.
 * @param {Baker} baker
 * @param {{ shape: object, masks: Mask[] }} before
 * @param {object} shape
 * @param {{ factor?: number, isTurned?: boolean }} [change] How much larger the mesh now is, or that it turned a quarter.
 */
export function refit(baker, before, shape, { factor = 1, isTurned = false } = {}) {
  const unpainted = baker.voxelise(before.shape);
  let masks = baker.voxelise(shape);
  for (const [twist, mask] of before.masks.entries()) {
    const strokes = difference(unpainted[twist], mask).map((voxel) =>
      isTurned ? { ...voxel, x: -1 - voxel.y, y: voxel.x } : voxel,
    );
    // Where several shrink into one voxel, paint wins over erasing, and red over white.
    for (const color of /** @type {Stroke["color"][]} */ ([".", "g", "w", "r"])) {
      const voxels = strokes.filter((voxel) => voxel.color === color).flatMap((voxel) => scaled(voxel, factor));
      if (voxels.length > 0) masks = baker.paintMasks(masks, { voxels, color, twist, alone: true });
    }
  }
  return masks;
}

/**
 * The strokes that turn one mask into another.
 * @param {Mask} from
 * @param {Mask} to
 */
function difference(from, to) {
  const keyOf = (/** @type {Voxel} */ { x, y, z }) => `${x} ${y} ${z}`;
  const left = new Map(voxelsOf(from).map((voxel) => [keyOf(voxel), voxel]));
  const painted = voxelsOf(to).filter((voxel) => left.get(keyOf(voxel))?.color !== voxel.color);
  for (const voxel of voxelsOf(to)) left.delete(keyOf(voxel));
  return [...painted, ...[...left.values()].map((voxel) => ({ ...voxel, color: "." }))];
}

/**
 * The voxels in reach that one becomes, which are never none for being too small.
 * @param {Voxel} voxel
 * @param {number} factor
 * @returns {[number, number, number][]}
 */
function scaled({ x, y, z }, factor) {
  const run = (/** @type {number} */ at) => {
    const [first, after] = [Math.round(at * factor), Math.round((at + 1) * factor)];
    if (after === first) return [Math.floor((at + 0.5) * factor)];
    return Array.from({ length: 2 * REACH }, (_, index) => index - REACH).filter((one) => one >= first && one < after);
  };
  const heights = z < 0 ? [z] : run(z);
  return run(x).flatMap((across) =>
    run(y).flatMap((along) => heights.map((up) => /** @type {[number, number, number]} */ ([across, along, up]))),
  );
}
