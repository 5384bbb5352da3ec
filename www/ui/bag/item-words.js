// An item's tooltip: its name with its affixes, what it is, and what it does.

import { element, figures } from "../dom.js";
import { modifierRow } from "../skill-words.js";

/** @import { StackInfo } from "../../shell/index.js" */

/**
 * @param {import("../scope.js").Scope} scope
 * @param {Pick<StackInfo, "item" | "name" | "affixes">} stack
 */
export function itemTip({ words, items, skills }, stack) {
  const info = items.get(stack.item);
  if (!info) return [];
  const rolled = stack.affixes.flatMap(({ modifiers }) => modifiers.map((it) => modifierRow(words, it)));
  const granted = info.skills.map((skill) => words.skill(skills.find((it) => it.skill === skill) ?? { skill }));
  /** @type {Parameters<typeof figures>[0]} */
  const rows = [
    ...info.modifiers.map((it) => modifierRow(words, it)),
    ...rolled.map(([name, value]) => /** @type {[string, Node]} */ ([name, element("span", "rolled", value)])),
  ];
  if (granted.length > 0) rows.push([words.t("bag.grants"), granted.join(words.t("comma"))]);
  const about = words.itemAbout(info);
  return [
    element("b", "", element("span", stack.affixes.length > 0 ? "rolled" : "", words.stack(stack))),
    info.slot ? element("small", "faint", words.t("bag.wornOn", { slot: words.slot(info.slot) })) : "",
    about ? element("p", "faint", about) : "",
    rows.length > 0 ? figures(rows) : "",
  ];
}
