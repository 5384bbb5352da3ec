// A skill's name and figures, as the world gives them for this hero.

import { element } from "../dom.js";
import { figures } from "../menus/parts.js";
import { aboutOf, hasText, nameOf, seconds, t } from "../text/text.js";

/** @import { SkillInfo } from "../../shell/index.js" */
/** @typedef {NonNullable<SkillInfo["next"]>} Figures */

/** These stats are percentages themselves. */
const PERCENTAGES = ["actionSpeed", "resistance", "pierce", "manaShield"];

/** @param {SkillInfo} info */
export function skillName({ skill, name }) {
  return nameOf("skills", skill, name);
}

/**
 * @param {SkillInfo} info
 * @param {Figures | null} [next] Those at the next rank, which are shown where they differ.
 */
export function skillFigures(info, next) {
  const later = next ? rowsOf(next) : [];
  const rows = rowsOf(info).map(([name, value], index) => {
    const raised = later[index]?.[0] === name && later[index][1] !== value ? element("ins", "", later[index][1]) : "";
    return /** @type {[string, string, Node | string]} */ ([name, value, raised]);
  });
  return figures(info.trigger === "active" ? rows : [[t("skill.use"), t("skill.passive")], ...rows]);
}

/** @param {Figures} figures */
function rowsOf({ damage, heal, duration, bonuses, mana, stamina, cooldown }) {
  const time = (/** @type {number} */ ticks) => t("seconds", { seconds: short(seconds(ticks)) });
  const signed = (/** @type {number} */ figure, unit = "") =>
    figure === 0 ? "" : `${figure > 0 ? "+" : "−"}${short(Math.abs(figure))}${unit}`;
  /** @type {(name: string, school?: string | null) => string} */
  const ofSchool = (name, school) => (hasText(`school.${school}`) ? `${name} · ${t(`school.${school}`)}` : name);
  const rows = [
    ...damage.map(({ min, max, ofLife, element: school, every }) => [
      every ? t("skill.damage.every", { seconds: short(seconds(every)) }) : ofSchool(t("skill.damage"), school),
      ofLife > 0 ? t("skill.ofLife", { percent: short(ofLife) }) : [...new Set([min, max].map(short))].join("–"),
    ]),
    [t("skill.heal"), heal ? short(heal) : ""],
    ...bonuses.map(({ stat, tag, flat, percent }) => [
      ofSchool(t(`stat.${stat}`), tag),
      `${signed(flat, PERCENTAGES.includes(stat) ? "%" : "")} ${signed(percent, "%")}`.trim(),
    ]),
    [t("skill.duration"), duration ? time(duration) : ""],
    [t("mana"), mana > 0 ? short(mana) : ""],
    [t("stamina"), stamina > 0 ? short(stamina) : ""],
    [t("skill.cooldown"), cooldown > 0 ? time(cooldown) : ""],
  ];
  return rows.filter(([, value]) => value);
}

/** @param {number} figure */
function short(figure) {
  return String(Number(figure.toFixed(figure < 10 ? 2 : figure < 100 ? 1 : 0)));
}

/** @param {SkillInfo} info */
export function skillTip(info) {
  const note = info.rank === 0 ? element("p", "hindrance", t("skill.unlearned")) : "";
  return [
    element("b", "", skillName(info)),
    element("p", "faint", aboutOf("skills", info.skill)),
    skillFigures(info),
    note,
  ];
}
