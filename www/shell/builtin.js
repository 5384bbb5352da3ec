// Where the built-in files are. Each is a literal URL, which is what bundlers look for.

export const wasmUrl = () => new URL("../../pkg/runemason_bg.wasm", import.meta.url);

/** Baked overlays, by the name that the core knows each by. */
export const manifestUrls = () => ({
  "overlays/overlays.json": new URL("../assets/overlays/overlays.json", import.meta.url),
  "effects/overlays.json": new URL("../assets/effects/overlays.json", import.meta.url),
});

/** Content packs, in order of name. */
export const packUrls = () => ({
PACKS
});
