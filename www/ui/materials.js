// What the hero has to build with.

import { buildingMaterials } from "./content.js";
import { element, labelled, setText } from "./dom.js";

/** @param {import("./scope.js").Scope} scope */
export function materialList(scope) {
  const { game, words } = scope;
  const rows = buildingMaterials(game.world).map((item) => {
    const title = words.item(item);
    const term = Object.assign(labelled(element("dt", "", scope.itemIcon(item)), title), { title });
    return { item, term, amount: element("dd") };
  });
  const list = element("dl", "materials", ...rows.flatMap(({ term, amount }) => [term, amount]));
  list.hidden = true;
  scope.eachTick(() => {
    const builder = game.world.builder(game.player ?? 0);
    if (!builder) return;
    const counts = builder.materials && new Map(Object.entries(builder.materials));
    list.hidden = rows.length === 0;
    for (const { item, amount } of rows) setText(amount, counts ? String(counts.get(item) ?? 0) : "∞");
  });
  return list;
}
