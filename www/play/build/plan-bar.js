// The player's plan while it is being built: what is left of it, what that still needs, and the way to cancel it.

import { icon } from "../art/icons.js";
import { button, element, labelled, setText } from "../dom.js";
import { t, words } from "../text/text.js";

/** @import { Game, Materials } from "../../shell/index.js" */

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function showPlanBar(scope, session) {
  const line = element("span");
  const cancel = button("shut", () => cancelPlan(session), icon("cross"));
  const bar = element("div", "plan-bar plate", icon("plans"), line, labelled(cancel, t("plan.cancel")));
  session.parts.top.append(bar);
  scope.eachTick(() => {
    const text = planText(scope.game);
    bar.hidden = !text;
    setText(line, text);
  });
}

/** @param {Game} game It is empty if the player has no plan. */
export function planText(game) {
  const plan = ownPlan(game);
  if (!plan) return "";
  const materials = words.materials(lacking(game, plan.materials));
  return t(materials ? "plan.needs" : "plan.building", { count: plan.pieces, materials });
}

/** @param {import("../session.js").Session} session */
export function cancelPlan(session) {
  session.send({ type: "cancelPlan", actor: session.game.player ?? 0 });
}

/** @param {Game} game */
export function ownPlan({ world, player }) {
  return world.plans().find(({ actor }) => actor === player);
}

/**
 * @param {Game} game
 * @param {Materials} cost
 * @returns {Materials} How much of it the player does not have.
 */
export function lacking({ world, player }, cost) {
  const held = world.builder(player ?? 0)?.materials;
  const short = Object.entries(cost).map(([item, count]) => /** @type {const} */ ([item, count - (held?.[item] ?? 0)]));
  return Object.fromEntries(short.filter(([, count]) => held && count > 0));
}
