import type { World, WorldEvent } from "../index.js";
import type { SoundName } from "./recipes.js";
/**
 * @param {WorldEvent} event One whose actor is the player.
 * @param {World} world
 * @returns {SoundName | undefined}
 */
export declare function ownSound(event: WorldEvent, world: World): SoundName | undefined;
