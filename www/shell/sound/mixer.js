// The way from a sound to the speakers: its place, the volumes, and the limits that keep a big fight clear.

import { RECIPES } from "./recipes.js";
import { clipper, dice, echo, lengthOf, noiseSource, sound } from "./synth.js";

/** @import { Volumes } from "../sound.js" */
/** @import { Recipe, SoundName } from "./recipes.js" */

/** @typedef {Partial<Recipe> & { buffer?: AudioBuffer, volume?: number, vary?: number }} Playable Layers, or a recording. */

/**
 * @typedef {object} Placing
 * @property {number} [pan] From -1, left, to 1.
 * @property {number} [loudness] From 0 to 1.
 * @property {number} [weight] From 0 to 1: how hard the blow or how large the thing. A heavy sound is lower and louder.
 * @property {boolean} [isVital] The player must hear it, so it may take a voice that is kept from the crowd.
 */

const VOICES = 24;
const CROWD_VOICES = 14;
const GAP = 0.06;
/** A sound is the softer for each time that it was heard in this many seconds, so that none becomes a drone. */
const TIRING = 2;
const ECHO = 0.3;
const WIND = 0.1;
const VARY = 0.08;
/** The weight at which a sound has its recipe's own pitch and level. */
const WEIGHT = 0.5;
/** The share by which each layer of a sound with weight may differ in level, so that no two blows are alike. */
const UNEVEN = 0.25;
/** Files are saved at full scale. This brings one to the level of the recipes, where the limiter leaves it alone. */
const RECORDED = 0.25;
/** The shortest fade, which does not click. */
const CUT = 0.005;

export class Mixer {
  #context;
  #master;
  #hasMusic;
  /** Each volume's way in. A recording has a room of its own, so it takes the dry way, past the echo. */
  #buses;
  /** @type {{ band: BiquadFilterNode, level: GainNode } | undefined} */
  #wind;
  /** @type {{ name: string, start: number, end: number, gap: number, loudness: number }[]} */
  #recent = [];
  #roll = dice(7);

