// Plays the arranger's bars by the audio clock, a little ahead of time. While a context is suspended that clock stands, and so does the music.

import { echo } from "../synth.js";
import { Arranger } from "./arranger.js";
import { INSTRUMENTS, LOOP_START, RATE, sampleOf, tuning } from "./instruments.js";

/** @import { Mood } from "../soundtrack.js" */
/** @import { Measure } from "./arranger.js" */
/** @import { Instrument } from "./instruments.js" */
/** @import { Note } from "./parts.js" */
/** @import { Sting } from "./tunes.js" */

/**
 * @typedef {object} Track
 * @property {Iterator<Measure, void>} measures
 * @property {Note[]} notes What is left of the bar that starts at `start`.
 * @property {number} start
 * @property {number} end
 * @property {number} [fadeIn] Seconds, until it has begun.
 * @property {GainNode} coming
 * @property {GainNode} going Each fade has its own node, since one may begin before the other is over.
 * @property {Map<Instrument, AudioNode>} panners
 */

/** Seconds of notes that are scheduled, which outlast a slow frame. */
const AHEAD = 1.2;
/** Seconds before a new track's first note. */
const LEAD_IN = 0.1;
/** A first bar needs a dozen samples, which would stall a frame if they were computed at once. */
const SAMPLES_A_CALL = 3;
const LEVEL = 0.046;
const HALL = { seconds: 2.4, level: 0.9, lowestHz: 220 };
/** Seconds. A fight cuts in sooner than peace returns. */
const FADES = { day: 2.5, home: 2.5, night: 1.5, boss: 0.6, sting: 0.5, silence: 1 };

/** @type {Map<string, AudioBuffer>} They belong to no context, so every game shares them. */
const samples = new Map();

export class Sequencer {
  #context;
  #output;
  #arranger;
  /** @type {(Track & { name: string }) | undefined} */
  #track;
  /** @type {{ node: AudioNode, at: number }[]} What is fading, and when it can be let go. */
  #fading = [];

  /**
   * @param {AudioNode} destination
   * @param {() => number} [roll]
   */
  constructor(destination, roll = Math.random) {
    const { context } = destination;
    this.#context = context;
    this.#arranger = new Arranger(roll);
    this.#output = new GainNode(context, { gain: LEVEL });
    this.#output.connect(destination);
    this.#output
      // Low notes would turn to mud in it.
      .connect(new BiquadFilterNode(context, { type: "highpass", frequency: HALL.lowestHz }))
      .connect(echo(context, HALL.seconds))
      .connect(new GainNode(context, { gain: HALL.level }))
      .connect(destination);
  }

