// The hero's life, mana, stamina and experience.

import { element, setText } from "./dom.js";
import { Gauge } from "./gauge.js";
import { withTip } from "./tip.js";

/**
 * The second orb has mana while a skill costs any, or else stamina.
 * @param {import("./scope.js").Scope} scope
 * @param {object} [options]
 * @param {(career: import("../shell/index.js").HeroInfo) => boolean} [options.grows] Whether to show experience.
 */
export function vitalGauges(scope, options = {}) {
  const [{ world }, { t }] = [scope.game, scope.words];
  const { grows = ({ experienceNeeded }) => Boolean(experienceNeeded) } = options;
  const [life, mana] = [new Gauge("orb life", t("life")), new Gauge("orb", "")];
  const [stamina, experience] = [new Gauge("bar breath", t("stamina")), new Gauge("bar experience", t("experience"))];
  const level = element("b", "level");
  const growth = element("div", "growth", level, experience.element);
  for (const { element: gauge } of [life, mana, experience]) {
    withTip(gauge, () => [element("b", "", gauge.ariaLabel ?? ""), `${gauge.ariaValueNow} / ${gauge.ariaValueMax}`]);
  }
  for (const gauge of [life, mana, stamina]) gauge.element.hidden = true;

  scope.eachTick(() => {
    const { hero } = scope;
    const career = hero && world.hero(hero.id);
    growth.hidden = !career || !grows(career);
    if (!hero) return;
    const usesMana = scope.skills.some((info) => info.mana > 0);
    const power = usesMana ? "mana" : "stamina";
    if (!mana.element.matches(`.${power}`))
      Object.assign(mana.element, { className: `orb ${power}`, ariaLabel: t(power) });
    const [amount, most] = usesMana ? [hero.mana, hero.maxMana] : [hero.stamina, hero.maxStamina];
    life.show(hero.hp, hero.maxHp);
    mana.show(amount, most);
    stamina.show(hero.stamina, hero.maxStamina);
    life.element.hidden = false;
    mana.element.hidden = most === 0;
    stamina.element.hidden = !usesMana || hero.stamina >= hero.maxStamina;
    if (!career) return;
    experience.show(career.experience, career.experienceNeeded ?? career.experience);
    setText(level, t("level.short", { level: career.level }));
  });
  return { life: life.element, mana: mana.element, stamina: stamina.element, growth };
}
