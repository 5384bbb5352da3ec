// The parts that built-in sounds are made of. All that has a tune is in D, so that sounds which overlap agree.

/** @import { Layer } from "./synth.js" */

/** @typedef {(hz: number[], seconds: number, gain: number, more?: Partial<Layer>) => Layer} Maker */

/** @type {(waveform: Layer["waveform"]) => Maker} */
const maker = (waveform) => (hz, seconds, gain, more) => ({ waveform, hz, seconds, gain, ...more });
export const [noise, sine, triangle, saw] = [maker("noise"), maker("sine"), maker("triangle"), maker("sawtooth")];

/** @param {number} semitones Above the D below middle C. */
export const note = (semitones) => 146.83 * 2 ** (semitones / 12);

/**
 * Something struck, by the ratios of its overtones. The higher ones are weaker and die sooner.
 * @param {number[]} ratios
 * @returns {(hz: number, seconds: number, gain: number, at?: number) => Layer[]}
 */
const struck = (ratios) => (hz, seconds, gain, at) =>
  ratios.map((ratio, rank) => sine([hz * ratio], seconds / (1 + rank / 2), gain / (1 + rank), { at }));
export const [bell, bar, plank] = [struck([1, 2, 3.01]), struck([1, 2.76, 5.4, 8.9]), struck([1, 2.3, 3.9])];

/** @type {(hz: number, seconds: number, gain: number, at?: number) => Layer} */
export const thump = (hz, seconds, gain, at) => sine([hz, hz * 0.5, hz * 0.36], seconds, gain, { at });

/** @type {(hz: number, gain: number, at?: number) => Layer} The transient: the first instant of contact. */
export const crack = (hz, gain, at) => noise([hz, hz * 0.6], 0.03, gain, { at, q: 0.7 });

/**
 * The low end of something heavy. Small speakers lack the sine, and the ear infers it from the saw's overtones.
 * @type {(hz: number, seconds: number, gain: number, at?: number) => Layer[]}
 */
export const boom = (hz, seconds, gain, at) => [
  sine([hz * 1.4, hz, hz * 0.8, hz * 0.7], seconds, gain, { at }),
  saw([hz * 1.4, hz, hz * 0.8], seconds * 0.6, gain * 0.4, { at, dull: [700, 220] }),
];

/** @type {(semitones: number, seconds: number, gain: number, at?: number) => Layer[]} */
export const horn = (semitones, seconds, gain, at) =>
  [1, 1.006].map((detune) =>
    saw([note(semitones) * detune], seconds, gain / 2, { at, swell: 0.2, dull: [300, 1300, 900, 350] }),
  );

/** @type {(notes: number[], apart: number, seconds: number, gain: number, at?: number) => Layer[]} */
export const chime = (notes, apart, seconds, gain, at = 0) =>
  notes.flatMap((it, rank) => bell(note(it), seconds, gain, at + rank * apart));

/** @type {(notes: number[], seconds: number, gain: number, at?: number) => Layer[]} A soft chord that swells. */
export const pad = (notes, seconds, gain, at) =>
  notes.map((it) => triangle([note(it)], seconds, gain, { at, swell: 0.3 }));

/** @type {(hz: number[], seconds: number, gain: number, at?: number) => Layer} Wood or a hinge under strain. */
export const creak = (hz, seconds, gain, at) => saw(hz, seconds, gain, { at, swell: 0.4, dull: [1500], flutter: 42 });

/**
 * Bits that fall one after another, unevenly and ever more softly.
 * @type {(count: number, hz: number, over: number, gain: number) => Layer[]}
 */
export const debris = (count, hz, over, gain) =>
  Array.from({ length: count }, (_, rank) => {
    const uneven = (rank * 0.618) % 1;
    const at = (over * (rank + 0.4 + uneven * 0.6)) / count;
    return noise([hz * (0.6 + uneven)], 0.11, gain * (1 - (0.7 * rank) / count), { at, q: 5 });
  });
