// Opens and shuts the door, hatch or gate nearest to the hero, in Build mode and out of it.

import { element, setText } from "../dom.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} layer
 */
export function showDoors(scope, layer) {
  const { game, words, caps } = scope;
  const verb = element("span");
  const prompt = layer.appendChild(element("p", "door-prompt plate", verb, caps.actionCap("door")));
  /** @type {ReturnType<typeof nearest>} */
  let near;
  const use = () => {
    near = nearest(scope);
    if (near) game.world.send({ type: "door", piece: near.door.id, actor: near.hero.id });
  };
  scope.onPress("door", use, { when: () => Boolean(nearest(scope)) });
  scope.eachTick(() => (near = nearest(scope)));
  scope.eachFrame(() => {
    prompt.hidden = !near;
    if (!near) return;
    const [x, y] = game.project([near.hero.x, near.hero.y, near.hero.z + 1]);
    setText(verb, words.t(near.door.open ? "door.shut" : "door.open"));
    prompt.style.translate = `${x}px ${y}px`;
  });
}

/** @param {import("../scope.js").Scope} scope */
function nearest({ hero, game: { world } }) {
  if (!hero) return undefined;
  for (const id of piecesInReach(world, hero)) {
    const door = world.piece(id);
    if (door?.open !== undefined) return { door, hero };
  }
  return undefined;
}

/**
 * The ids of the pieces near an actor's chest, nearest first.
 * @param {import("../../shell/index.js").World} world
 * @param {import("../../shell/index.js").ActorInfo} actor
 */
function piecesInReach(world, { x, y, z }) {
  return new Set([0.4, 0.7, 1, 1.3].flatMap((radius) => world.piecesInRange({ center: [x, y, z + 0.5], radius })));
}
