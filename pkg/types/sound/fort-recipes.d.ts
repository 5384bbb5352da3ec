/** @satisfies {Record<string, import("./recipes.js").Recipe>} */
export declare const FORT_RECIPES: {
    wood: {
        layers: import("./synth.js").Layer[];
        heavy: import("./synth.js").Layer[];
    };
    stone: {
        layers: import("./synth.js").Layer[];
        heavy: import("./synth.js").Layer[];
    };
    iron: {
        layers: import("./synth.js").Layer[];
        heavy: import("./synth.js").Layer[];
    };
    hammer: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    dismantle: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    door: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    doorLocked: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    doorUnlocked: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    broken: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    undermined: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    collapse: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    crushed: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    planned: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    planBuilt: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    bedClaimed: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    boltShot: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    spikeStab: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    frostPulse: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    fireBurst: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    stoneThrown: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    springThrow: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    sparkArc: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    mendPulse: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    sapperCall: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    campCleared: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    chestOpened: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    shrineUsed: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    goalBegun: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    ambush: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    goalDone: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    travelled: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
};