  /**
   * Call it a few times a second. Only a fight cuts a sting short.
   * @param {Mood | undefined} mood With none, the music fades out.
   */
  keep(mood) {
    const now = this.#context.currentTime;
    if (mood) Object.assign(this.#arranger, { intensity: mood.intensity, act: mood.act });
    const name = mood ? `${mood.theme} ${mood.theme === "home" ? "" : mood.act}` : undefined;
    const isUrgent = mood?.theme === "night" || mood?.theme === "boss";
    const isStinging = this.#track?.name === "sting" && now < this.#track.end && !isUrgent;
    if (!isStinging && name !== this.#track?.name) {
      const seconds = FADES[mood?.theme ?? "silence"];
      this.stop(seconds);
      if (mood && name) this.#start(name, this.#arranger.theme(mood.theme), seconds / 2);
    }
    if (this.#track && this.#begin(this.#track)) this.#schedule(this.#track, now + AHEAD);
    for (const { node, at } of this.#fading) if (at < now) node.disconnect();
    this.#fading = this.#fading.filter(({ at }) => at >= now);
  }

  /** @param {Sting} sting */
  sting(sting) {
    this.stop(FADES.sting);
    this.#start("sting", this.#arranger.sting(sting), LEAD_IN);
  }

  /** @param {number} [seconds] */
  stop(seconds = FADES.silence) {
    const track = this.#track;
    if (!track) return;
    this.#track = undefined;
    const now = this.#context.currentTime;
    // It plays on under the next.
    if (track.fadeIn === undefined) this.#schedule(track, now + seconds);
    track.going.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + seconds);
    this.#fading.push({ node: track.going, at: now + seconds });
  }

  /**
   * @param {string} name
   * @param {Iterator<Measure, void>} measures
   * @param {number} fadeIn
   */
  #start(name, measures, fadeIn) {
    const [coming, going] = [new GainNode(this.#context, { gain: 0 }), new GainNode(this.#context)];
    coming.connect(going).connect(this.#output);
    const { notes, seconds } = /** @type {Measure} */ (measures.next().value);
    const start = this.#context.currentTime;
    this.#track = { name, measures, notes, start, end: start + seconds, fadeIn, coming, going, panners: new Map() };
  }

  /**
   * Holds a track back until its first bar has its samples.
   * @param {Track} track
   * @returns {boolean} Whether it has begun.
   */
  #begin(track) {
    if (track.fadeIn === undefined) return true;
    const now = this.#context.currentTime;
    track.end += now + LEAD_IN - track.start;
    track.start = now + LEAD_IN;
    const most = samples.size + SAMPLES_A_CALL;
    for (const { instrument, pitch } of track.notes) {
      if (samples.size === most) return false;
      bufferOf(instrument, tuning(instrument, pitch).hz);
    }
    track.coming.gain.setValueAtTime(0, now).linearRampToValueAtTime(1, now + track.fadeIn);
    track.fadeIn = undefined;
    return true;
  }

  /**
   * @param {Track} track
   * @param {number} until
   */
  #schedule(track, until) {
    const now = this.#context.currentTime;
    for (;;) {
      while (track.notes.length > 0 && track.start + track.notes[0].at < until) {
        const note = /** @type {Note} */ (track.notes.shift());
        // After a long stall, what was missed would all come at once.
        if (track.start + note.at >= now) this.#play(note, track);
      }
      const measure = track.notes.length === 0 && track.end < until && track.measures.next().value;
      if (!measure) return;
      track.start = Math.max(track.end, now);
      track.end = track.start + measure.seconds;
      track.notes = measure.notes;
    }
  }

  /**
   * @param {Note} note
   * @param {Track} track
   */
  #play({ instrument, pitch, at, length, level }, track) {
    const context = this.#context;
    const { gain, pan, attack, release } = INSTRUMENTS[instrument];
    const { hz, speed } = tuning(instrument, pitch);
    const buffer = bufferOf(instrument, hz);
    const looping = attack ? { loop: true, loopStart: LOOP_START, loopEnd: buffer.duration } : {};
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed, ...looping });
    const start = Math.max(track.start + at, context.currentTime);
    const [end, peak] = [start + length, gain * level];
    const envelope = new GainNode(context, { gain: attack ? 0 : peak });
    if (attack)
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + Math.min(attack, length / 2));
    else envelope.gain.setValueAtTime(peak, start);
    // A held note eases off, so that the next one speaks even at the same pitch.
    envelope.gain.linearRampToValueAtTime(attack ? 0.65 * peak : peak, end);
    envelope.gain.exponentialRampToValueAtTime(0.003 * peak, end + release);

    let panner = track.panners.get(instrument);
    if (!panner) {
      panner = new StereoPannerNode(context, { pan });
      panner.connect(track.coming);
      track.panners.set(instrument, panner);
    }
    source.connect(envelope).connect(panner);
    source.start(start);
    source.stop(end + release);
  }
}

/**
 * @param {Instrument} instrument
 * @param {number} hz
 */
function bufferOf(instrument, hz) {
  const key = `${instrument} ${hz}`;
  let buffer = samples.get(key);
  if (!buffer) {
    const data = sampleOf(instrument, hz);
    buffer = new AudioBuffer({ length: data.length, sampleRate: RATE });
    buffer.copyToChannel(data, 0);
    samples.set(key, buffer);
  }
  return buffer;
}
