// What the page's quick bar holds: life potions, mana potions, bombs and elixirs.

/**
 * `world.items()` lists the weaker first, and the bar wants the best first.
 * @param {import("../../shell/index.js").World} world
 */
export function quickLists(world) {
  const usable = world.items().filter((info) => info.usable);
  const names = (/** @type {(info: (typeof usable)[number]) => boolean} */ belongs) =>
    usable.flatMap((info) => (belongs(info) ? [info.item] : [])).reverse();
  return [
    names(({ item }) => item.startsWith("life_potion")),
    names(({ item }) => item.startsWith("mana_potion")),
    names(({ icon }) => icon === "bomb"),
    names(({ icon }) => icon === "elixir"),
  ];
}
