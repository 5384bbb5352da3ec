export type Layer = {
    waveform: OscillatorType | "noise";
    /**
     * The pitch, or for noise the middle of its band. It glides through these in even steps.
     */
    hz: number[];
    seconds: number;
    gain: number;
    /**
     * Seconds after the sound starts.
     */
    at?: number;
    /**
     * The share of its length over which it rises. By default it is struck.
     */
    swell?: number;
    /**
     * How narrow a noise's band is.
     */
    q?: number;
    /**
     * A tone's low-pass cut-off, which glides as `hz` does.
     */
    dull?: number[];
    /**
     * Pulses a second, for growls, creaks and crackles. In noise they are uneven.
     */
    flutter?: number;
};
/**
 * Numbers from 0 to 1 that are the same on every visit, so that a sound can be measured.
 * @param {number} seed
 */
export declare function dice(seed: number): () => number;
/** @param {BaseAudioContext} context */
export declare function noiseSource(context: BaseAudioContext): AudioBufferSourceNode;
/**
 * The echo of a stone yard: noise that dies away, its highs first.
 * @param {BaseAudioContext} context
 * @param {number} [seconds] A hall's is longer.
 */
export declare function echo(context: BaseAudioContext, seconds?: number): ConvolverNode;
/**
 * Rounds off the peaks that a compressor is too slow for, so that nothing reaches full scale. The rest passes unchanged.
 * @param {AudioNode} input
 */
export declare function clipper(input: AudioNode): AudioNode;
/** @param {Layer[]} layers */
export declare function lengthOf(layers: Layer[]): number;
/**
 * Starts one layer now. Its nodes stop by themselves.
 * @param {Layer} layer
 * @param {AudioNode} output
 * @param {number} pitch Multiplies every frequency.
 * @param {number} grain From 0 to 1: which stretch of the noise it takes.
 */
export declare function sound(layer: Layer, output: AudioNode, pitch: number, grain: number): void;
