// The name of the place, the hour, and what the hero has to build with.

import { materialList } from "../../ui/materials.js";
import { element, setText } from "../dom.js";
import { levelName, t } from "../text/text.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} parent
 */
export function showPurse(scope, parent) {
  const { level } = scope.game.world;
  const act = level.act ? element("small", "", t(`act.${level.act}`)) : "";
  const time = element("small");
  parent.append(
    element("div", "purse plate", element("h2", "place", levelName(level), act, time), materialList(scope)),
  );
  scope.eachTick(() => {
    const { day, hour } = scope.game.world.time();
    const clock = [hour ?? 0, Math.floor(((hour ?? 0) % 1) * 6) * 10].map((it) =>
      String(Math.floor(it)).padStart(2, "0"),
    );
    setText(time, hour === null ? "" : t("time", { day, clock: clock.join(":") }));
  });
}
