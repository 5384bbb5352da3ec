// An actor and a dummy: a clip held at one frame or played over and over, and the skill tried for real.

import { withMember } from "../draft/json.js";
import { PROP } from "../draft/stage.js";

/** @import { World } from "../../shell/index.js" */
/** @import { Json } from "../draft/json.js" */
/** @import { Scene } from "../preview.js" */
/** @import { Studio } from "../studio.js" */

/** @typedef {{ actor: string, skill: string, clip?: string, distance: number }} Act `distance` is the dummy's, in cells. */

/** The name of the stand-in skill, and of its clip. */
export const REHEARSAL = `${PROP}rehearsal`;
/** The dummy stands to the right on screen, so that the actor is seen from the side. */
export const AHEAD = [Math.SQRT1_2, -Math.SQRT1_2];
const TURNING_TICKS = 6;
const REST_TICKS = 20;
/** Hit-stop may hold each frame up, but not for longer than this. */
const MOST_TICKS_A_FRAME = 300;

/**
 * The pack with a stand-in for the skill that nothing can refuse.
 * @param {Studio} studio
 * @param {Json} pack
 * @param {Act} act With a `clip`, it plays that one alone, from end to end.
 */
export function withRehearsal(studio, pack, { actor, skill, clip }) {
  const { tags, aim, castOverlay, effects, clip: first } = studio.find("skills", skill);
  const standIn = { tags, aim, castOverlay, effects, learnedBy: [actor], clip: clip === undefined ? first : REHEARSAL };
  const skills = withMember(pack.skills, REHEARSAL, standIn);
  if (clip === undefined) return { ...pack, skills };
  return {
    ...pack,
    skills,
    clips: withMember(pack.clips, REHEARSAL, { ...studio.find("clips", clip), next: [], loop: false }),
  };
}

/**
 * Turns the actor, sets the dummy before it, and gives a way to cast at that.
 * @param {World} world
 * @param {number} hero
 * @param {number} distance
 */
export function faceDummy(world, hero, distance) {
  world.send({ type: "move", actor: hero, direction: [AHEAD[0] / 20, AHEAD[1] / 20] });
  world.step(TURNING_TICKS);
  world.send({ type: "move", actor: hero, direction: [0, 0] });
  world.step();
  const { x = 0, y = 0 } = world.actor(hero) ?? {};
  const at = /** @type {[number, number]} */ ([x + AHEAD[0] * distance, y + AHEAD[1] * distance]);
  const dummy = world.spawn({ actor: "dummy", at, team: 1 });
  return {
    dummy,
    cast: (/** @type {string} */ skill) => world.send({ type: "cast", actor: hero, skill, at, target: dummy }),
  };
}

/**
 * A monster's brain would act by itself.
 * @param {import("../draft/content.js").Content} studio
 * @param {Json} pack
 * @param {string} actor
 */
export function withoutBrain(studio, pack, actor) {
  const def = studio.find("actors", actor);
  return def.brain ? { ...pack, actors: withMember(pack.actors, actor, { ...def, brain: undefined }) } : pack;
}

/**
 * @param {Studio} studio
 * @param {Act} act
 * @param {number | null} frame Without one it plays.
 * @returns {Scene}
 */
export function clipScene(studio, act, frame) {
  let busyAt = 0;
  return {
    props: ({ pack }) => ({ pack: withoutBrain(studio, withRehearsal(studio, pack, act), act.actor) }),
    player: act.actor,
    set({ world, player }) {
      faceDummy(world, Number(player), act.distance).cast(REHEARSAL);
      world.step();
      busyAt = world.tick;
      const isEarly = () => (world.actor(Number(player))?.action?.frame ?? Infinity) < (frame ?? 0);
      for (let left = (frame ?? 0) * MOST_TICKS_A_FRAME; left > 0 && isEarly(); left--) world.step();
    },
    run:
      frame === null
        ? ({ world, player }) => {
            if (world.actor(Number(player))?.action) busyAt = world.tick;
            if (world.tick > busyAt + REST_TICKS) studio.preview.replay();
          }
        : undefined,
  };
}

/**
 * The real skill, gate and all, with the player at the controls.
 * @param {Studio} studio
 * @param {Act} act
 * @returns {Scene}
 */
export function trialScene(studio, { actor, skill, distance }) {
  return {
    props: ({ pack }) => ({ pack: withoutBrain(studio, pack, actor) }),
    player: actor,
    set({ world, player, controls }) {
      controls.slots = [skill];
      faceDummy(world, Number(player), distance).cast(skill);
    },
    run() {},
  };
}
