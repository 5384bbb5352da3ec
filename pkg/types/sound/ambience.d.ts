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
        name: "ambush" | "back" | "bedClaimed" | "bird" | "block" | "boltShot" | "boss" | "bossDeath" | "broken" | "campCleared" | "castCold" | "castFire" | "castLightning" | "castMagic" | "charged" | "chat" | "chestOpened" | "chitter" | "click" | "collapse" | "craftStarted" | "crafted" | "cricket" | "crushed" | "dawn" | "death" | "dismantle" | "dodge" | "door" | "doorLocked" | "doorUnlocked" | "drip" | "dropCommon" | "dropMagic" | "dropRare" | "dropUnique" | "dusk" | "equipArmour" | "equipJewel" | "equipWeapon" | "explosion" | "fallen" | "fireBurst" | "flame" | "frostPulse" | "gathered" | "goalBegun" | "goalDone" | "gulp" | "hammer" | "hit" | "hitCold" | "hitFire" | "hitLightning" | "hitVenom" | "hurt" | "iron" | "jump" | "land" | "learned" | "levelUp" | "lost" | "mendPulse" | "meteor" | "night" | "nova" | "pack" | "parry" | "pickUpMagic" | "pickUpRare" | "pickUpUnique" | "ping" | "planBuilt" | "planned" | "refused" | "roar" | "rumble" | "runestone" | "salvaged" | "sapperCall" | "shatter" | "shoot" | "shrineUsed" | "smash" | "sparkArc" | "spikeStab" | "spit" | "springThrow" | "step" | "stomp" | "stone" | "stoneThrown" | "stow" | "summon" | "swing" | "teleport" | "thunder" | "travelled" | "undermined" | "unlearned" | "warning" | "won" | "wood";
        placing: {
            pan: number;
            loudness: number;
        };
    } | undefined;
};
