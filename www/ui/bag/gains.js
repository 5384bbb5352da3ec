// Brief notices of what the hero has picked up, harvested, made or been given, and of what a full bag leaves lying.

import { icon } from "../art/icons.js";
import { element, setText } from "../dom.js";
import { keyOf } from "./finds.js";
import { isPrecious, ofRarity, rarityMark } from "./rarity.js";

/** In milliseconds: a usual notice, and one that is worth a longer look. */
const [SHOWN_MS, LINGERS_MS] = [3000, 6000];
const MOST_SHOWN = 5;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("./finds.js").Finds} finds
 * @param {import("./ground.js").Ground} ground
 */
export function gainList(scope, finds, ground) {
  const { words, items } = scope;
  const list = Object.assign(element("div", "gains"), { role: "log" });
  /** @type {Map<string, { row: HTMLElement, text: HTMLElement, sum: number, fading: Animation, lingers: boolean }>} */
  const shown = new Map();
  const remove = (/** @type {string} */ key) => {
    shown.get(key)?.fading.cancel();
    shown.get(key)?.row.remove();
    shown.delete(key);
  };
  /**
   * A notice that is showing starts its time again.
   * @type {(key: string, lingers: boolean, make: (text: HTMLElement) => HTMLElement) => { text: HTMLElement, sum: number }}
   */
  const noticeOf = (key, lingers, make) => {
    let notice = shown.get(key);
    if (!notice) {
      // A rare find is not pushed out by the scrap that fell with it.
      const oldest = [...shown].find(([, other]) => !other.lingers) ?? [...shown][0];
      if (shown.size >= MOST_SHOWN) remove(oldest[0]);
      const text = element("span");
      const row = list.appendChild(make(text));
      const fade = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }];
      notice = { row, text, sum: 0, lingers, fading: row.animate(fade, lingers ? LINGERS_MS : SHOWN_MS) };
      notice.fading.onfinish = () => remove(key);
      shown.set(key, notice);
    }
    notice.fading.currentTime = 0;
    return notice;
  };

  finds.onGain((gain) => {
    const { item, rarity, count } = gain;
    const notice = noticeOf(keyOf(gain), isPrecious(rarity), (text) =>
      ofRarity(element("p", "", rarityMark(rarity), text, scope.itemIcon(item)), rarity),
    );
    notice.sum += count;
    const [name, isOne] = [words.stack(gain), notice.sum === 1 && items.get(item)?.slot];
    setText(notice.text, isOne ? name : words.t("bag.gain", { count: notice.sum, name }));
  });
  ground.onLeftLying = (drop) => {
    const { text } = noticeOf("full", true, (text) => element("p", "hindrance", text, icon("warning")));
    setText(text, words.t("bag.leftLying", { name: words.stack(drop) }));
  };
  return list;
}
