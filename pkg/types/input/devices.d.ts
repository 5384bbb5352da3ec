import type { PointerInfo } from "./pointers.js";
export type Sink = {
    /**
     * Says whether the code is bound.
     */
    down: (code: string) => boolean;
    up: (code: string) => void;
    releaseAll: () => void;
};
export declare class Devices {
    #private;
    /** @type {"keys" | "pad" | "touch"} The one that was used last. The mouse goes with the keys. */
    device: "keys" | "pad" | "touch";
    /** Aborts when it is destroyed. */
    signal: AbortSignal;
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Sink} sink
     */
    constructor(canvas: HTMLCanvasElement, sink: Sink);
    /** @returns {[number, number] | undefined} In CSS pixels of the canvas. */
    get pointer(): [number, number] | undefined;
    /** Reports the gamepad's changed buttons, and gives its sticks. A gamepad has no events of its own. */
    poll(): {
        move: [number, number] | undefined;
        aim: [number, number] | undefined;
        fresh: string[];
    };
    /** @param {PointerInfo} pointer A finger's tap is a click of the left button. */
    tap(pointer: PointerInfo): void;
    destroy(): void;
}
