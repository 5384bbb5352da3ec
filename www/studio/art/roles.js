// Which of a file's animations plays each of ours, where its blow lands, and which of its nodes are shown.

import { hitSpan } from "../clips/scripts.js";
import { clipsOf } from "../clips/skills.js";
import { skillsOf } from "../draft/dependencies.js";
import { member, withMember } from "../draft/json.js";

/** @import { FileContents } from "../../shell/bake.js" */
/** @import { Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/**
 * @typedef {object} Role One of our animations.
 * @property {string} name
 * @property {"movement" | "skill" | "stand-in"} group
 * @property {boolean} isSet Whether the pack chooses for it.
 * @property {string} [via] The role that stands in for it, if the file has nothing of its own.
 * @property {string} [theirs] The file's animation that shows.
 * @property {Act} [act]
 * @property {number} [blow] The share of the way through `theirs` that is shown on the hit frame, if it is set.
 */

/** @typedef {{ actor: string, skill: string, clip: string, hitFrame?: number }} Act A clip that plays a role. */

const MOVEMENT = "idle walk run jump dashJump fall ladder wall mantle hurt stagger dead".split(" ");
const STAND_INS = ["attack", "cast"];
/** The most that `hide` or `show` may list. */
const MAX_LIST = 64;

/**
 * @param {Content} content
 * @param {string} shape
 */
export function actorsOf(content, shape) {
  return content.names("actors").filter((actor) => content.find("actors", actor).shape === shape);
}

/**
 * Those of movement, then those of the clips of every actor with the shape, then the two that stand in for clips.
 * @param {Content} content
 * @param {string} shape
 * @param {FileContents} contents
 * @returns {Role[]}
 */
export function rolesOf(content, shape, { animations, mapped }) {
  const def = content.find("shapes", shape);
  const given = (def.model ?? def.sprite).animations ?? {};
  const theirsOf = (/** @type {string} */ name) =>
    animations.find((it) => it.name === member(given, name))?.name ?? member(mapped, name);
  /** @type {Map<string, { act: Act, standIns: string[] }>} */
  const played = new Map();
  for (const act of actsOf(content, shape)) {
    const { tags = [] } = content.find("skills", act.skill);
    const isSpell = tags.includes("spell");
    const isAttack = act.hitFrame !== undefined && (isSpell || !tags.includes("evade"));
    const standIns = [...(isSpell ? ["cast"] : []), ...(isAttack ? ["attack"] : [])];
    const name = content.find("clips", act.clip).animation ?? standIns[0];
    if (name && played.get(name)?.act.hitFrame === undefined) played.set(name, { act, standIns });
  }
  const clips = [...played.keys()].filter((name) => !STAND_INS.includes(name));
  return [...new Set([...MOVEMENT, ...clips, ...Object.keys(given), ...STAND_INS])].map((name) => {
    const { act, standIns = [] } = played.get(name) ?? {};
    const via = theirsOf(name) === undefined ? standIns.find((it) => theirsOf(it) !== undefined) : undefined;
    return {
      name,
      group: MOVEMENT.includes(name) ? "movement" : STAND_INS.includes(name) && !act ? "stand-in" : "skill",
      isSet: member(given, name) !== undefined,
      via,
      theirs: theirsOf(via ?? name),
      act,
      blow: member(def.blows, via ?? name),
    };
  });
}

/**
 * @param {Content} content
 * @param {string} shape
 * @returns {Act[]}
 */
function actsOf(content, shape) {
  return actorsOf(content, shape).flatMap((actor) =>
    skillsOf(content, actor).flatMap((skill) =>
      clipsOf(content, actor, skill).map((clip) => ({
        actor,
        skill,
        clip,
        hitFrame: hitSpan(content.find("clips", clip))?.[0],
      })),
    ),
  );
}

/**
 * The share of the way through an animation that a clip shows on a frame, where no blow is set.
 * @param {Json} clip
 * @param {number} frame
 */
export function evenShare({ frames, renderFrames: pictures = frames, splits = [] }, frame) {
  let left = frame;
  for (const { start, end, length } of splits) {
    if (left < length) return (start + (left * (end - start)) / length) / pictures;
    left -= length;
  }
  return frame / frames;
}

/**
 * A blow is a moment of one animation, so it goes when that does.
 * @param {Json} shape
 * @param {string} role
 * @param {string} [theirs] Without it, the usual one is found.
 * @param {number} [blow]
 */
export function withAnimation(shape, role, theirs, blow) {
  const field = shape.model ? "model" : "sprite";
  const animations = orNothing(withMember(shape[field].animations, role, theirs));
  const def = { ...shape, [field]: withMember(shape[field], "animations", animations) };
  return withMember(def, "blows", orNothing(withMember(shape.blows, role, blow)));
}

/**
 * A shape that shows just these of its nodes' meshes, with names in place of any wildcards.
 * @param {Json} shape
 * @param {FileContents["nodes"]} nodes
 * @param {Set<string>} wanted
 */
export function withShown(shape, nodes, wanted) {
  const meshes = nodes.filter(({ name, hasMesh }) => hasMesh && name !== "");
  /** @type {(node: FileContents["nodes"][0], isShown: boolean) => boolean} Whether a mesh that carries it is so. */
  const isUnder = ({ parent }, isShown) => {
    for (let at = parent; at !== undefined; at = nodes[at].parent)
      if (nodes[at].hasMesh && nodes[at].name !== "" && wanted.has(nodes[at].name) === isShown) return true;
    return false;
  };
  const namesOf = (/** @type {typeof meshes} */ some) => orNothing([...new Set(some.map(({ name }) => name))]);
  const [shown, hidden] = [true, false].map((is) => meshes.filter(({ name }) => wanted.has(name) === is));
  const [hide, show] =
    hidden.length <= MAX_LIST
      ? [hidden, shown.filter((node) => isUnder(node, false))]
      : [hidden.filter((node) => isUnder(node, true)), shown];
  return { ...shape, model: withMember(withMember(shape.model, "hide", namesOf(hide)), "show", namesOf(show)) };
}

/**
 * @template {object} T
 * @param {T} members
 */
function orNothing(members) {
  return Object.keys(members).length > 0 ? members : undefined;
}
