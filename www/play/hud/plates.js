// Name plates over what is worth a word: elites and their modifiers, chests, shrines, and the goal.

import { labelPlacer, placeLabel } from "../../ui/view.js";
import { element } from "../dom.js";
import { aboutOf, nameOf, t } from "../text/text.js";

/** @import { ActorInfo } from "../../shell/index.js" */
/** @typedef {{ actor: ActorInfo, mood: string, title: string, line: string }} Plate */

/** In cells from the hero: how near a monster must be to have a plate, and a chest or a shrine. */
const [FOE_RANGE, PRIZE_RANGE] = [11, 4.5];
/** More than this many would hide the fight. The nearest are shown. */
const MOST_SHOWN = 5;
/** In cells over the head, clear of the life bar. */
const LIFT = 0.22;
/** Every elite has it, so it is no modifier. */
const ELITE_MARK = "elite";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 */
export function showPlates(scope, layer) {
  const holder = layer.appendChild(element("div", "name-plates"));
  /** @type {Plate[]} */
  let plates = [];
  let builtFor = "";
  scope.eachTick(() => {
    plates = nearPlates(scope);
    const wanted = JSON.stringify(plates, ["mood", "title", "line"]);
    if (wanted === builtFor) return;
    builtFor = wanted;
    holder.replaceChildren(
      ...plates.map(({ mood, title, line }) =>
        element("span", `name-plate ${mood}`, element("b", "", title), element("small", "", line)),
      ),
    );
  });
  scope.eachFrame(() => {
    if (plates.length === 0) return;
    const pixelOf = labelPlacer(scope.game);
    const labels = plates.map(({ actor }, index) => {
      const node = /** @type {HTMLElement} */ (holder.children[index]);
      const pixel = pixelOf([actor.x, actor.y, actor.z + actor.height + LIFT]);
      return { node, pixel, width: node.offsetWidth, height: node.offsetHeight };
    });
    stack(labels.flatMap(({ pixel, ...size }) => (pixel ? [{ pixel, ...size }] : [])));
    for (const { node, pixel } of labels) placeLabel(node, pixel);
  });
}

/** @param {{ pixel: number[], width: number, height: number }[]} labels Moves up each that would cover a lower one. */
function stack(labels) {
  labels.sort((a, b) => b.pixel[1] - a.pixel[1]);
  for (const [index, { pixel, width }] of labels.entries()) {
    for (const lower of labels.slice(0, index)) {
      const isInLine = Math.abs(pixel[0] - lower.pixel[0]) < (width + lower.width) / 2;
      if (isInLine) pixel[1] = Math.min(pixel[1], lower.pixel[1] - lower.height);
    }
  }
}

/** @param {import("../scope.js").Scope} scope */
function nearPlates({ game, hero, mode, words }) {
  if (!hero || !mode) return [];
  const gap = (/** @type {ActorInfo} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
  /** @type {(ids: number[], range: number, mood: string, line: (actor: ActorInfo) => string) => Plate[]} */
  const over = (ids, range, mood, line) =>
    ids
      .flatMap((id) => game.world.actor(id) ?? [])
      .filter((actor) => !actor.dead && gap(actor) <= range)
      .map((actor) => ({ actor, mood, title: nameOf("actors", actor.actor, actor.name), line: line(actor) }));
  const modifiers = (/** @type {ActorInfo} */ { statuses }) => {
    const lasting = statuses.filter(({ status, ticksLeft }) => ticksLeft === null && status !== ELITE_MARK);
    return [...new Set(lasting.map(({ status }) => words.status(status)))].join(" · ");
  };
  const { goal, elites, camps } = mode;
  const escortLine = () => t(goal?.begun ? "plate.follows" : "plate.captive");
  const all = [
    ...over(goal ? [goal.actor] : [], FOE_RANGE, "quest", goal?.kind === "escort" ? escortLine : modifiers),
    ...over(elites, FOE_RANGE, "elite", modifiers),
    ...camps.flatMap(({ guards: { length: count }, chests, shrines }) => [
      ...over(chests, PRIZE_RANGE, count ? "locked" : "prize", () =>
        t(count ? "plate.locked" : "plate.open", { count }),
      ),
      ...over(shrines, PRIZE_RANGE, "shrine", ({ actor }) => aboutOf("actors", actor) || t("plate.shrine")),
    ]),
  ];
  const nearest = all.toSorted((a, b) => gap(a.actor) - gap(b.actor)).slice(0, MOST_SHOWN);
  return all.filter((plate) => nearest.includes(plate));
}
