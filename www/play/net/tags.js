// The other players' names, over their heroes.

import { labelPlacer, placeLabel } from "../../ui/view.js";
import { element } from "../dom.js";

/** A hero is drawn between two ticks, so its tag follows with about that lag, in milliseconds. */
const LAG = 40;
/** In cells. A longer step is a teleport, which the tag does not slide after. */
const LONGEST_STEP = 2;
/** In cells. A friend is worth finding from further off than a wounded monster is. */
const RANGE = 40;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("./visit.js").Visit} visit
 * @param {HTMLElement} layer
 */
export function showTags(scope, visit, layer) {
  const { room } = visit;
  const { game } = scope;
  const holder = layer.appendChild(element("div"));
  /** @type {{ actor: number, node: HTMLElement, at: number[] }[]} */
  let tags = [];
  const draw = () => {
    const others = room.players.filter(({ actor }) => actor !== room.actor);
    tags = others.map((player) => ({
      actor: player.actor,
      node: element("bdi", "name-tag", visit.nameOf(player.seat)),
      at: [],
    }));
    holder.replaceChildren(...tags.map(({ node }) => node));
  };
  draw();
  scope.onEnd(room.on("players", draw));

  let lastFrame = 0;
  scope.eachFrame(() => {
    const now = performance.now();
    const behind = Math.exp((lastFrame - now) / LAG);
    lastFrame = now;
    const pixelOf = labelPlacer(game, RANGE);
    for (const tag of tags) {
      const hero = game.world.actor(tag.actor);
      tag.node.hidden = !hero;
      if (!hero) continue;
      tag.at = [hero.x, hero.y, hero.z + hero.height + 0.2].map((axis, index) => {
        const gap = tag.at[index] - axis;
        return Math.abs(gap) < LONGEST_STEP ? axis + gap * behind : axis;
      });
      placeLabel(tag.node, pixelOf([tag.at[0], tag.at[1], tag.at[2]]));
    }
  });
}
