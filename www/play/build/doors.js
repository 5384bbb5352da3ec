// Opens and shuts the door, hatch or gate nearest to the hero, in Build mode and out of it.

import { element, setText } from "../dom.js";
import { actionCap } from "../input/caps.js";
import { t } from "../text/text.js";

/** In cells from the hero's chest, nearest first. */
const DISTANCES = [0.4, 0.7, 1, 1.3];
const CHEST = 0.5;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 */
export function showDoors(scope, layer) {
  const { game } = scope;
  const verb = element("span");
  const prompt = layer.appendChild(element("p", "door-prompt plate", verb, actionCap("door")));
  /** @type {ReturnType<typeof nearest>} */
  let near;
  scope.onPress("door", () => {
    near = nearest(scope);
    if (near) game.world.send({ type: "door", piece: near.door.id, actor: near.hero.id });
  });
  scope.eachTick(() => (near = nearest(scope)));
  scope.eachFrame(() => {
    prompt.hidden = !near;
    if (!near) return;
    const [x, y] = game.project([near.hero.x, near.hero.y, near.hero.z + 1]);
    setText(verb, t(near.door.open ? "door.shut" : "door.open"));
    prompt.style.translate = `${x}px ${y}px`;
  });
}

/** @param {import("../scope.js").Scope} scope */
function nearest({ hero, game: { world } }) {
  if (!hero) return undefined;
  for (const radius of DISTANCES) {
    const near = world.piecesInRange({ center: [hero.x, hero.y, hero.z + CHEST], radius });
    const door = near.map((id) => world.piece(id)).find((piece) => piece?.open !== undefined);
    if (door) return { door, hero };
  }
  return undefined;
}
