// What the hero has to build with.

import { buildingMaterials, offeredKinds } from "./content.js";
import { element, labelled, setText } from "./dom.js";

/**
 * @param {import("./scope.js").Scope} scope
 * @param {Pick<import("./index.js").HudOptions, "materials" | "pieces">} [options]
 */
export function materialList(scope, { materials, pieces } = {}) {
  const { game, words } = scope;
  const items = Array.isArray(materials) ? materials : buildingMaterials(offeredKinds(game.world, pieces));
  const costs = buildingMaterials(game.world.pieceKinds());
  const rows = items.map((item) => {
    const title = words.item(item);
    const term = Object.assign(labelled(element("dt", "", scope.itemIcon(item)), title), { title });
    return { item, term, amount: element("dd") };
  });
  const list = element("dl", "materials", ...rows.flatMap(({ term, amount }) => [term, amount]));
  list.hidden = true;
  scope.eachTick(() => {
    const builder = game.world.builder(game.player ?? 0);
    if (!builder) return;
    list.hidden = rows.length === 0;
    for (const { item, amount } of rows) {
      if (!costs.includes(item)) setText(amount, String(countOf(game.world.inventory(game.player ?? 0)?.counts, item)));
      else setText(amount, builder.materials ? String(countOf(builder.materials, item)) : "∞");
    }
  });
  return list;
}

/** @type {(counts: Record<string, number> | undefined, item: string) => number} */
const countOf = (counts, item) => (counts && Object.hasOwn(counts, item) ? counts[item] : 0);
