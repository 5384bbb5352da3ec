// Where the built-in files are. Each is a literal URL, which is what bundlers look for.

export const wasmUrl = () => new URL("../../pkg/runemason_bg.wasm", import.meta.url);

/** The checks of packs, the reader of saves and the network code. */
export const lateWasmUrl = () => new URL("../../pkg/runemason_late.wasm", import.meta.url);

/** Baked overlays, by the name that the core knows each by. */
export const manifestUrls = () => ({
  "overlays/overlays.json": new URL("../assets/overlays/overlays.json", import.meta.url),
  "effects/overlays.json": new URL("../assets/effects/overlays.json", import.meta.url),
});

/** The built-in packs, compiled, with empty shapes in place of those in `figuresUrl`. */
export const contentUrl = () => new URL("../../pkg/content/first.json", import.meta.url);

/** The shapes of the monsters, and of the props of the later acts. */
export const figuresUrl = () => new URL("../../pkg/content/figures.json", import.meta.url);
