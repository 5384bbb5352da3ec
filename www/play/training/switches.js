// The training ground's switches in the panel of tools: free building, and the hero's team.

import { button, element, labelled } from "../dom.js";
import { showNote } from "../menus/alerts.js";
import { isTouch } from "../menus/screen.js";
import { t } from "../text/text.js";

/** The monsters are team 1. */
const TEAMS = { home: 0, rival: 2 };

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("./ground.js").TrainingGround} ground
 */
export function trainingSwitches(scope, session, ground) {
  const isFree = () => !scope.game.world.builder(scope.game.player ?? 0)?.materials;
  const free = button("", () => session.send({ type: "freeBuilding", free: !isFree() }), t("training.free"));
  const teams = Object.entries(TEAMS).map(([name, team]) => ({
    team,
    choice: button("", () => ground.chooseTeam(team), t(`training.${name}`)),
  }));
  scope.eachTick(() => {
    free.ariaPressed = String(isFree());
    for (const { team, choice } of teams) choice.ariaPressed = String(team === scope.hero?.team);
  });
  const group = labelled(element("div", "teams", ...teams.map(({ choice }) => choice)), t("training.team"), "group");
  group.addEventListener("click", () => isTouch() && showNote("team", t("training.team.about")));
  return element("div", "switches", free, Object.assign(group, { title: t("training.team.about") }));
}
