export declare const wasmUrl: () => URL;
/** Baked overlays, by the name that the core knows each by. */
export declare const manifestUrls: () => {
    "overlays/overlays.json": URL;
    "effects/overlays.json": URL;
};
/** Content packs, in order of name. */
export declare const packUrls: () => {
    "content/common.json": URL;
    "content/figures-archer.json": URL;
    "content/figures-boss.json": URL;
    "content/figures-brute.json": URL;
    "content/figures-caster.json": URL;
    "content/figures-ghoul.json": URL;
    "content/figures-humanoid.json": URL;
    "content/figures-hydra.json": URL;
    "content/figures-warden.json": URL;
    "content/furniture.json": URL;
    "content/levels.json": URL;
    "content/monsters.json": URL;
    "content/pieces-iron.json": URL;
    "content/pieces-stone.json": URL;
    "content/pieces-wood.json": URL;
    "content/pieces.json": URL;
    "content/shapes.json": URL;
    "content/sorceress-cold.json": URL;
    "content/sorceress-fire.json": URL;
    "content/sorceress-lightning.json": URL;
    "content/sorceress.json": URL;
    "content/training.json": URL;
    "content/warden.json": URL;
};
