export declare const wasmUrl: () => URL;
/** Baked overlays, by the name that the core knows each by. */
export declare const manifestUrls: () => {
    "overlays/overlays.json": URL;
    "effects/overlays.json": URL;
};
/**
 * Content packs, in order of name. Without `no-inline`, Vite makes those under 4 kB into `data:` URLs, which a strict
 * content security policy refuses to fetch.
 */
export declare const packUrls: () => {
    "content/common.json": URL;
    "content/figures-archer.json": URL;
    "content/figures-boss.json": URL;
    "content/figures-brute.json": URL;
    "content/figures-caster.json": URL;
    "content/figures-desert.json": URL;
    "content/figures-ghoul.json": URL;
    "content/figures-hell.json": URL;
    "content/figures-humanoid.json": URL;
    "content/figures-hydra.json": URL;
    "content/figures-jungle.json": URL;
    "content/figures-landmarks.json": URL;
    "content/figures-moor.json": URL;
    "content/figures-snow.json": URL;
    "content/figures-warden.json": URL;
    "content/furniture.json": URL;
    "content/items.json": URL;
    "content/landmarks.json": URL;
    "content/levels-desert.json": URL;
    "content/levels-hell.json": URL;
    "content/levels-jungle.json": URL;
    "content/levels-moor.json": URL;
    "content/levels-snow.json": URL;
    "content/levels.json": URL;
    "content/modes.json": URL;
    "content/monsters-desert.json": URL;
    "content/monsters-hell.json": URL;
    "content/monsters-jungle.json": URL;
    "content/monsters-moor.json": URL;
    "content/monsters-snow.json": URL;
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
