// Fills a skill bar from `game.controls`: the skills in its slots, and then those on its keys.

import { element } from "./dom.js";
import { skillTiles } from "./skill-bar.js";

/** @import { Binding, SkillInfo } from "../shell/index.js" */

/**
 * @param {import("./scope.js").Scope} scope
 * @param {import("./index.js").SkillOptions} options
 */
export function boundSkills(scope, { onSkill }) {
  const { game, caps } = scope;

  /** @param {SkillInfo} info */
  const use = ({ skill, key }) => {
    const { world, player: actor, controls } = game;
    if (actor === null || !controls.enabled) return;
    // A click has no end, so it holds no key, and a skill that lasts while one is held ends at once.
    world.send(key ? { type: "press", actor, key } : { type: "cast", actor, skill });
    if (key) world.send({ type: "release", actor, key });
  };

  return skillTiles(scope, (skills) => {
    const { slots, bindings } = game.controls;
    // Jumping is a way of moving, and no more wants a tile than walking does.
    const keyed = skills.filter(
      ({ key }, index) => key && key !== "jump" && skills.findIndex((it) => it.key === key) === index,
    );
    /** @type {{ info?: SkillInfo, binding: Binding, slot?: number }[]} */
    const wanted = [
      ...slots.map((name, slot) => ({ info: skills.find((info) => isCalled(info, name)), binding: { slot }, slot })),
      ...keyed.map((info) => ({ info, binding: { key: info.key ?? "" } })),
    ];
    const codes = new Map(
      Object.entries(bindings)
        .toReversed()
        .map(([code, it]) => [JSON.stringify(it), code]),
    );
    return wanted.flatMap(({ info, binding, slot }) => {
      const code = codes.get(JSON.stringify(binding));
      if (!code) return [];
      const onPress = onSkill ? () => onSkill(info?.skill ?? null, slot ?? null) : info && (() => use(info));
      const cap = () => element("span", "cap", caps.codeCap(code));
      return [{ skill: info?.skill ?? null, code, onPress, binding: onSkill ? undefined : binding, cap }];
    });
  });
}

/**
 * @param {SkillInfo} info
 * @param {string | number | undefined} wanted Any of the names that a slot takes.
 */
function isCalled({ skill, number, name }, wanted) {
  return (
    wanted !== undefined && [skill, number, name].some((it) => `${it}`.toLowerCase() === `${wanted}`.toLowerCase())
  );
}
