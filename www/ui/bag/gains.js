// Brief notices of what the hero has picked up, harvested, made or been given.

import { element, setText } from "../dom.js";

const SHOWN_MS = 3000;
const MOST_SHOWN = 4;

/** @param {import("../scope.js").Scope} scope */
export function gainList(scope) {
  const { game, words } = scope;
  const list = Object.assign(element("div", "gains"), { role: "log" });
  /** @type {Map<string, { row: HTMLElement, text: HTMLElement, sum: number, fading: Animation }>} */
  const shown = new Map();
  const remove = (/** @type {string} */ item) => {
    shown.get(item)?.fading.cancel();
    shown.get(item)?.row.remove();
    shown.delete(item);
  };
  const open = (/** @type {string} */ item) => {
    const text = element("span");
    const row = list.appendChild(element("p", "", text, scope.itemIcon(item)));
    const fading = row.animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }], SHOWN_MS);
    fading.onfinish = () => remove(item);
    return { row, text, sum: 0, fading };
  };
  /** @param {{ actor: number, item: string, count: number }} gain More of an item that is showing adds to its notice. */
  const add = ({ actor, item, count }) => {
    if (actor !== game.player) return;
    const notice = shown.get(item) ?? open(item);
    shown.set(item, notice);
    notice.sum += count;
    notice.fading.currentTime = 0;
    setText(notice.text, words.t("bag.gain", { count: notice.sum, name: words.item(item) }));
    if (shown.size > MOST_SHOWN) remove([...shown.keys()][0]);
  };
  for (const type of /** @type {const} */ (["pickedUp", "harvested", "given"])) scope.on(type, add);
  scope.on("crafted", ({ actor, recipe }) => {
    const { makes = {} } = game.world.recipes().find((info) => info.recipe === recipe) ?? {};
    for (const [item, count] of Object.entries(makes)) add({ actor, item, count });
  });
  return list;
}
