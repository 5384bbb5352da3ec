/** @satisfies {Record<string, import("./recipes.js").Recipe>} */
export declare const ITEM_RECIPES: {
    dropCommon: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    dropMagic: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    dropRare: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    dropUnique: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    gathered: {
        tuned: true;
        layers: import("./synth.js").Layer[];
    };
    pickUpMagic: {
        tuned: true;
        layers: import("./synth.js").Layer[];
    };
    pickUpRare: {
        tuned: true;
        layers: import("./synth.js").Layer[];
    };
    pickUpUnique: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    equipWeapon: {
        layers: import("./synth.js").Layer[];
    };
    equipArmour: {
        layers: import("./synth.js").Layer[];
    };
    equipJewel: {
        layers: import("./synth.js").Layer[];
    };
    stow: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    gulp: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    salvaged: {
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    craftStarted: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
    crafted: {
        tuned: true;
        gap: number;
        layers: import("./synth.js").Layer[];
    };
};
