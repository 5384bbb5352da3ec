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
  const later = next ? figureRows(info.skill, next) : [];
  const rows = figureRows(info.skill, info).map(([name, value], index) => {
    const raised = later[index]?.[0] === name && later[index][1] !== value ? element("ins", "", later[index][1]) : "";
    return /** @type {[string, string, Node | string]} */ ([name, value, raised]);
  });
  return figures(info.trigger === "active" ? rows : [[t("skill.use"), t("skill.passive")], ...rows]);
}

/**
 * @param {string} skill
 * @param {Figures} figures
 * @returns {string[][]} A label and its figure for each.
 */
export function figureRows(skill, { damage, heal, duration, inflicted, bonuses, mana, stamina, cooldown }) {
  const time = (/** @type {number} */ ticks) => t("seconds", { seconds: short(seconds(ticks)) });
  const signed = (/** @type {number} */ figure, unit = "") =>
    figure === 0 ? "" : `${figure > 0 ? "+" : "−"}${short(Math.abs(figure))}${unit}`;
  // A status that has its skill's name is the skill itself, whoever it is cast on.
  const status = inflicted && inflicted !== skill ? nameOf("statuses", inflicted, wordsOf(inflicted)) : "";
  const rows = [
    ...damage.flatMap(damageRows),
    [t("skill.heal"), heal ? short(heal) : ""],
    ...bonuses.map(({ stat, tag, flat, percent }) => [
      ofSchool(t(`stat.${stat}`), tag),
      `${signed(flat, PERCENTAGES.includes(stat) ? "%" : "")} ${signed(percent, "%")}`.trim(),
    ]),
    [status ? t("skill.inflicted", { status }) : t("skill.duration"), duration ? time(duration) : ""],
    [t("mana"), mana > 0 ? short(mana) : ""],
    [t("stamina"), stamina > 0 ? short(stamina) : ""],
    [t("skill.cooldown"), cooldown > 0 ? time(cooldown) : ""],
  ];
  return rows.filter(([, value]) => value);
}

/** @param {Figures["damage"][number]} blow */
function damageRows({ min, max, ofLife, ofEvent, element: school, every, charged }) {
  const once = ofSchool(t(charged ? "skill.damage.charged" : "skill.damage"), school);
  const label = every ? t("skill.damage.every", { seconds: short(seconds(every)) }) : once;
  const [first, ...shares] = [
    max > 0 ? [...new Set([min, max].map(short))].join("–") : "",
    ofLife > 0 ? t("skill.ofLife", { percent: short(ofLife) }) : "",
    ofEvent > 0 ? t("skill.ofEvent", { percent: short(ofEvent) }) : "",
  ].filter(Boolean);
  return [
    [label, first],
    [t("skill.besides"), shares.join(" + ")],
  ];
}

/**
 * @param {string} name
 * @param {string | null} [school]
 */
function ofSchool(name, school) {
  return hasText(`school.${school}`) ? `${name} · ${t(`school.${school}`)}` : name;
}

/** @param {string} id A pack's own, which the page has no name for. */
function wordsOf(id) {
  return id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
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
