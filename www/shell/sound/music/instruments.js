// The instruments, as samples that are computed when first needed. A note then costs only a source and a gain.

import { dice } from "../synth.js";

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

export const RATE = 32_000;
/** A held sample repeats from here to its end. Every wave in it has a whole number of cycles between the two. */
export const LOOP_START = 0.4;
const LOOP = 2;
/** Semitones between samples. A note plays the nearest, faster or slower. */
const SPACING = 6;
const HIGHEST_HZ = 7000;
const TABLE = 1024;
const TURN = 2 * Math.PI;

/** @type {(hz: number, centre: number, width: number) => number} A resonance of an instrument's body. */
const formant = (hz, centre, width) => 1 / (1 + ((hz - centre) / width) ** 2);
/** @type {(hz: number, cutOff: number) => number} */
const lowPass = (hz, cutOff) => 1 / (1 + (hz / cutOff) ** 3);
/** @type {(count: number, place: number, slope: number, seconds: number) => [number, number, number][]} Plucked at `place` along it. */
const string = (count, place, slope, seconds) =>
  Array.from({ length: count }, (_, index) => {
    const harmonic = index + 1;
    return [harmonic, Math.sin(Math.PI * harmonic * place) / harmonic ** slope, seconds / harmonic ** 0.8];
  });

/** @satisfies {Record<string, Voice>} */
const VOICES = {
  flute: {
    gain: 0.8,
    pan: 0.1,
    attack: 0.07,
    release: 0.2,
    vibrato: 0.005,
    noise: [0.12, 0.06, 0.3],
    spectrum: (n) => [1, 0.4, 0.2, 0.07, 0.03][n - 1] ?? 0,
  },
  oboe: {
    gain: 0.6,
    pan: 0.15,
    attack: 0.05,
    release: 0.16,
    vibrato: 0.004,
    spectrum: (n, hz) => ((0.4 + formant(hz, 1150, 350)) * lowPass(hz, 2600)) / n ** 0.8,
  },
  fiddle: {
    gain: 0.65,
    pan: -0.2,
    attack: 0.11,
    release: 0.25,
    vibrato: 0.006,
    noise: [0.05, 0.08, 0.5],
    spectrum: (n, hz) => ((0.6 + formant(hz, 500, 200) + 0.6 * formant(hz, 2400, 600)) * lowPass(hz, 2800)) / n ** 1.2,
  },
  cello: {
    gain: 0.75,
    pan: 0.05,
    attack: 0.12,
    release: 0.35,
    vibrato: 0.004,
    spectrum: (n, hz) => ((0.7 + formant(hz, 230, 120)) * lowPass(hz, 2000)) / n ** 0.9,
  },
  horn: {
    gain: 0.9,
    pan: -0.15,
    attack: 0.07,
    release: 0.25,
    players: 2,
    vibrato: 0.001,
    spectrum: (n, hz) => lowPass(hz, 1000) / n ** 0.45,
  },
  brass: {
    gain: 0.8,
    pan: 0.2,
    attack: 0.05,
    release: 0.2,
    players: 2,
    vibrato: 0.002,
    spectrum: (n, hz) => lowPass(hz, 2300) / n ** 0.7,
  },
  strings: {
    gain: 0.7,
    pan: 0.3,
    attack: 0.4,
    release: 0.8,
    players: 3,
    vibrato: 0.003,
    spectrum: (n, hz) => lowPass(hz, 2600) / n,
  },
  choir: {
    gain: 0.75,
    pan: -0.3,
    attack: 0.25,
    release: 0.7,
    players: 3,
    vibrato: 0.006,
    spectrum: (n, hz) =>
      ((0.25 + formant(hz, 620, 130) + 0.7 * formant(hz, 1050, 150) + 0.3 * formant(hz, 2700, 250)) *
        lowPass(hz, 3000)) /
      n,
  },
  spiccato: {
    gain: 1.1,
    pan: -0.25,
    attack: 0.012,
    release: 0.09,
    players: 3,
    noise: [0.15, 0.03, 0.3],
    spectrum: (n, hz) => lowPass(hz, 2400) / n ** 0.8,
  },

  harp: { gain: 1.5, pan: -0.35, release: 0.7, partials: string(10, 0.22, 1.3, 0.8) },
  lute: { gain: 1.5, pan: -0.3, release: 0.45, partials: string(14, 0.16, 1.1, 0.55), noise: [0.15, 0.006, 0.4] },
  pizzicato: { gain: 1.5, pan: 0, release: 0.3, partials: string(7, 0.25, 1.1, 0.7) },
  marimba: {
    gain: 1.5,
    pan: -0.3,
    release: 0.5,
    partials: [
      [1, 1, 0.35],
      [4, 0.3, 0.08],
      [10, 0.08, 0.025],
    ],
  },
  celesta: {
    gain: 1,
    pan: 0.25,
    release: 1,
    partials: [
      [1, 1, 0.7],
      [2, 0.16, 0.4],
      [4, 0.12, 0.14],
      [6.9, 0.04, 0.05],
    ],
  },

  drum: {
    gain: 1.7,
    pan: 0,
    release: 0.2,
    hz: 73.4,
    partials: [
      [1, 1, 0.13],
      [1.5, 0.7, 0.1],
      [2.3, 0.7, 0.07],
      [3.6, 0.5, 0.04],
    ],
    noise: [2, 0.03, 0.12],
  },
  tom: {
    gain: 1.1,
    pan: 0.3,
    release: 0.2,
    hz: 147,
    partials: [
      [1, 1, 0.09],
      [1.6, 0.5, 0.06],
      [2.7, 0.3, 0.03],
    ],
    noise: [1.4, 0.03, 0.3],
  },
  shaker: { gain: 0.25, pan: 0.45, release: 0.1, hz: 1, noise: [1, 0.03, 1] },
  cymbal: { gain: 0.35, pan: -0.4, release: 1, hz: 1, noise: [1, 0.55, 0.9] },
};

