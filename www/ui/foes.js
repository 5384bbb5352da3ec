// Whether a fight is near.

/** In cells. */
const NEAR = 9;

/** @param {import("./scope.js").Scope} scope Gives the nearest living enemy, if one is near. */
export function nearestFoe({ game, hero }) {
  if (!hero) return undefined;
  const gap = (/** @type {{ x: number, y: number }} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
  const foes = game.world.actors().filter((it) => it.team !== hero.team && !it.neutral && !it.dead && gap(it) <= NEAR);
  return foes.sort((a, b) => gap(a) - gap(b)).at(0);
}
