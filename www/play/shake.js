// Shakes the picture for heavy blows, collapses and bosses. The camera itself stays, so nothing that it decides changes.

import { settings } from "./settings.js";

/** The strongest shake's reach, as a share of the window's shorter side, and its length in milliseconds. */
const [REACH, DURATION] = [0.014, 420];
/** Each swing's end, before it dies away. */
const SWINGS = [
  [0.4, 1],
  [-0.8, -0.7],
  [0.9, 0.3],
  [-0.5, 0.8],
  [0.3, -0.9],
  [0, 0],
];
/** In cells: what happens further from the hero is not felt. */
const RANGE = 10;
/** The share of its life that the hero must lose, or an enemy to the hero's own blow, for one to be heavy. */
const [HEAVY_TAKEN, HEAVY_DEALT] = [0.08, 0.6];
/** In cells: a body this tall falls heavily. */
const GIANT = 1.3;
/** Ticks from a collapse to its landing. */
const FALL_TICKS = 10;

/** @param {import("./scope.js").Scope} scope */
export function shakeOnImpacts(scope) {
  const { game } = scope;
  const { world } = game;
  /** @type {{ animation: Animation, strength: number } | undefined} */
  let latest;
  /** @type {{ tick: number, strength: number } | undefined} */
  let landing;

  /** @param {number} strength From 0 to 1. */
  const shake = (strength) => {
    const isOutdone = latest?.animation.playState === "running" && latest.strength >= strength;
    if (settings.calmMotion || strength < 0.1 || isOutdone) return;
    const reach = Math.min(1, strength) * REACH * Math.min(innerWidth, innerHeight);
    const translate = SWINGS.map((swing, index) =>
      swing.map((share) => `${share * reach * (1 - index / SWINGS.length)}px`).join(" "),
    );
    latest?.animation.cancel();
    latest = { animation: game.canvas.animate({ translate }, DURATION * (0.35 + 0.65 * strength)), strength };
  };
  /** @param {{ x: number, y: number } | undefined} place */
  const nearness = (place) => {
    const { hero } = scope;
    return place && hero ? Math.max(0, 1 - Math.hypot(place.x - hero.x, place.y - hero.y) / RANGE) : 0;
  };

  scope.on("hit", ({ actor, target, damage }) => {
    if (actor !== game.player && target !== game.player) return;
    const struck = world.actor(target);
    if (!struck) return;
    const share = damage / struck.maxHp;
    if (target === game.player) shake(share >= HEAVY_TAKEN ? Math.min(0.8, 0.25 + share * 1.5) : 0);
    else if (share >= HEAVY_DEALT) shake(0.22 * nearness(struck));
  });
  scope.on("died", ({ actor }) => {
    const fallen = world.actor(actor);
    if (actor === game.player) shake(0.9);
    else if (fallen && fallen.height >= GIANT) shake(0.7 * nearness(fallen));
  });
  scope.on("bossAppeared", () => shake(1));
  scope.on("crushed", ({ actor }) => shake(0.8 * nearness(world.actor(actor))));
  scope.on("collapsed", ({ pieces, tick }) => {
    landing = { tick: tick + FALL_TICKS, strength: Math.min(0.8, 0.2 + pieces.length * 0.04) };
  });
  scope.eachFrame(() => {
    if (!landing || world.tick < landing.tick) return;
    shake(landing.strength);
    landing = undefined;
  });
  scope.onEnd(() => latest?.animation.cancel());
}