/** @typedef {keyof typeof VOICES} Instrument */

/** @type {Record<Instrument, Voice>} */
export const INSTRUMENTS = VOICES;

/** @param {number} pitch MIDI. */
const hzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/**
 * Which sample plays a note: its pitch in hertz, and the speed that tunes it.
 * @param {Instrument} instrument
 * @param {number} pitch
 */
export function tuning(instrument, pitch) {
  const own = INSTRUMENTS[instrument].hz;
  const hz = own ?? Math.round(hzOf(SPACING * Math.round(pitch / SPACING)) * LOOP) / LOOP;
  return { hz, speed: own ? 1 : hzOf(pitch) / hz };
}

/**
 * @param {Instrument} instrument
 * @param {number} hz As `tuning` gives it.
 */
export function sampleOf(instrument, hz) {
  const voice = INSTRUMENTS[instrument];
  const samples = voice.spectrum ? held(voice, voice.spectrum, hz) : struck(voice, hz);
  if (voice.noise) addNoise(samples, voice.noise);
  if (voice.spectrum) return samples;
  // It starts and ends at nothing, or it would click.
  const [head, tail] = [0.002 * RATE, Math.floor(samples.length / 4)];
  for (let index = 0; index < head; index++) samples[index] *= index / head;
  for (let index = 0; index < tail; index++) samples[samples.length - 1 - index] *= index / tail;
  return samples;
}

/**
 * @param {Voice} voice
 * @param {NonNullable<Voice["spectrum"]>} spectrum
 * @param {number} hz
 */
