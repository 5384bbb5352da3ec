// What the parts read of a world's content: its tiers, and the items that pieces cost.

/** @import { KindInfo, World } from "../shell/index.js" */

/** @param {KindInfo[]} kinds Gives the tiers of those that have more than one, each once. */
export function tiersToChoose(kinds) {
  return [...new Set(kinds.flatMap(({ tiers }) => (tiers.length > 1 ? tiers.map(({ tier }) => tier) : [])))];
}

/** @param {World} world Gives the items that some piece costs, in the order in which they first come up. */
export function buildingMaterials(world) {
  const costs = world.pieceKinds().flatMap(({ tiers }) => tiers.flatMap(({ cost }) => Object.entries(cost)));
  return [...new Set(costs.flatMap(([item, count]) => (count ? [item] : [])))];
}
