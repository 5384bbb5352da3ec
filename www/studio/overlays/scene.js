// An overlay on a hero: playing, or held at one frame.

import { withValues } from "./atlas.js";

/** @import { Game } from "../../shell/index.js" */

const TICKS_PER_SECOND = 25;
const TURNING_TICKS = 8;
const WALKING_PACE = 0.46;
const RADIANS_PER_TICK = 0.035;

/**
 * @param {import("../studio.js").Studio} studio
 * @param {{ name: string, wearer: string, frame: number | null, angle: number, isWalking: boolean }} pose
 *   Without a `frame` it plays. `angle` is the wearer's heading on the ground, in radians.
 * @returns {import("../preview.js").Scene}
 */
export function overlayScene(studio, { name, wearer, frame, angle, isWalking }) {
  const { animRate } = studio.find("overlays", name);
  // At other rates some frames never show, and so could not be scrubbed to.
  const showsAll = frame === null || (animRate > 0 && animRate <= TICKS_PER_SECOND);
  const atlas = withValues(studio, name, { animRate: showsAll ? animRate : TICKS_PER_SECOND, oneOf: [] });
  /** @type {(game: Game, heading: number, pace: number) => void} */
  const walk = ({ world, player }, heading, pace) =>
    world.send({
      type: "move",
      actor: Number(player),
      direction: [pace * Math.cos(heading), pace * Math.sin(heading)],
    });
  return {
    props: () => ({ atlas }),
    player: wearer,
    set(game) {
      walk(game, angle, WALKING_PACE);
      game.step(TURNING_TICKS);
      if (frame !== null || !isWalking) walk(game, angle, 0);
      game.world.send({ type: "playOverlay", overlay: name, actor: Number(game.player), loop: true });
      game.step();
      const last = Math.min(frame ?? 0, atlas.manifest.overlays[name].frames - 1);
      while ((wornBy(game, name)?.frame ?? last) < last) game.step();
    },
    run:
      frame === null
        ? (game) => isWalking && walk(game, angle + game.world.tick * RADIANS_PER_TICK, WALKING_PACE)
        : undefined,
  };
}

/**
 * @param {Game} game
 * @param {string} name
 */
export function wornBy(game, name) {
  return game.world.overlays().find(({ overlayName }) => overlayName === name);
}
