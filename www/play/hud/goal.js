// What wins a level, in words.

import { nameOf, t } from "../text/text.js";

/** @import { World } from "../../shell/index.js" */
/** @import { Mode } from "../scope.js" */

/**
 * A whole sentence, for the start of a level.
 * @param {World} world
 * @param {Mode} mode
 */
export function briefing(world, { kind, goal, nights, home }) {
  if (home?.here) return t("arrival.home");
  if (!goal || goal.done) return t(`arrival.${kind}`, { count: nights });
  const task = t(`goal.${goal.kind}.about`, { name: goalName(world, goal) });
  return t(nights > 0 ? "arrival.goalAndNights" : "arrival.goal", { task, count: nights });
}

/**
 * What to do next, in a few words.
 * @param {World} world
 * @param {Mode} mode
 */
export function goalLine(world, { goal, nights, night }) {
  if (!goal) return "";
  if (goal.done) return t("goal.hold", { count: Math.max(1, nights - night + 1) });
  return t(goal.kind === "escort" && !goal.begun ? "goal.free" : `goal.${goal.kind}`, { name: goalName(world, goal) });
}

/**
 * @param {World} world
 * @param {NonNullable<Mode["goal"]>} goal
 */
function goalName(world, goal) {
  const actor = world.actor(goal.actor);
  return actor ? nameOf("actors", actor.actor, actor.name) : t(`goal.${goal.kind}.name`);
}
