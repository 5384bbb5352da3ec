import type { Layer } from "./synth.js";
export type Recipe = {
    layers: Layer[];
    /**
     * More layers, which are the louder for a greater `weight`.
     */
    heavy?: Layer[];
    /**
     * The least seconds between two of it.
     */
    gap?: number;
    /**
     * It keeps its pitch. Others vary a little each time.
     */
    tuned?: boolean;
    /**
     * It follows the ambience's volume.
     */
    ambient?: boolean;
};
/** @import { Layer } from "./synth.js" */
/**
 * @typedef {object} Recipe
 * @property {Layer[]} layers
 * @property {Layer[]} [heavy] More layers, which are the louder for a greater `weight`.
 * @property {number} [gap] The least seconds between two of it.
 * @property {boolean} [tuned] It keeps its pitch. Others vary a little each time.
 * @property {boolean} [ambient] It follows the ambience's volume.
 */
/** @satisfies {Record<string, Recipe>} */
declare const recipes: {
    wood: {
        layers: Layer[];
        heavy: Layer[];
    };
    stone: {
        layers: Layer[];
        heavy: Layer[];
    };
    iron: {
        layers: Layer[];
        heavy: Layer[];
    };
    hammer: {
        gap: number;
        layers: Layer[];
    };
    dismantle: {
        gap: number;
        layers: Layer[];
    };
    door: {
        gap: number;
        layers: Layer[];
    };
    doorLocked: {
        gap: number;
        layers: Layer[];
    };
    doorUnlocked: {
        gap: number;
        layers: Layer[];
    };
    broken: {
        gap: number;
        layers: Layer[];
    };
    undermined: {
        gap: number;
        layers: Layer[];
    };
    collapse: {
        gap: number;
        layers: Layer[];
    };
    crushed: {
        gap: number;
        layers: Layer[];
    };
    planned: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    planBuilt: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    bedClaimed: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    boltShot: {
        gap: number;
        layers: Layer[];
    };
    spikeStab: {
        gap: number;
        layers: Layer[];
    };
    frostPulse: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    fireBurst: {
        gap: number;
        layers: Layer[];
    };
    stoneThrown: {
        gap: number;
        layers: Layer[];
    };
    springThrow: {
        gap: number;
        layers: Layer[];
    };
    sparkArc: {
        gap: number;
        layers: Layer[];
    };
    mendPulse: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    sapperCall: {
        gap: number;
        layers: Layer[];
    };
    campCleared: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    chestOpened: {
        gap: number;
        layers: Layer[];
    };
    shrineUsed: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    goalBegun: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    ambush: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    goalDone: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    travelled: {
        gap: number;
        layers: Layer[];
    };
    dropCommon: {
        gap: number;
        layers: Layer[];
    };
    dropMagic: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    dropRare: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    dropUnique: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    gathered: {
        tuned: true;
        layers: Layer[];
    };
    pickUpMagic: {
        tuned: true;
        layers: Layer[];
    };
    pickUpRare: {
        tuned: true;
        layers: Layer[];
    };
    pickUpUnique: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    equipWeapon: {
        layers: Layer[];
    };
    equipArmour: {
        layers: Layer[];
    };
    equipJewel: {
        layers: Layer[];
    };
    stow: {
        gap: number;
        layers: Layer[];
    };
    gulp: {
        gap: number;
        layers: Layer[];
    };
    salvaged: {
        gap: number;
        layers: Layer[];
    };
    craftStarted: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    crafted: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    click: {
        tuned: true;
        layers: Layer[];
    };
    back: {
        tuned: true;
        layers: Layer[];
    };
    ping: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    chat: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    refused: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    step: {
        layers: Layer[];
    };
    stomp: {
        layers: Layer[];
    };
    jump: {
        layers: Layer[];
    };
    land: {
        gap: number;
        layers: Layer[];
    };
    dodge: {
        layers: Layer[];
    };
    swing: {
        layers: Layer[];
    };
    shoot: {
        layers: Layer[];
    };
    smash: {
        gap: number;
        layers: Layer[];
    };
    block: {
        layers: Layer[];
    };
    parry: {
        tuned: true;
        layers: Layer[];
    };
    charged: {
        tuned: true;
        layers: Layer[];
    };
    warning: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    roar: {
        gap: number;
        layers: Layer[];
    };
    chitter: {
        gap: number;
        layers: Layer[];
    };
    spit: {
        layers: Layer[];
    };
    rumble: {
        gap: number;
        layers: Layer[];
    };
    castFire: {
        layers: Layer[];
    };
    castCold: {
        layers: Layer[];
    };
    castLightning: {
        layers: Layer[];
    };
    castMagic: {
        layers: Layer[];
    };
    flame: {
        gap: number;
        layers: Layer[];
    };
    teleport: {
        layers: Layer[];
    };
    summon: {
        gap: number;
        layers: Layer[];
    };
    hit: {
        layers: Layer[];
        heavy: Layer[];
    };
    hitFire: {
        gap: number;
        layers: Layer[];
        heavy: Layer[];
    };
    hitCold: {
        gap: number;
        layers: Layer[];
        heavy: Layer[];
    };
    hitLightning: {
        gap: number;
        layers: Layer[];
        heavy: Layer[];
    };
    hitVenom: {
        gap: number;
        layers: Layer[];
    };
    hurt: {
        gap: number;
        layers: Layer[];
        heavy: Layer[];
    };
    death: {
        gap: number;
        layers: Layer[];
        heavy: Layer[];
    };
    bossDeath: {
        gap: number;
        layers: Layer[];
    };
    fallen: {
        tuned: true;
        layers: Layer[];
    };
    explosion: {
        gap: number;
        layers: Layer[];
    };
    meteor: {
        gap: number;
        layers: Layer[];
    };
    shatter: {
        gap: number;
        layers: Layer[];
    };
    thunder: {
        gap: number;
        layers: Layer[];
    };
    nova: {
        gap: number;
        layers: Layer[];
    };
    runestone: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    levelUp: {
        tuned: true;
        gap: number;
        layers: Layer[];
    };
    learned: {
        tuned: true;
        layers: Layer[];
    };
    unlearned: {
        tuned: true;
        layers: Layer[];
    };
    dusk: {
        tuned: true;
        layers: Layer[];
    };
    night: {
        tuned: true;
        layers: Layer[];
    };
    pack: {
        gap: number;
        layers: Layer[];
    };
    boss: {
        tuned: true;
        layers: Layer[];
    };
    dawn: {
        tuned: true;
        layers: Layer[];
    };
    won: {
        tuned: true;
        layers: Layer[];
    };
    lost: {
        tuned: true;
        layers: Layer[];
    };
    bird: {
        ambient: true;
        layers: Layer[];
    };
    cricket: {
        ambient: true;
        layers: Layer[];
    };
    drip: {
        ambient: true;
        layers: Layer[];
    };
};
export type SoundName = keyof typeof recipes;
/** @typedef {keyof typeof recipes} SoundName */
/** @type {Record<SoundName, Recipe>} */
export declare const RECIPES: Record<SoundName, Recipe>;
/**
 * @param {string} name
 * @returns {name is SoundName}
 */
export declare function isSound(name: string): name is SoundName;
export {};
