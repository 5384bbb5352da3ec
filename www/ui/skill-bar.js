// The skill bar: a tile for each skill, with its key, its cooldown and its figures.

import { icon } from "./art/icons.js";
import { skillEmblem } from "./art/skill-icons.js";
import { button, element, labelled, setShare, setText } from "./dom.js";
import { skillTip } from "./skill-words.js";
import { withTip } from "./tip.js";
import { isTouch, pressTilesByTouch } from "./touch.js";
import { seconds } from "./words.js";

/** @import { Binding, SkillInfo } from "../shell/index.js" */

/**
 * A place in the bar. Its tile is made afresh only when its plain fields change.
 * @typedef {object} Place
 * @property {string | null} skill
 * @property {() => HTMLElement} cap
 * @property {() => void} [onPress]
 * @property {Binding} [binding] What a finger presses, in place of `onPress`.
 * @property {string} [note] What a press does, for its tooltip.
 */

/**
 * @param {import("./scope.js").Scope} scope
 * @param {(skills: SkillInfo[]) => Place[]} placesOf
 * @param {() => unknown} [watched] What else may change the places between two ticks.
 */
export function skillTiles(scope, placesOf, watched) {
  const { game, words } = scope;
  const bar = labelled(element("div", "skills"), words.t("skill.bar"), "group");
  /** @type {ReturnType<typeof makeTile>[]} */
  let tiles = [];
  let builtFor = "";
  pressTilesByTouch(scope, bar, (pressed) => tiles.find(({ tile }) => tile === pressed)?.binding);

  /**
   * @param {Place} place
   * @param {SkillInfo} [info]
   */
  function makeTile({ cap, onPress, binding, note }, info) {
    const wait = element("span", "wait");
    const picture = info && (scope.icon?.("skill", info.skill) ?? (info.key === "jump" ? icon("jump") : undefined));
    const emblem = info ? skillEmblem(info, picture) : element("span", "emblem vacant");
    const isPressedByFinger = () => Boolean(binding) && isTouch(scope);
    const [item] = Object.keys(info?.items ?? {});
    const stock = element("span");
    const parts = [emblem, wait, item ? element("span", "supply", scope.itemIcon(item), stock) : "", cap()];
    const tile =
      onPress || isPressedByFinger()
        ? button("tile", () => isPressedByFinger() || onPress?.(), ...parts)
        : element("div", "tile", ...parts);
    withTip(labelled(tile, info ? words.skill(info) : words.t("skill.empty")), () => {
      const now = scope.skills.find(({ skill }) => skill === info?.skill);
      return [...(now ? skillTip(words, now) : []), note && !isTouch(scope) ? element("small", "faint", note) : ""];
    });
    return { skill: info?.skill, tile, binding, wait, item, stock };
  }

  scope.eachTick(
    () => {
      const [all, acting] = [scope.skills, scope.hero?.action?.skill];
      const infoOf = (/** @type {string | null | undefined} */ skill) => all.find((info) => info.skill === skill);
      const places = isTouch(scope) ? forThumbs(scope, placesOf(all)) : placesOf(all);
      const wanted = JSON.stringify([game.player, places, all.length, isTouch(scope)]);
      if (wanted !== builtFor) {
        builtFor = wanted;
        tiles = places.map((place) => makeTile(place, infoOf(place.skill)));
        bar.replaceChildren(...tiles.map(({ tile }) => tile));
        for (const [index, { tile }] of tiles.entries()) tile.style.setProperty("--place", String(index));
        bar.hidden = tiles.length === 0;
      }
      const counts = tiles.some(({ item }) => item) ? game.world.inventory(game.player ?? 0)?.counts : undefined;
      for (const { skill, tile, wait, item, stock } of tiles) {
        const { cooldown = 0, cooldownLeft = 0, refusal, rank } = infoOf(skill) ?? {};
        setShare(tile, "--cooling", cooldownLeft / cooldown);
        setText(wait, cooldownLeft > 0 ? seconds(cooldownLeft).toFixed(1) : "");
        if (item) setText(stock, String(Object.hasOwn(counts ?? {}, item) ? counts?.[item] : 0));
        tile.classList.toggle("unaffordable", refusal === "resource" || refusal === "noItem" || rank === 0);
        tile.classList.toggle("active", skill !== undefined && acting === skill);
      }
    },
    () => [isTouch(scope), watched?.()],
  );
  return bar;
}

/**
 * Leaves out the empty slots that a finger would cast from, and adds what a keyboard does with no tile. Jumping comes second, beside the thumb.
 * @param {import("./scope.js").Scope} scope
 * @param {Place[]} places
 * @returns {Place[]}
 */
function forThumbs({ game, skills }, places) {
  const bound = Object.values(game.controls.bindings);
  const filled = places.filter(({ skill, binding }) => skill || !binding);
  const [jump, attack] = ["jump", "attack"].map((key) => {
    const skill = skills.find((info) => info.key === key)?.skill;
    const isLacking = skill && filled.every((place) => place.skill !== skill);
    return isLacking && bound.some((it) => it && "key" in it && it.key === key)
      ? [{ skill, binding: { key }, cap: () => element("span") }]
      : [];
  });
  return [...filled.slice(0, 1), ...jump, ...filled.slice(1), ...attack];
}
