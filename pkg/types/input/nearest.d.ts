import type { ActorInfo, SkillInfo } from "../../../pkg/runemason.js";
/**
 * The nearest enemy, or else the nearest neutral thing of another team, such as one that is struck to gather from it.
 * A skill that harms nobody has none, or a teleport would land the player on a monster.
 * @param {import("../world.js").World} world
 * @param {ActorInfo} player
 * @param {SkillInfo | undefined} skill
 */
export declare function nearestTarget(world: import("../world.js").World, player: ActorInfo, skill: SkillInfo | undefined): ActorInfo | undefined;
