// The skill bar: a caster's slots, or a fighter's keys.

import { skillIcon } from "../art/skill-icons.js";
import { button, element, labelled, setShare, setText } from "../dom.js";
import { ACTIONS } from "../input/actions.js";
import { actionCap } from "../input/caps.js";
import { openBook } from "../menus/book.js";
import { seconds, t } from "../text/text.js";
import { skillName, skillTip } from "./skill-words.js";
import { withTip } from "./tip.js";

/** @import { SkillInfo } from "../../shell/index.js" */
/** @typedef {{ skill?: string, tile: HTMLElement, wait: HTMLElement }} Tile */

const FIGHTER_KEYS = ACTIONS.filter(({ when }) => when === "fighter").map(({ name }) => name);

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 */
export function skillBar(scope, session) {
  const { loadout } = session;
  const bar = labelled(element("div", "skills"), t("skill.bar"), "group");
  const infos = () => scope.game.world.skills(scope.game.player ?? 0);
  /** @type {Tile[]} */
  let tiles = [];
  let builtFor = "";

  /** @type {(info: SkillInfo | undefined, cap: HTMLElement, onPress?: () => void) => Tile} */
  const makeTile = (info, cap, onPress) => {
    const wait = element("span", "wait");
    const parts = [info ? skillIcon(info) : element("span", "emblem vacant"), wait, cap];
    const tile = onPress ? button("tile", onPress, ...parts) : element("div", "tile", ...parts);
    withTip(labelled(tile, info ? skillName(info) : t("skill.empty")), () => {
      const now = infos().find(({ skill }) => skill === info?.skill);
      return [...(now ? skillTip(now) : []), onPress ? element("small", "faint", t("skill.change")) : ""];
    });
    return { skill: info?.skill, tile, wait };
  };
  const build = () => {
    const all = infos();
    const inSlot = (/** @type {string | null} */ name, /** @type {number} */ slot) =>
      makeTile(
        all.find(({ skill }) => skill === name),
        actionCap(`slot${slot + 1}`),
        () => openBook(session, slot),
      );
    const onKey = (/** @type {string} */ key) =>
      all
        .filter((info) => info.key === key)
        .slice(0, 1)
        .map((info) => makeTile(info, actionCap(key)));
    tiles = loadout.isCaster ? loadout.bar.map(inSlot) : FIGHTER_KEYS.flatMap(onKey);
    bar.replaceChildren(...tiles.map(({ tile }) => tile));
  };
  const mark = () => {
    const [all, acting] = [infos(), scope.hero?.action?.skill];
    for (const { skill, tile, wait } of tiles) {
      const { cooldown = 0, cooldownLeft = 0, refusal, rank } = all.find((info) => info.skill === skill) ?? {};
      setShare(tile, "--cooling", cooldownLeft / cooldown);
      setText(wait, cooldownLeft > 0 ? seconds(cooldownLeft).toFixed(1) : "");
      tile.classList.toggle("unaffordable", refusal === "resource" || rank === 0);
      tile.classList.toggle("active", skill !== undefined && acting === skill);
    }
  };

  scope.eachFrame(() => {
    const wanted = `${scope.game.player} ${loadout.bar}`;
    if (wanted === builtFor) return;
    builtFor = wanted;
    build();
    mark();
  });
  scope.eachTick(mark);
  return bar;
}
