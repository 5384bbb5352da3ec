// The vitals and the skill bar as the page has them: they lead to its menus, and follow its loadout.

import { shortcut } from "../../ui/shortcut.js";
import { skillTiles } from "../../ui/skill-bar.js";
import { vitalGauges } from "../../ui/vitals.js";
import { icon } from "../art/icons.js";
import { button, element, setText } from "../dom.js";
import { FIGHTER_KEYS } from "../input/actions.js";
import { actionCap } from "../input/caps.js";
import { fitsSlot } from "../input/loadout.js";
import { openBook } from "../menus/book.js";
import { openSkills } from "../menus/skills.js";
import { t } from "../text/text.js";

/** @import { SkillInfo } from "../../shell/index.js" */
/** @import { Scope } from "../scope.js" */
/** @import { Session } from "../session.js" */

/** Under this share of life, the edges of the screen redden. */
const LOW_LIFE = 0.3;

/**
 * @param {Scope} scope
 * @param {Session} session
 */
export function heroVitals(scope, session) {
  const { world } = scope.game;
  const gauges = vitalGauges(scope, {
    grows: ({ level, experienceNeeded }) =>
      world.mode() ? world.mode()?.kind === "siege" : level > 1 || Boolean(experienceNeeded),
  });
  const points = element("span");
  const choose = button("command main choose", () => openSkills(session), points, actionCap("skills"));
  gauges.growth.append(choose);
  scope.eachTick(() => {
    const { hero } = scope;
    if (!hero) return;
    session.parts.screen.classList.toggle("wounded", hero.hp < hero.maxHp * LOW_LIFE);
    const career = world.hero(hero.id);
    if (!career) return;
    setText(points, t("skill.points", { count: career.points }));
    choose.hidden = !career.skills.some(({ canLearn }) => canLearn);
  });
  return gauges;
}

/**
 * A caster's slots and then any keys but the strike's, or a fighter's keys and then any slots that are filled.
 * @param {Scope} scope
 * @param {Session} session
 */
export function heroSkills(scope, session) {
  const { loadout } = session;
  const inSlots = () =>
    loadout.bar.map((skill, slot) => ({
      skill,
      cap: () => actionCap(`slot${slot + 1}`),
      binding: loadout.isChoosing ? undefined : { slot },
      onPress: () => openBook(session, slot),
      note: t("skill.change"),
    }));
  const onKeys = (/** @type {SkillInfo[]} */ skills) =>
    FIGHTER_KEYS.flatMap((key) => {
      const skill = skills.find((info) => info.key === key)?.skill;
      return skill && !(loadout.isCaster && key === "attack")
        ? [{ skill, binding: { key }, cap: () => actionCap(key) }]
        : [];
    });
  const places = (/** @type {SkillInfo[]} */ skills) =>
    loadout.isCaster
      ? [...inSlots(), ...onKeys(skills)]
      : [...onKeys(skills), ...inSlots().filter(({ skill }) => skill)];
  return skillTiles(scope, places, () => [loadout.bar, loadout.isChoosing]);
}

/**
 * Lets a finger change the slots, for a hero that has no screen of skills to do it on.
 * @param {Scope} scope
 * @param {Session} session
 */
export function slotSwitch(scope, { loadout }) {
  const made = shortcut(scope, "bar", icon("skills"), () => (loadout.isChoosing = !loadout.isChoosing));
  made.classList.add("for-touch");
  scope.eachTick(
    () => Object.assign(made, { hidden: !scope.skills.some(fitsSlot), ariaPressed: String(loadout.isChoosing) }),
    () => loadout.isChoosing,
  );
  return made;
}
