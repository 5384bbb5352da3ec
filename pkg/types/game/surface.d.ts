export type SurfaceListeners = {
    onResize: (width: number, height: number, pixelRatio: number) => void;
    onLost: () => void;
    onRestored: () => void;
};
/**
 * @typedef {object} SurfaceListeners
 * @property {(width: number, height: number, pixelRatio: number) => void} onResize
 * @property {() => void} onLost
 * @property {() => void} onRestored
 */
export declare class Surface {
    #private;
    canvas: HTMLCanvasElement;
    context: WebGL2RenderingContext;
    /**
     * A canvas keeps a dead context for ever, so each game makes its own.
     * @param {Element | ShadowRoot} container
     * @param {SurfaceListeners} listeners
     */
    constructor(container: Element | ShadowRoot, listeners: SurfaceListeners);
    /** Whether the browser draws without a GPU, where the first frames at a high quality would each take a second. */
    get isSoftware(): boolean;
    /** Takes up a change of size now, without waiting to be told of it. */
    measure(): void;
    /** Gives the canvas one pixel for each of the screen's. */
    fit(): void;
    /** Browsers allow only a few contexts, and drop the oldest, so this one is given back at once. */
    destroy(): void;
}
