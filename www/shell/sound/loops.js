// The music and the loops that are playing: those that suit the level and the hour, and those that were called for.

import { isLooping, pick } from "./library.js";

/** @import { Library } from "./library.js" */
/** @import { Mixer } from "./mixer.js" */

const FADE = 1;

/**
 * @typedef {object} Track
 * @property {Library} library
 * @property {number} index Which of its files.
 * @property {Promise<unknown>} loading
 * @property {AudioBuffer} [buffer] While it waits to start.
 * @property {{ buffer: AudioBuffer, manner: string, stop: () => void }} [voice]
 * @property {boolean} isOver It ended or was stopped, and does not start again while it is still due.
 */

export class Loops {
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  /** @type {Set<string>} */
  #called = new Set();
  /** @type {string | undefined} It plays in place of the level's. */
  #calledMusic;

  /** Whether any music is due, even a silent one. */
  hasMusic = false;

  /** @param {string} name */
  has(name) {
    return this.#tracks.has(name);
  }

  /**
   * @param {string} name
   * @param {Library} library
   */
  call(name, library) {
    if (library.definition(name).music) this.#calledMusic = name;
    else this.#called.add(name);
    if (this.#tracks.get(name)?.isOver) this.#tracks.delete(name);
  }

  /** @param {string} name */
  stop(name) {
    this.#called.delete(name);
    if (this.#calledMusic === name) this.#calledMusic = undefined;
    const track = this.#tracks.get(name);
    track?.voice?.stop();
    if (track) Object.assign(track, { voice: undefined, buffer: undefined, isOver: true });
  }

  forgetCalls() {
    this.#called.clear();
    this.#calledMusic = undefined;
  }

  loading() {
    return [...this.#tracks.values()].map(({ loading }) => loading);
  }

  /**
   * Starts what is due, and fades out the rest.
   * @param {{ music?: string, loops: string[] }} standing
   * @param {Library} library
   * @param {Mixer | undefined} mixer
   */
  keep({ music, loops }, library, mixer) {
    this.hasMusic = (this.#calledMusic ?? music) !== undefined;
    const due = [this.#calledMusic ?? music ?? [], ...loops, ...this.#called].flat();
    for (const [name, { voice }] of this.#tracks) if (!due.includes(name) && this.#tracks.delete(name)) voice?.stop();
    for (const name of due) {
      const old = this.#tracks.get(name);
      if (old?.library === library) {
        if (mixer) this.#start(name, old, mixer);
        continue;
      }
      // The same music goes on through a restart.
      const count = library.definition(name).files.length;
      this.#load(name, library, old && old.index < count ? old.index : pick(count), old?.voice);
    }
  }

  end() {
    for (const { voice } of this.#tracks.values()) voice?.stop();
    this.#tracks.clear();
  }

  /**
   * @param {string} name
   * @param {Library} library
   * @param {number} index
   * @param {Track["voice"]} [voice]
   */
  #load(name, library, index, voice) {
    const loading = library.track(name, index).then((buffer) => {
      if (this.#tracks.get(name) !== track || track.isOver) return;
      if (buffer) track.buffer = buffer;
      // Silent music that loops is a way to have none.
      else if (library.definition(name).volume === 0 && isLooping(name, library.definition(name))) track.voice?.stop();
      else this.stop(name);
    });
    /** @type {Track} */
    const track = { library, index, loading, voice, isOver: false };
    this.#tracks.set(name, track);
  }

  /**
   * @param {string} name
   * @param {Track} track
   * @param {Mixer} mixer
   */
  #start(name, track, mixer) {
    const { buffer, library } = track;
    if (!buffer) return;
    track.buffer = undefined;
    const definition = library.definition(name);
    const manner = JSON.stringify(definition);
    if (track.voice?.buffer === buffer && track.voice.manner === manner) return;
    track.voice?.stop();
    const { files, layers, music = false, volume = 1, fade = FADE } = definition;
    const repeats = isLooping(name, definition);
    const onEnd = () => {
      const latest = this.#tracks.get(name);
      if (latest?.voice !== voice) return;
      if (repeats) this.#load(name, latest.library, pick(latest.library.definition(name).files.length, latest.index));
      else this.stop(name);
    };
    const stop = mixer.hold(buffer, {
      isMusic: music,
      isRecorded: !layers,
      // Several files take turns instead.
      loop: repeats && files.length < 2,
      volume,
      fades: [repeats ? fade : 0, fade],
      onEnd,
    });
    const voice = { buffer, manner, stop };
    track.voice = voice;
  }
}