  /**
   * @param {BaseAudioContext} context
   * @param {Volumes} volumes
   */
  constructor(context, volumes) {
    this.#context = context;
    this.#hasMusic = hasMusic(volumes);
    this.#master = new GainNode(context, { gain: gainOf(volumes.master) });
    const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, ratio: 20, attack: 0.001 });
    const echoes = new GainNode(context, { gain: ECHO });
    echoes.connect(echo(context)).connect(limiter);
    const bus = (/** @type {number} */ volume) => {
      const [dry, wet] = [0, 1].map(() => new GainNode(context, { gain: gainOf(volume) }));
      for (const way of [dry, wet]) way.connect(limiter);
      wet.connect(echoes);
      return { dry, wet };
    };
    this.#buses = { effects: bus(volumes.effects), ambience: bus(volumes.ambience), music: bus(volumes.music) };
    clipper(limiter).connect(this.#master).connect(context.destination);
  }

  /** Where music goes in. Nothing while it is turned off, so that none is made in vain. */
  get musicInput() {
    return this.#hasMusic ? this.#buses.music.dry : undefined;
  }

  /** @param {Volumes} volumes */
  setVolumes(volumes) {
    const now = this.#context.currentTime;
    this.#hasMusic = hasMusic(volumes);
    this.#master.gain.setTargetAtTime(gainOf(volumes.master), now, 0.02);
    for (const name of /** @type {const} */ (["effects", "ambience", "music"])) {
      for (const { gain } of Object.values(this.#buses[name])) gain.setTargetAtTime(gainOf(volumes[name]), now, 0.02);
    }
  }

  /**
   * @param {string} name
   * @param {Placing} [placing]
   * @param {Playable} [playable] By default, the built-in recipe of that name.
   * @returns {boolean} Whether it was given a voice.
   */
  play(name, placing = {}, playable = RECIPES[/** @type {SoundName} */ (name)]) {
    const { heavy, buffer, gap = GAP, tuned, vary = tuned ? 0 : VARY, volume = 1, ambient } = playable;
    const { pan = 0, isVital = false } = placing;
    const weight = heavy ? (placing.weight ?? WEIGHT) : WEIGHT;
    const loudness = (placing.loudness ?? 1) * (1 + 0.6 * (weight - WEIGHT));
    const now = this.#context.currentTime;
    this.#recent = this.#recent.filter(({ start, end, gap }) => now < Math.max(end, start + TIRING, start + gap));
    const same = this.#recent.filter((voice) => voice.name === name);
    // One from far off does not keep out one that is much nearer.
    if (same.some((voice) => now < voice.start + gap && loudness < 2 * voice.loudness)) return false;
    if (this.#recent.filter(({ end }) => now < end).length >= (isVital ? VOICES : CROWD_VOICES)) return false;
    const pitch = (vary ? this.#about(vary) : 1) * (1 - 0.3 * (weight - WEIGHT));
    const layers = this.#layersOf(playable, weight);
    const end = now + (buffer ? buffer.duration / pitch : lengthOf(layers));
    this.#recent.push({ name, start: now, end, gap, loudness });

    const tiring = 1 + same.filter(({ start }) => now < start + TIRING).length * (isVital ? 0.05 : 0.2);
    const level = new GainNode(this.#context, { gain: (loudness * volume * (buffer ? RECORDED : 1)) / tiring });
    const bus = this.#buses[ambient ? "ambience" : "effects"];
    level.connect(new StereoPannerNode(this.#context, { pan })).connect(buffer ? bus.dry : bus.wet);
    for (const layer of layers) sound(layer, level, pitch, this.#roll());
    if (buffer) {
      const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: pitch });
      source.connect(level);
      source.start();
    }
    return true;
  }

  /**
   * @param {Playable} playable
   * @param {number} weight
   */
  #layersOf({ layers = [], heavy }, weight) {
    if (!heavy) return layers;
    // Too light to be heard, they would only cost nodes.
    const added = weight < 0.25 ? [] : heavy.map((layer) => ({ ...layer, gain: layer.gain * weight }));
    return [...layers, ...added].map((layer) => ({ ...layer, gain: layer.gain * this.#about(UNEVEN) }));
  }

  /** @param {number} share The most by which the answer differs from 1. */
  #about(share) {
    return 1 - share + 2 * share * this.#roll();
  }

  /**
   * Starts music or a loop, which takes none of the effects' voices.
   * @param {AudioBuffer} buffer
   * @param {{ isMusic: boolean, isRecorded: boolean, loop: boolean, volume: number, fades: [number, number], onEnd: () => void }} manner
   *   `fades` are the seconds in and out.
   * @returns {() => void} Fades it out.
   */
  hold(buffer, { isMusic, isRecorded, loop, volume, fades: [fadeIn, fadeOut], onEnd }) {
    const context = this.#context;
    /** @type {(node: GainNode, from: number, to: number, seconds: number) => void} */
    const ramp = ({ gain }, from, to, seconds) => {
      gain.setValueAtTime(from, context.currentTime);
      gain.linearRampToValueAtTime(to, context.currentTime + Math.max(seconds, CUT));
    };
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    // Each fade has its own node, since one may begin before the other is over.
    const [coming, going] = [new GainNode(context, { gain: 0 }), new GainNode(context)];
    const bus = this.#buses[isMusic ? "music" : "ambience"];
    source
      .connect(coming)
      .connect(going)
      .connect(isRecorded ? bus.dry : bus.wet);
    ramp(coming, 0, volume * (isRecorded ? RECORDED : 1), fadeIn);
    source.onended = onEnd;
    source.start();
    let isStopped = false;
    return () => {
      if (isStopped) return;
      isStopped = true;
      source.onended = null;
      ramp(going, 1, 0, fadeOut);
      source.stop(context.currentTime + fadeOut + CUT);
    };
  }

  /** Lets the wind drop. */
  calm() {
    if (this.#wind) this.blow(200, 0);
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
      source.connect(band).connect(level).connect(this.#buses.ambience.wet);
      source.start();
      this.#wind = { band, level };
    }
    const now = this.#context.currentTime;
    this.#wind.band.frequency.setTargetAtTime(hz, now, 1.5);
    this.#wind.level.gain.setTargetAtTime(WIND * strength, now, strength ? 1.5 : 0.2);
  }
}

/** @param {Volumes} volumes */
function hasMusic({ master, music }) {
  return gainOf(master) * gainOf(music) > 0;
}

/**
 * The ear hears ratios, so the middle of a slider is a quarter of the amplitude.
 * @param {number} volume
 */
function gainOf(volume) {
  return Math.min(1, Math.max(0, volume || 0)) ** 2;
}
