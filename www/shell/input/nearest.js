// What a button on the screen aims at when the player gives it no direction.

/** @import { ActorInfo, SkillInfo } from "../../../pkg/runemason.js" */

/** In cells. A spell reaches about as far as a phone shows. */
const [SPELL_RANGE, BLOW_RANGE] = [7, 3];

/**
 * The nearest enemy, or else the nearest neutral thing of another team, such as one that is struck to gather from it.
 * A skill that harms nobody has none, or a teleport would land the player on a monster.
 * @param {import("../world.js").World} world
 * @param {ActorInfo} player
 * @param {SkillInfo | undefined} skill
 */
export function nearestTarget(world, player, skill) {
  if (!skill || !(skill.damage.length > 0 || skill.inflicted || skill.tags.includes("attack"))) return undefined;
  const range = skill.key && !skill.tags.includes("spell") ? BLOW_RANGE : SPELL_RANGE;
  const gap = (/** @type {ActorInfo} */ { x, y, z }) => Math.hypot(x - player.x, y - player.y, z - player.z);
  const inRange = world.actors().filter((it) => it.team !== player.team && !it.dead && gap(it) <= range);
  return inRange.sort((one, other) => Number(one.neutral) - Number(other.neutral) || gap(one) - gap(other)).at(0);
}
