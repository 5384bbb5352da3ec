// The way from a sound to the speakers: its place, the volumes, and the limits that keep a big fight clear.

import { RECIPES } from "./recipes.js";
import { dice, echo, lengthOf, noiseSource, sound } from "./synth.js";

/** @import { SoundName } from "./recipes.js" */

/** @typedef {{ master: number, effects: number, ambience: number }} Volumes Each from 0 to 1. */

/**
 * @typedef {object} Placing
 * @property {number} [pan] From -1, left, to 1.
 * @property {number} [loudness] From 0 to 1.
 * @property {boolean} [isVital] The player must hear it, so it may take a voice that is kept from the crowd.
 */

const VOICES = 24;
const CROWD_VOICES = 14;
const GAP = 0.06;
/** A sound is the softer for each time that it was heard in this many seconds, so that none becomes a drone. */
const TIRING = 2;
const ECHO = 0.3;
const WIND = 0.1;

export class Mixer {
  #context;
  #master;
  #effects;
  #ambience;
  /** @type {{ band: BiquadFilterNode, level: GainNode } | undefined} */
  #wind;
  /** @type {{ name: SoundName, start: number, end: number, loudness: number }[]} */
  #recent = [];
  #roll = dice(7);

  /**
   * @param {BaseAudioContext} context
   * @param {Volumes} volumes
   */
  constructor(context, { master, effects, ambience }) {
    this.#context = context;
    this.#master = new GainNode(context, { gain: gainOf(master) });
    this.#effects = new GainNode(context, { gain: gainOf(effects) });
    this.#ambience = new GainNode(context, { gain: gainOf(ambience) });
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, ratio: 20, attack: 0.001 });
    const echoes = new GainNode(context, { gain: ECHO });
    echoes.connect(echo(context)).connect(limiter);
    for (const bus of [this.#effects, this.#ambience]) {
      bus.connect(limiter);
      bus.connect(echoes);
    }
    limiter.connect(this.#master).connect(context.destination);
  }

  /** @param {Volumes} volumes */
  setVolumes({ master, effects, ambience }) {
    const now = this.#context.currentTime;
    this.#master.gain.setTargetAtTime(gainOf(master), now, 0.02);
    this.#effects.gain.setTargetAtTime(gainOf(effects), now, 0.02);
    this.#ambience.gain.setTargetAtTime(gainOf(ambience), now, 0.02);
  }

  /**
   * @param {SoundName} name
   * @param {Placing} [placing]
   * @returns {boolean} Whether it was given a voice.
   */
  play(name, { pan = 0, loudness = 1, isVital = false } = {}) {
    const { layers, gap = GAP, tuned, ambient } = RECIPES[name];
    const now = this.#context.currentTime;
    this.#recent = this.#recent.filter(({ start, end }) => now < Math.max(end, start + TIRING));
    const same = this.#recent.filter((voice) => voice.name === name);
    // One from far off does not keep out one that is much nearer.
    if (same.some((voice) => now < voice.start + gap && loudness < 2 * voice.loudness)) return false;
    if (this.#recent.filter(({ end }) => now < end).length >= (isVital ? VOICES : CROWD_VOICES)) return false;
    this.#recent.push({ name, start: now, end: now + lengthOf(layers), loudness });

    const level = new GainNode(this.#context, { gain: loudness / (1 + same.length * (isVital ? 0.05 : 0.2)) });
    level.connect(new StereoPannerNode(this.#context, { pan })).connect(ambient ? this.#ambience : this.#effects);
    const pitch = tuned ? 1 : 0.92 + 0.16 * this.#roll();
    for (const layer of layers) sound(layer, level, pitch, this.#roll());
    return true;
  }

  /**
   * Eases the wind toward a pitch and a strength.
   * @param {number} hz
   * @param {number} strength From 0, for none, to 1.
   */
  blow(hz, strength) {
    if (!this.#wind) {
      const band = new BiquadFilterNode(this.#context, { type: "lowpass", frequency: hz, Q: 6 });
      const [source, level] = [noiseSource(this.#context), new GainNode(this.#context, { gain: 0 })];
      source.connect(band).connect(level).connect(this.#ambience);
      source.start();
      this.#wind = { band, level };
    }
    const now = this.#context.currentTime;
    this.#wind.band.frequency.setTargetAtTime(hz, now, 1.5);
    this.#wind.level.gain.setTargetAtTime(WIND * strength, now, strength ? 1.5 : 0.2);
  }
}

/**
 * The ear hears ratios, so the middle of a slider is a quarter of the amplitude.
 * @param {number} volume
 */
function gainOf(volume) {
  return Math.min(1, Math.max(0, volume || 0)) ** 2;
}
