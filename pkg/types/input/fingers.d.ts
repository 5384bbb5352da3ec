import type { PointerInfo } from "./pointers.js";
export type Gestures = {
    tap: (pointer: PointerInfo) => void;
    steer: (tilt: [number, number] | null) => void;
    /**
     * In pixels.
     */
    drag: (right: number, down: number) => void;
    /**
     * Above 1 as the fingers part.
     */
    pinch: (factor: number) => void;
};
export type Finger = {
    role: "tap" | "stick" | "drag" | "pinch";
    from: PointerInfo;
    at: [number, number];
};
/**
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export declare function watchFingers(canvas: HTMLCanvasElement, gestures: Gestures, signal: AbortSignal): void;
