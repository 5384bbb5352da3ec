export type Voice = {
    gain: number;
    pan: number;
    /**
     * Seconds in which a note dies once it is over.
     */
    release: number;
    /**
     * Seconds. One that has it is blown or bowed, and holds its note. Others are struck.
     */
    attack?: number;
    /**
     * For one that holds: each harmonic's strength.
     */
    spectrum?: (harmonic: number, hz: number) => number;
    /**
     * How many play it, a little apart in pitch.
     */
    players?: number;
    /**
     * As a share of the pitch.
     */
    vibrato?: number;
    /**
     * For one that is struck: each one's ratio, strength, and seconds to fall to 1/e.
     */
    partials?: [number, number, number][];
    /**
     * Its strength, its seconds to fall to 1/e, and its brightness from 0 to 1.
     */
    noise?: [number, number, number];
    /**
     * A drum's own pitch, which sags after the stroke.
     */
    hz?: number;
};
/**
 * @typedef {object} Voice
 * @property {number} gain
 * @property {number} pan
 * @property {number} release Seconds in which a note dies once it is over.
 * @property {number} [attack] Seconds. One that has it is blown or bowed, and holds its note. Others are struck.
 * @property {(harmonic: number, hz: number) => number} [spectrum] For one that holds: each harmonic's strength.
 * @property {number} [players] How many play it, a little apart in pitch.
 * @property {number} [vibrato] As a share of the pitch.
 * @property {[number, number, number][]} [partials] For one that is struck: each one's ratio, strength, and seconds to fall to 1/e.
 * @property {[number, number, number]} [noise] Its strength, its seconds to fall to 1/e, and its brightness from 0 to 1.
 * @property {number} [hz] A drum's own pitch, which sags after the stroke.
 */
export declare const RATE = 32000;
/** A held sample repeats from here to its end. Every wave in it has a whole number of cycles between the two. */
export declare const LOOP_START = 0.4;
/** @satisfies {Record<string, Voice>} */
declare const VOICES: {
    flute: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        vibrato: number;
        noise: [number, number, number];
        spectrum: (n: number) => number;
    };
    oboe: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    fiddle: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        vibrato: number;
        noise: [number, number, number];
        spectrum: (n: number, hz: number) => number;
    };
    cello: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    horn: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        players: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    brass: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        players: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    strings: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        players: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    choir: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        players: number;
        vibrato: number;
        spectrum: (n: number, hz: number) => number;
    };
    spiccato: {
        gain: number;
        pan: number;
        attack: number;
        release: number;
        players: number;
        noise: [number, number, number];
        spectrum: (n: number, hz: number) => number;
    };
    harp: {
        gain: number;
        pan: number;
        release: number;
        partials: [number, number, number][];
    };
    lute: {
        gain: number;
        pan: number;
        release: number;
        partials: [number, number, number][];
        noise: [number, number, number];
    };
    pizzicato: {
        gain: number;
        pan: number;
        release: number;
        partials: [number, number, number][];
    };
    marimba: {
        gain: number;
        pan: number;
        release: number;
        partials: [number, number, number][];
    };
    celesta: {
        gain: number;
        pan: number;
        release: number;
        partials: [number, number, number][];
    };
    drum: {
        gain: number;
        pan: number;
        release: number;
        hz: number;
        partials: [number, number, number][];
        noise: [number, number, number];
    };
    tom: {
        gain: number;
        pan: number;
        release: number;
        hz: number;
        partials: [number, number, number][];
        noise: [number, number, number];
    };
    shaker: {
        gain: number;
        pan: number;
        release: number;
        hz: number;
        noise: [number, number, number];
    };
    cymbal: {
        gain: number;
        pan: number;
        release: number;
        hz: number;
        noise: [number, number, number];
    };
};
export type Instrument = keyof typeof VOICES;
/** @typedef {keyof typeof VOICES} Instrument */
/** @type {Record<Instrument, Voice>} */
export declare const INSTRUMENTS: Record<Instrument, Voice>;
/**
 * Which sample plays a note: its pitch in hertz, and the speed that tunes it.
 * @param {Instrument} instrument
 * @param {number} pitch
 */
export declare function tuning(instrument: Instrument, pitch: number): {
    hz: number;
    speed: number;
};
/**
 * @param {Instrument} instrument
 * @param {number} hz As `tuning` gives it.
 */
export declare function sampleOf(instrument: Instrument, hz: number): Float32Array<ArrayBuffer>;
export {};
