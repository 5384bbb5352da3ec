import type { World } from "../index.js";
import type { SoundName } from "./recipes.js";
export type Air = {
    hz: number;
    strength: number;
    day?: SoundName;
    night?: SoundName;
};
/**
 * One gust, and perhaps one call. Repeat it every second or two.
 * @param {World["level"]} level
 * @param {"day" | "night"} time
 */
export declare function breathe({ indoors, act }: World["level"], time: "day" | "night"): {
    hz: number;
    strength: number;
    call: {
        name: "back" | "bird" | "block" | "boss" | "broken" | "castCold" | "castFire" | "castLightning" | "castMagic" | "charged" | "chat" | "chitter" | "click" | "collapse" | "cricket" | "dawn" | "death" | "dismantle" | "dodge" | "door" | "drip" | "dusk" | "explosion" | "fallen" | "flame" | "gathered" | "hammer" | "hit" | "hitCold" | "hitFire" | "hitLightning" | "hitVenom" | "hurt" | "iron" | "jump" | "land" | "learned" | "levelUp" | "lost" | "meteor" | "night" | "nova" | "pack" | "parry" | "ping" | "refused" | "roar" | "rumble" | "runestone" | "shatter" | "shoot" | "smash" | "spit" | "step" | "stomp" | "stone" | "summon" | "swing" | "teleport" | "thunder" | "warning" | "won" | "wood";
        placing: {
            pan: number;
            loudness: number;
        };
    } | undefined;
};
