// What the parts read of a world's content: its tiers, and the items that pieces cost.

/** @import { KindInfo, World } from "../shell/index.js" */

/** @param {KindInfo[]} kinds Gives the tiers of those that have more than one, each once, with its colour. */
export function tiersToChoose(kinds) {
  const offered = kinds.flatMap(({ tiers }) => (tiers.length > 1 ? tiers : []));
  return new Map(offered.map(({ tier, color }) => [tier, color]));
}

/** @param {World} world Gives the items that some piece costs, in the order in which they first come up. */
export function buildingMaterials(world) {
  const costs = world.pieceKinds().flatMap(({ tiers }) => tiers.flatMap(({ cost }) => Object.entries(cost)));
  return [...new Set(costs.flatMap(([item, count]) => (count ? [item] : [])))];
}
