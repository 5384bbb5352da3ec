export type PointerInfo = {
    /**
     * Tells fingers apart.
     */
    id: number;
    /**
     * As in `MouseEvent.button`. A finger's is 0.
     */
    button: number;
    isTouch: boolean;
    /**
     * In CSS pixels of the target.
     */
    pixel: [number, number];
    event: PointerEvent;
};
export type PointerListeners = {
    /**
     * With `true`, a middle or side button does not scroll or navigate.
     */
    down?: (pointer: PointerInfo) => unknown;
    /**
     * Over the target, or anywhere during a press.
     */
    move?: (pointer: PointerInfo) => unknown;
    up?: (pointer: PointerInfo) => unknown;
    /**
     * In place of `up`, when the browser or another window takes the press.
     */
    cancel?: (pointer: PointerInfo) => unknown;
    /**
     * Never during a press.
     */
    leave?: (pointer: PointerInfo) => unknown;
};
export type PointerOptions = {
    /**
     * Stops it.
     */
    signal?: AbortSignal;
    /**
     * Among the page's listeners. The last gets no press whose default another has prevented.
     */
    order?: "first" | "last";
};
/**
 * Follows each press that begins on a target to its end, whichever element has captured it by then.
 * @param {Element | Window} target
 * @param {PointerListeners} listeners
 * @param {PointerOptions} [options]
 */
export declare function watchPointers(target: Element | Window, listeners: PointerListeners, options?: PointerOptions): void;
