export declare const wasmUrl: () => URL;
/** The checks of packs, the reader of saves and the network code. */
export declare const lateWasmUrl: () => URL;
/** Baked overlays, by the name that the core knows each by. */
export declare const manifestUrls: () => {
    "overlays/overlays.json": URL;
    "effects/overlays.json": URL;
};
/** The built-in packs, compiled, with empty shapes in place of those in `figuresUrl`. */
export declare const contentUrl: () => URL;
/** The shapes of the monsters, and of the props of the later acts. */
export declare const figuresUrl: () => URL;
