export declare class PointerLock {
    #private;
    /** Whether the browser refused a click's request, other than for being too soon. */
    isRefused: boolean;
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} onLost Is told when it ends unasked, as on Escape.
     * @param {AbortSignal} signal
     */
    constructor(canvas: HTMLCanvasElement, onLost: () => void, signal: AbortSignal);
    get isHeld(): boolean;
    /** A browser that refuses a script may yet grant a click. */
    request(isByClick?: boolean): void;
    release(): void;
}
