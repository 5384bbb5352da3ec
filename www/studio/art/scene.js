// Art in the real engine: a shape at rest or at any moment of an animation, an overlay on a hero, and a map.

import { withoutBrain } from "../clips/scene.js";
import { withMember } from "../draft/json.js";
import { PROP } from "../draft/stage.js";
import { actorsOf, withAnimation } from "./roles.js";

/** @import { Game } from "../../shell/index.js" */
/** @import { Content } from "../draft/content.js" */
/** @import { Scene } from "../preview.js" */

/** The name of a skill, its clip and that clip's animation, which show one of a file's animations in a loop. */
const POSE = `${PROP}pose`;
const MANNEQUIN = `${PROP}mannequin`;
/** An animation is held at one of this many moments. */
export const MOMENTS = 100;
const TICKS_PER_SECOND = 25;
/** Long enough for a change of animation to have faded. */
const FADE_TICKS = 6;
/** Toward the viewer, and a little to the right, so that a swing is seen. */
const FACING = /** @type {[number, number]} */ ([1, 0.2]);
export const MIDDLE = /** @type {[number, number]} */ ([0.5, 0.5]);

/**
 * @param {Content} content
 * @param {string} shape
 * @param {{ animation?: { name: string, seconds: number }, heldAt?: () => number, gap?: number }} how Without `heldAt`
 *   the animation plays at its own speed. With a `gap`, a hero stands that many cells to its left, for scale.
 * @returns {Scene}
 */
export function shapeScene(content, shape, { animation, heldAt, gap }) {
  const def = content.find("shapes", shape);
  // An actor of its own brings what it wears.
  const [actor = MANNEQUIN] = actorsOf(content, shape);
  const frames = heldAt
    ? MOMENTS
    : Math.max(1, Math.min(60_000, Math.round((animation?.seconds ?? 0) * TICKS_PER_SECOND)));
  return {
    isPlain: true,
    props({ pack }) {
      const actors = withMember(pack.actors, MANNEQUIN, { shape, life: 1 });
      const cast = actor === MANNEQUIN ? { ...pack, actors } : withoutBrain(content, pack, actor);
      if (!animation) return { pack: cast };
      return {
        pack: {
          ...cast,
          shapes: withMember(pack.shapes, shape, { ...withAnimation(def, POSE, animation.name), preload: true }),
          clips: withMember(pack.clips, POSE, { frames, animation: POSE, loop: true }),
          skills: withMember(pack.skills, POSE, { clip: POSE, learnedBy: [actor] }),
        },
      };
    },
    set(game) {
      const { world } = game;
      const id = world.spawn({ actor, at: MIDDLE, facing: FACING });
      const hero = gap && world.heroes().find((it) => it.actor !== actor)?.actor;
      if (hero)
        world.spawn({
          actor: hero,
          at: [MIDDLE[0] - gap * Math.SQRT1_2, MIDDLE[1] + gap * Math.SQRT1_2],
          facing: FACING,
        });
      for (const { overlay } of def.attach ?? [])
        if (overlay) world.send({ type: "playOverlay", overlay, actor: id, loop: true });
      if (animation) world.send({ type: "cast", actor: id, skill: POSE });
      world.step();
      game.render();
      world.step(FADE_TICKS);
      if (heldAt) goTo(game, heldAt());
    },
    run: heldAt || !animation ? undefined : () => {},
  };
}

/** @param {Game} game */
function poseOf({ world }) {
  return world.actors().find(({ action }) => action?.skill === POSE)?.action;
}

/**
 * Steps a held animation round to a moment, which is much quicker than starting the game again.
 * @param {Game} game
 * @param {number} moment From 0 to one less than `MOMENTS`.
 */
export function goTo(game, moment) {
  const ahead = moment - (poseOf(game)?.frame ?? moment);
  // Going back counts as a change of animation, whose fade must be over.
  if (ahead !== 0) game.step(ahead > 0 ? ahead : ahead + 2 * MOMENTS);
}

/**
 * The moment that an animation has come to as it plays.
 * @param {Game} game
 * @param {number} seconds
 */
export function momentOf(game, seconds) {
  const frames = Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
  return Math.min(MOMENTS - 1, Math.round((MOMENTS * (poseOf(game)?.frame ?? 0)) / frames));
}

/**
 * @param {Content} content
 * @param {string} overlay
 * @param {boolean} isRunning
 * @returns {Scene}
 */
export function wornScene(content, overlay, isRunning) {
  return {
    isPlain: true,
    set({ world }) {
      const actor = world.heroes()[0]?.actor ?? content.names("actors")[0] ?? "dummy";
      world.send({
        type: "playOverlay",
        overlay,
        actor: world.spawn({ actor, at: MIDDLE, facing: FACING }),
        loop: true,
      });
      world.step(2);
    },
    run: isRunning ? () => {} : undefined,
  };
}

/**
 * @param {string} level
 * @param {boolean} isWalking Whether the default hero is there, with the player at the controls.
 * @returns {Scene}
 */
export function mapScene(level, isWalking) {
  return {
    level,
    set(game) {
      const [hero] = isWalking ? game.world.heroes() : [];
      const start = game.world.level.markers.find(({ type = "" }) => type.trim().toLowerCase() === "start");
      const at = /** @type {[number, number]} */ (
        [0, 1].map((axis) => (start ? start.at[axis] + (start.size?.[axis] ?? 0) / 2 : 0.5))
      );
      if (hero) game.player = game.world.spawn({ actor: hero.actor, at });
      game.world.step();
    },
    run: isWalking ? () => {} : undefined,
  };
}
