// An item's tooltip: what it is, what it does, and how it compares with what is worn.

import { icon } from "../art/icons.js";
import { element, figures } from "../dom.js";
import { figureRows, modifierRow } from "../skill-words.js";
import { changes, grantedSkills, rivalOf } from "./compare.js";
import { ofRarity, rarityMark } from "./rarity.js";

/** @import { ItemInfo, StackInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */
/** @typedef {Pick<StackInfo, "item" | "affixes" | "rarity"> & Partial<StackInfo>} Shown */

/**
 * @param {Scope} scope
 * @param {Shown} stack
 * @param {Record<string, StackInfo>} [worn] What to compare it with.
 * @returns {(Node | string)[]}
 */
export function itemTip(scope, stack, worn) {
  const { words, items } = scope;
  const { t } = words;
  const info = items.get(stack.item);
  if (!info) return [];
  const rolled = stack.affixes.flatMap(({ modifiers }) => modifiers.map((it) => modifierRow(words, it)));
  const use = info.skill ? scope.skill(info.skill) : undefined;
  const rows = /** @type {Parameters<typeof figures>[0]} */ ([
    ...info.modifiers.map((it) => modifierRow(words, it)),
    ...rolled.map(([name, value]) => [name, element("span", "rolled", value)]),
    ...(use ? figureRows(words, use.skill, { ...use, items: {} }) : []),
  ]);
  const about = words.itemAbout(info) || (use ? words.about(use) : "");
  const kind = [info.slot || stack.rarity !== "common" ? t(`rarity.${stack.rarity}`) : "", words.slot(info.slot ?? "")];
  const salvage = words.materials(stack.salvage ?? {});
  return [
    ofRarity(element("b", "item-name", rarityMark(stack.rarity), words.stack(stack)), stack.rarity),
    kind.some(Boolean) ? element("small", "faint", kind.filter(Boolean).join(" · ")) : "",
    about ? element("p", "faint", about) : "",
    rows.length > 0 ? figures(rows) : "",
    ...grantedSkills(items, stack).map((skill) => skillLine(scope, skill)),
    worn && info.slot ? comparison(scope, stack, rivalOf(items, stack.item, worn)) : "",
    salvage ? element("small", "faint", t("bag.salvages", { materials: salvage })) : "",
  ];
}

/**
 * The same for one that has yet to be made. Its affixes are not known, so its own figures are all that is compared.
 * @param {Scope} scope
 * @param {ItemInfo} info
 * @param {Record<string, StackInfo>} worn
 */
export function previewTip(scope, { item, rarity, affixes: [fewest, most] = [0, 0] }, worn) {
  const amount = [...new Set([fewest, most])].join("–");
  const tip = itemTip(scope, { item, rarity, affixes: [] }, worn);
  const rolls = most > 0 ? element("p", "rolled", scope.words.t("craft.rolls", { amount, count: most })) : "";
  // With affixes it will not be of the rarity that a plain one is.
  return tip.toSpliced(1, fewest > 0 && rarity === "common" ? 1 : 0).toSpliced(-2, 0, rolls);
}

/**
 * A skill that has no line of its own is told by its figures.
 * @param {Scope} scope
 * @param {string} skill
 */
function skillLine(scope, skill) {
  const [{ words }, info] = [scope, scope.skill(skill)];
  const name = words.skill(info ?? { skill });
  const rows = info ? figureRows(words, skill, info).map((row) => row.join(" ")) : [];
  const line = words.about({ skill }) || rows.join(words.t("comma"));
  return element(
    "p",
    "granted",
    element("b", "", info?.trigger === "active" ? words.t("bag.grants", { name }) : name),
    line,
  );
}

/**
 * @param {Scope} scope
 * @param {Shown} stack
 * @param {StackInfo | undefined} rival
 */
function comparison(scope, stack, rival) {
  const { words, items } = scope;
  const row = (/** @type {boolean} */ isGain, /** @type {string} */ name, value = "") => {
    const sign = Object.assign(element("span", "", icon(isGain ? "gain" : "loss")), { role: "img" });
    sign.ariaLabel = words.t(isGain ? "compare.gain" : "compare.loss");
    return element("p", isGain ? "gain" : "loss", sign, element("span", "", name), value);
  };
  if (!rival) return element("div", "comparison", row(true, words.t("compare.fills")));
  const rows = changes(items, stack, rival).map((change) =>
    "skill" in change
      ? row(change.isGain, words.skill(scope.skill(change.skill) ?? change))
      : row(change.isGain, ...modifierRow(words, change.modifier)),
  );
  const head = words.t(rows.length > 0 ? "compare.against" : "compare.same", { name: words.stack(rival) });
  return element("div", "comparison", element("small", "faint", head), ...rows);
}
