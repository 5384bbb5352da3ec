// By day, shows the ways that the night's monsters will take to the runestone.

import { settings } from "../settings.js";

/** Those that go through a wall sooner than round it. The first that the wave may have is shown. */
const WALL_BREAKERS = ["rimehulk", "brute"];

/** @param {import("../scope.js").Scope} scope */
export function showRoutes(scope) {
  const { game } = scope;
  let shown = "";
  const update = () => {
    const queries = settings.routes ? routeQueries(scope) : [];
    const wanted = JSON.stringify(queries);
    if (wanted !== shown) game.showRoutes(queries);
    shown = wanted;
  };
  scope.eachTick(update, () => settings.routes);
}

/** @param {import("../scope.js").Scope} scope */
function routeQueries({ game, mode }) {
  const runestone = game.world.actor(mode?.runestone ?? 0);
  if (mode?.kind !== "siege" || mode.phase !== "day" || !runestone) return [];
  const { raiders, gates } = mode;
  // Where a wall-breaker goes the same way, the game draws no second line of arrows.
  const kinds = new Set([raiders[0], WALL_BREAKERS.find((kind) => raiders.includes(kind))]);
  const to = /** @type {const} */ ([runestone.x, runestone.y, runestone.z]);
  return [...kinds].flatMap((actor) => (actor ? gates.map((from) => ({ actor, from, to })) : []));
}
