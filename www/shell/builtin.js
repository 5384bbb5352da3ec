// Where the built-in files are. Each is a literal URL, which is what bundlers look for.

export const wasmUrl = () => new URL("../../pkg/runemason_bg.wasm", import.meta.url);

/** Baked overlays, by the name that the core knows each by. */
export const manifestUrls = () => ({
  "overlays/overlays.json": new URL("../assets/overlays/overlays.json", import.meta.url),
  "effects/overlays.json": new URL("../assets/effects/overlays.json", import.meta.url),
});

/**
 * Content packs, in order of name. Without `no-inline`, Vite makes those under 4 kB into `data:` URLs, which a strict
 * content security policy refuses to fetch.
 */
export const packUrls = () => ({
  "content/camps.json": new URL("../assets/content/camps.json?no-inline", import.meta.url),
  "content/common.json": new URL("../assets/content/common.json?no-inline", import.meta.url),
  "content/defences.json": new URL("../assets/content/defences.json?no-inline", import.meta.url),
  "content/figures-archer.json": new URL("../assets/content/figures-archer.json", import.meta.url),
  "content/figures-boss.json": new URL("../assets/content/figures-boss.json", import.meta.url),
  "content/figures-brute.json": new URL("../assets/content/figures-brute.json", import.meta.url),
  "content/figures-caster.json": new URL("../assets/content/figures-caster.json", import.meta.url),
  "content/figures-defences.json": new URL("../assets/content/figures-defences.json?no-inline", import.meta.url),
  "content/figures-desert.json": new URL("../assets/content/figures-desert.json", import.meta.url),
  "content/figures-gear.json": new URL("../assets/content/figures-gear.json?no-inline", import.meta.url),
  "content/figures-ghoul.json": new URL("../assets/content/figures-ghoul.json", import.meta.url),
  "content/figures-hell.json": new URL("../assets/content/figures-hell.json", import.meta.url),
  "content/figures-humanoid.json": new URL("../assets/content/figures-humanoid.json", import.meta.url),
  "content/figures-hydra.json": new URL("../assets/content/figures-hydra.json", import.meta.url),
  "content/figures-jungle.json": new URL("../assets/content/figures-jungle.json", import.meta.url),
  "content/figures-landmarks.json": new URL("../assets/content/figures-landmarks.json", import.meta.url),
  "content/figures-moor.json": new URL("../assets/content/figures-moor.json", import.meta.url),
  "content/figures-outings.json": new URL("../assets/content/figures-outings.json?no-inline", import.meta.url),
  "content/figures-snow.json": new URL("../assets/content/figures-snow.json", import.meta.url),
  "content/figures-warden.json": new URL("../assets/content/figures-warden.json", import.meta.url),
  "content/furniture.json": new URL("../assets/content/furniture.json", import.meta.url),
  "content/home.json": new URL("../assets/content/home.json?no-inline", import.meta.url),
  "content/items.json": new URL("../assets/content/items.json?no-inline", import.meta.url),
  "content/landmarks.json": new URL("../assets/content/landmarks.json?no-inline", import.meta.url),
  "content/levels-desert.json": new URL("../assets/content/levels-desert.json", import.meta.url),
  "content/levels-hell.json": new URL("../assets/content/levels-hell.json", import.meta.url),
  "content/levels-jungle.json": new URL("../assets/content/levels-jungle.json", import.meta.url),
  "content/levels-moor.json": new URL("../assets/content/levels-moor.json", import.meta.url),
  "content/levels-snow.json": new URL("../assets/content/levels-snow.json", import.meta.url),
  "content/levels.json": new URL("../assets/content/levels.json?no-inline", import.meta.url),
  "content/locks.json": new URL("../assets/content/locks.json?no-inline", import.meta.url),
  "content/loot-affixes.json": new URL("../assets/content/loot-affixes.json?no-inline", import.meta.url),
  "content/loot-gear.json": new URL("../assets/content/loot-gear.json?no-inline", import.meta.url),
  "content/loot-supplies.json": new URL("../assets/content/loot-supplies.json?no-inline", import.meta.url),
  "content/loot-tables.json": new URL("../assets/content/loot-tables.json?no-inline", import.meta.url),
  "content/loot-uniques.json": new URL("../assets/content/loot-uniques.json?no-inline", import.meta.url),
  "content/modes.json": new URL("../assets/content/modes.json", import.meta.url),
  "content/monsters-desert.json": new URL("../assets/content/monsters-desert.json", import.meta.url),
  "content/monsters-hell.json": new URL("../assets/content/monsters-hell.json", import.meta.url),
  "content/monsters-jungle.json": new URL("../assets/content/monsters-jungle.json", import.meta.url),
  "content/monsters-moor.json": new URL("../assets/content/monsters-moor.json?no-inline", import.meta.url),
  "content/monsters-sapper.json": new URL("../assets/content/monsters-sapper.json?no-inline", import.meta.url),
  "content/monsters-snow.json": new URL("../assets/content/monsters-snow.json", import.meta.url),
  "content/monsters.json": new URL("../assets/content/monsters.json", import.meta.url),
  "content/outings.json": new URL("../assets/content/outings.json?no-inline", import.meta.url),
  "content/pieces-iron.json": new URL("../assets/content/pieces-iron.json", import.meta.url),
  "content/pieces-stone.json": new URL("../assets/content/pieces-stone.json", import.meta.url),
  "content/pieces-wood.json": new URL("../assets/content/pieces-wood.json", import.meta.url),
  "content/pieces.json": new URL("../assets/content/pieces.json", import.meta.url),
  "content/recipes.json": new URL("../assets/content/recipes.json?no-inline", import.meta.url),
  "content/shapes.json": new URL("../assets/content/shapes.json", import.meta.url),
  "content/sorceress-cold.json": new URL("../assets/content/sorceress-cold.json", import.meta.url),
  "content/sorceress-fire.json": new URL("../assets/content/sorceress-fire.json", import.meta.url),
  "content/sorceress-lightning.json": new URL("../assets/content/sorceress-lightning.json", import.meta.url),
  "content/sorceress.json": new URL("../assets/content/sorceress.json?no-inline", import.meta.url),
  "content/training.json": new URL("../assets/content/training.json?no-inline", import.meta.url),
  "content/warden.json": new URL("../assets/content/warden.json", import.meta.url),
});
