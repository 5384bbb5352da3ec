import type { Layer } from "./synth.js";
export type Recipe = {
    layers: Layer[];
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
export type Maker = (hz: number[], seconds: number, gain: number, more?: Partial<Layer>) => Layer;
/** @satisfies {Record<string, Recipe>} */
declare const recipes: {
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
    };
    hitFire: {
        gap: number;
        layers: Layer[];
    };
    hitCold: {
        gap: number;
        layers: Layer[];
    };
    hitLightning: {
        gap: number;
        layers: Layer[];
    };
    hitVenom: {
        gap: number;
        layers: Layer[];
    };
    hurt: {
        gap: number;
        layers: Layer[];
    };
    death: {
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
    wood: {
        layers: Layer[];
    };
    stone: {
        layers: Layer[];
    };
    iron: {
        layers: Layer[];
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
    broken: {
        gap: number;
        layers: Layer[];
    };
    collapse: {
        gap: number;
        layers: Layer[];
    };
    gathered: {
        tuned: true;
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
