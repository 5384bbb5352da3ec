// The hero's life, mana, stamina and experience.

import { button, element, setText } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { openSkills } from "../menus/skills.js";
import { t } from "../text/text.js";
import { Gauge } from "./gauge.js";
import { withTip } from "./tip.js";

/** Under this share of life, the edges of the screen redden. */
const LOW_LIFE = 0.3;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function vitals(scope, session) {
  const { world } = scope.game;
  const { isCaster } = session.loadout;
  const power = isCaster ? "mana" : "stamina";
  const [life, mana] = [new Gauge("orb life", t("life")), new Gauge(`orb ${power}`, t(power))];
  const [stamina, experience] = [new Gauge("bar breath", t("stamina")), new Gauge("bar experience", t("experience"))];
  const [level, points] = [element("b", "level"), element("span")];
  const choose = button("command main choose", () => openSkills(session), points, actionCap("skills"));
  const growth = element("div", "growth", level, experience.element, choose);
  for (const { element: gauge } of [life, mana, experience]) {
    withTip(gauge, () => [element("b", "", gauge.ariaLabel ?? ""), `${gauge.ariaValueNow} / ${gauge.ariaValueMax}`]);
  }

  scope.eachTick(() => {
    const { hero } = scope;
    const career = hero && world.hero(hero.id);
    growth.hidden = !career || world.mode()?.kind !== "siege";
    if (!hero) return;
    life.show(hero.hp, hero.maxHp);
    if (isCaster) mana.show(hero.mana, hero.maxMana);
    else mana.show(hero.stamina, hero.maxStamina);
    stamina.show(hero.stamina, hero.maxStamina);
    stamina.element.hidden = !isCaster || hero.stamina >= hero.maxStamina;
    session.parts.screen.classList.toggle("wounded", hero.hp < hero.maxHp * LOW_LIFE);
    if (!career) return;
    experience.show(career.experience, career.experienceNeeded ?? career.experience);
    setText(level, t("level.short", { level: career.level }));
    setText(points, t("skill.points", { count: career.points }));
    choose.hidden = !career.skills.some(({ canLearn }) => canLearn);
  });
  return { life: life.element, mana: mana.element, stamina: stamina.element, growth };
}
