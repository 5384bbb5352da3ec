// Finds the doors that would let the night's monsters walk in.

import { ownPieces } from "../build/last-fort.js";

/** A door further from the runestone than this many cells is taken to be a house's, and not the fort's. */
const FORT_RANGE = 6;

/**
 * Those of the player's own that stand open near the runestone.
 * @param {import("../../shell/index.js").Game} game
 * @param {import("../../shell/index.js").PieceInfo[]} [pieces] Where to look, for a caller that asks on every tick.
 */
export function openDoors(game, pieces = ownPieces(game)) {
  const [x, y] = game.world.level.heart ?? [0, 0];
  return pieces.filter(({ open, cell }) => open && Math.hypot(cell[0] + 0.5 - x, cell[1] + 0.5 - y) <= FORT_RANGE);
}
