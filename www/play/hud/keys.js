// A dungeon's keys: one for each kind of locked door that it has, lit once any hero holds it.

import { element, labelled } from "../dom.js";
import { t } from "../text/text.js";

/** @param {import("../scope.js").Scope} scope */
export function keyRing(scope) {
  const { world } = scope.game;
  const { kind, locks = {} } = scope.mode ?? {};
  const doors = new Set(kind === "dungeon" ? world.pieces().map((piece) => piece.kind) : []);
  const items = new Set(Object.entries(locks).flatMap(([door, key]) => (doors.has(door) ? [key] : [])));
  const keys = [...items].map((item) => ({ item, node: element("span", "key", scope.itemIcon(item)) }));
  scope.eachTick(() => {
    for (const { item, node } of keys) {
      const isHeld = Boolean(scope.mode?.seats.some(({ actor }) => world.inventory(actor)?.counts[item]));
      const label = t(isHeld ? "key.held" : "key.missing", { name: scope.words.item(item) });
      if (node.ariaLabel !== label) labelled(node, label, "img").classList.toggle("held", isHeld);
    }
  });
  return Object.assign(element("div", "key-ring", ...keys.map(({ node }) => node)), { hidden: keys.length === 0 });
}
