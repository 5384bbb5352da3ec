import type { Encoded, Sampling } from "./looks.js";
export declare class Images {
    #private;
    /** @param {(id: number, bitmap: ImageBitmap, sampling: Sampling) => void} add */
    constructor(add: (id: number, bitmap: ImageBitmap, sampling: Sampling) => void);
    /**
     * The files of a kit each carry the same picture, and share a draw call once that is seen.
     * @param {Encoded} picture
     * @param {Sampling} sampling
     */
    ofFile({ bytes, size, fault }: Encoded, sampling: Sampling): Promise<number>;
    /**
     * @param {OffscreenCanvas} canvas
     * @param {Sampling} sampling
     */
    ofCanvas(canvas: OffscreenCanvas, sampling: Sampling): Promise<number>;
}
