// What the parts read of a world's content: its tiers, and the items that pieces cost.

/** @import { KindInfo, World } from "../shell/index.js" */

/**
 * Gives the tiers of those that have more than one, each once, with its colour. A tier that only stations have is reached by
 * upgrading them, since its tab would do nothing for any other piece.
 * @param {KindInfo[]} kinds
 */
export function tiersToChoose(kinds) {
  const offered = kinds.flatMap(({ group, tiers }) => (tiers.length > 1 && group !== "workbenches" ? tiers : []));
  return new Map(offered.map(({ tier, color }) => [tier, color]));
}

/**
 * The kinds of piece to offer: those that are named, in that order, or else all that players can build.
 * @param {World} world
 * @param {readonly string[]} [names]
 */
export function offeredKinds(world, names) {
  const kinds = world.pieceKinds();
  return names
    ? [...new Set(names)].flatMap((name) => kinds.filter(({ kind }) => kind === name))
    : kinds.filter(({ offered }) => offered);
}

/** @param {KindInfo[]} kinds Gives the items that they cost, in the order in which those first come up. */
export function buildingMaterials(kinds) {
  const costs = kinds.flatMap(({ tiers }) => tiers.flatMap(({ cost }) => Object.entries(cost)));
  return [...new Set(costs.flatMap(([item, count]) => (count ? [item] : [])))];
}
