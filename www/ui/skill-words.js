// A skill's figures, as the world gives them for this hero.

import { element, figures } from "./dom.js";
import { seconds } from "./words.js";

/** @import { SkillInfo } from "../shell/index.js" */
/** @import { Words } from "./words.js" */
/** @typedef {NonNullable<SkillInfo["next"]>} Figures */

/** These stats are percentages themselves. */
const PERCENTAGES = ["actionSpeed", "resistance", "pierce", "manaShield", "area"];
/** And these are in ticks, or in units of which a cell has 1,280. */
const [TIMES, LENGTHS] = [["cooldown"], ["pickUpRadius"]];
/** @type {Record<string, number | undefined>} And these are rates, each with what makes it points or cells a second. */
const RATES = { lifeRegeneration: 1, manaRegeneration: 1, moveSpeed: 25 / 1280 };

/**
 * @param {Words} words
 * @param {SkillInfo} info
 * @param {Figures | null} [next] Those at the next rank, which are shown where they differ.
 */
export function skillFigures(words, info, next) {
  const { t } = words;
  const later = next ? figureRows(words, info.skill, next) : [];
  const rows = figureRows(words, info.skill, info).map(([name, value], index) => {
    const raised = later[index]?.[0] === name && later[index][1] !== value ? element("ins", "", later[index][1]) : "";
    return /** @type {[string, string, Node | string]} */ ([name, value, raised]);
  });
  return figures(info.trigger === "active" ? rows : [[t("skill.use"), t("skill.passive")], ...rows]);
}

/**
 * @param {Words} words
 * @param {string} skill
 * @param {Figures} figures
 * @returns {string[][]} A label and its figure for each.
 */
export function figureRows(words, skill, figures) {
  const { damage, heal, duration, inflicted, bonuses, mana, stamina, items, cooldown } = figures;
  const { t } = words;
  const time = (/** @type {number} */ ticks) => t("seconds", { seconds: short(seconds(ticks)) });
  // A status that has its skill's name is the skill itself, whoever it is cast on.
  const status = inflicted && inflicted !== skill ? words.status(inflicted) : "";
  const rows = [
    ...damage.flatMap((blow) => damageRows(words, blow)),
    [t("skill.heal"), heal ? short(heal) : ""],
    ...bonuses.map((bonus) => modifierRow(words, bonus)),
    [status ? t("skill.inflicted", { status }) : t("skill.duration"), duration ? time(duration) : ""],
    [t("mana"), mana > 0 ? short(mana) : ""],
    [t("stamina"), stamina > 0 ? short(stamina) : ""],
    [t("skill.items"), words.materials(items)],
    [t("skill.cooldown"), cooldown > 0 ? time(cooldown) : ""],
  ];
  return rows.filter(([, value]) => value);
}

/**
 * @param {Words} words
 * @param {Figures["bonuses"][number] & { while?: string, frontal?: boolean }} modifier
 * @returns {[string, string]}
 */
export function modifierRow(words, { stat, tag, flat, percent, while: during, frontal }) {
  const signed = (/** @type {number} */ figure, unit = "") =>
    figure === 0 ? "" : `${figure > 0 ? "+" : "−"}${short(Math.abs(figure))}${unit}`;
  const [{ t }, rate] = [words, RATES[stat]];
  let added = signed(LENGTHS.includes(stat) ? flat / 1280 : flat, PERCENTAGES.includes(stat) ? "%" : "");
  if (flat !== 0 && TIMES.includes(stat)) added = t("seconds", { seconds: signed(seconds(flat)) });
  if (flat !== 0 && rate) added = t("stat.perSecond", { amount: signed(flat * rate) });
  const name = tag && !words.has(`school.${tag}`) ? `${words.stat(stat)} · ${words.tag(tag)}` : words.stat(stat);
  let label = ofSchool(words, name, tag);
  if (during) label = t("stat.while", { stat: label, tag: words.tag(during).toLowerCase() });
  if (frontal) label = t("stat.frontal", { stat: label });
  return [label, `${added} ${signed(percent, "%")}`.trim()];
}

/**
 * @param {Words} words
 * @param {Figures["damage"][number]} blow
 */
function damageRows(words, { min, max, ofLife, ofEvent, element: school, every, charged }) {
  const { t } = words;
  const once = ofSchool(words, t(charged ? "skill.damage.charged" : "skill.damage"), school);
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
 * @param {Words} words
 * @param {string} name
 * @param {string | null} [school]
 */
function ofSchool({ has, t }, name, school) {
  return has(`school.${school}`) ? `${name} · ${t(`school.${school}`)}` : name;
}

/** @param {number} figure */
function short(figure) {
  return String(Number(figure.toFixed(figure < 10 ? 2 : figure < 100 ? 1 : 0)));
}

/**
 * @param {Words} words
 * @param {SkillInfo} info
 */
export function skillTip(words, info) {
  const note = info.rank === 0 ? element("p", "hindrance", words.t("skill.unlearned")) : "";
  return [
    element("b", "", words.skill(info)),
    element("p", "faint", words.about(info)),
    skillFigures(words, info),
    note,
  ];
}