function held({ players = 1, vibrato = 0 }, spectrum, hz) {
  const strengths = Array.from({ length: Math.floor(HIGHEST_HZ / hz) }, (_, it) => spectrum(it + 1, (it + 1) * hz));
  const scale = 1 / (Math.hypot(...strengths) * Math.sqrt(players));
  const sines = Float32Array.from({ length: TABLE }, (_, index) => Math.sin((TURN * index) / TABLE));
  // A note begins dull, and opens up as the breath or the bow takes hold.
  const [bright, dull] = [new Float32Array(TABLE + 1), new Float32Array(TABLE + 1)];
  for (const [rank, strength] of strengths.entries()) {
    for (let index = 0; index <= TABLE; index++) {
      // Scattered phases keep the wave from being one tall spike.
      const value = scale * strength * sines[((rank + 1) * index + 97 * rank * rank) % TABLE];
      bright[index] += value;
      dull[index] += value / (1 + rank / 2);
    }
  }
  const samples = new Float32Array((LOOP_START + LOOP) * RATE);
  for (let player = 0; player < players; player++) {
    // The first is in tune, and the louder, so that the beating of the others never silences the note.
    const apart = ([0, 1, -1.6][player] * Math.max(0.5, 0.004 * hz) * LOOP) | 0;
    const [step, share] = [(hz + apart / LOOP) / RATE, players === 1 ? 1 : player === 0 ? 1.25 : 0.7];
    const wobble = ((5 + player / 2) * TABLE) / RATE;
    const depth = (vibrato * hz) / (TURN * 5);
    for (let index = 0; index < samples.length; index++) {
      const age = Math.min(1, index / (LOOP_START * RATE));
      const turn = index * wobble;
      const whole = Math.floor(turn);
      const sway = sines[whole % TABLE] * (1 - turn + whole) + sines[(whole + 1) % TABLE] * (turn - whole);
      const phase = 4 + index * step + 0.37 * player + age * depth * sway;
      const place = (phase - Math.floor(phase)) * TABLE;
      const at = Math.floor(place);
      const open = bright[at] + (bright[at + 1] - bright[at]) * (place - at);
      const value = age < 0.3 ? dull[at] + ((open - dull[at]) * age) / 0.3 : open;
      samples[index] += share * value * (1 + 12 * vibrato * age * sway);
    }
  }
  return samples;
}

/**
 * @param {Voice} voice
 * @param {number} hz
 */
function struck({ partials = [], noise, hz: own }, hz) {
  // High strings and bars die sooner.
  const ring = own ? 1 : Math.min(1.2, (220 / hz) ** 0.3);
  const longest = Math.max(noise?.[1] ?? 0, ...partials.map(([, , seconds]) => seconds * ring));
  const samples = new Float32Array(Math.ceil(4.5 * longest * RATE));
  const scale = 1 / Math.hypot(...partials.map(([, strength]) => strength));
  for (const [ratio, strength, seconds] of partials.filter(([ratio]) => ratio * hz < HIGHEST_HZ)) {
    const [step, decay] = [(TURN * ratio * hz) / RATE, Math.exp(-1 / (seconds * ring * RATE))];
    const length = Math.min(samples.length, 8 * seconds * ring * RATE);
    // Turning a point about the origin is much cheaper than a sine for each sample.
    let [x, y, cos, sin] = [strength * scale, 0, 0, 0];
    for (let index = 0; index < length; index++) {
      if (index % 64 === 0) {
        const angle = own ? step * (1 + 0.6 * Math.exp(-index / (0.025 * RATE))) : step;
        cos = decay * Math.cos(angle);
        sin = decay * Math.sin(angle);
      }
      samples[index] += y;
      const turned = x * cos - y * sin;
      y = x * sin + y * cos;
      x = turned;
    }
  }
  return samples;
}

/**
 * @param {Float32Array} samples
 * @param {[number, number, number]} noise
 */
function addNoise(samples, [strength, seconds, brightness]) {
  const [roll, length] = [dice(5), Math.min(samples.length, 6 * seconds * RATE)];
  let [low, lower] = [0, 0];
  for (let index = 0; index < length; index++) {
    low += (2 * roll() - 1 - low) * brightness * 0.8;
    lower += (low - lower) * brightness * 0.5;
    samples[index] += 3 * strength * (low - lower) * Math.exp(-index / (seconds * RATE));
  }
}
