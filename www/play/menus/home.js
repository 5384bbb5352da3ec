// The ways to the home and back, which the HUD, the pause menu, the map and the outcome all offer.

import { levelName, t } from "../text/text.js";
import { closeMenus } from "./dialog.js";
import { confirm } from "./prompts.js";

/** @import { World } from "../../shell/index.js" */

/**
 * Where the way leads from here: home or, from there, back. A game without a home has none.
 * @param {World} world
 */
export function homeWay(world) {
  const { home, phase } = world.mode() ?? {};
  if (!home) return undefined;
  if (!home.here) return { level: home.level, label: t("action.home"), isOpen: phase !== "night" };
  const back = world.levels().find(({ id }) => id === home.back) ?? { id: home.back ?? "", name: home.back ?? "" };
  const label = t(home.waits ? "home.back" : "outcome.onward", { level: levelName(back) });
  return { level: back.id, label, isOpen: Boolean(home.back) };
}

/**
 * A party travels as one, so this asks first if others are present. By night it is sent too, and the world says why not.
 * @param {import("../session.js").Session} session
 */
export function takeHomeWay(session) {
  const { world } = session.game;
  const way = homeWay(world);
  if (!way) return;
  const go = () => {
    closeMenus();
    session.travel(way.level);
  };
  if (!way.isOpen || world.seats().filter(({ present }) => present).length < 2) return go();
  confirm({ title: way.label, question: t("home.party"), decline: t("map.stay") }, go);
}
