// `runemason/sound`. It makes no audio context before the first gesture, since a browser would warn and hold it back.

import { expect, expectOptions } from "./arguments.js";
import { DestroyedError } from "./errors.js";
import { expectKnown } from "./names.js";
import { Follower } from "./sound/follower.js";
import { Mixer } from "./sound/mixer.js";
import { isSound, RECIPES } from "./sound/recipes.js";

/** @import { Game, Position } from "./index.js" */

/** @typedef {{ master: number, effects: number, ambience: number, music: number }} Volumes Each from 0 to 1. */

/**
 * @typedef {object} FollowOptions
 * @property {boolean} [builtIn] With `false`, the game makes only its packs' sounds.
 * @property {boolean} [music] Whether the built-in music plays where the packs have none. By default, only in the built-in modes.
 */

/**
 * @typedef {object} PlayOptions Music and loops have no place.
 * @property {Position} [at] Where it is in the game that is followed. This gives `pan`, and softens it with distance.
 * @property {number} [pan] From -1, left, to 1.
 * @property {number} [loudness] From 0 to 1.
 * @property {boolean} [isVital] With `false`, it does not take a voice that is kept for the player.
 */

/** Safari starts a context only inside a gesture's own handler, and on iOS a touch counts only at its end. */
const WAKERS = ["pointerdown", "pointerup", "touchend", "click", "keydown"];

/** A context refuses while a call or another app has the speakers. The next gesture tries again. */
const ignore = () => {};

/** @type {WeakSet<Sound>} Those that end with their game. */
const owned = new WeakSet();

/**
 * Gives a game its sounds, ambience and music, for as long as it lives.
 * @param {Game} game
 * @param {FollowOptions & { volumes?: Partial<Volumes> }} [options]
 */
export function addSound(game, options = {}) {
  expectOptions(options, ["builtIn", "music", "volumes"], "addSound");
  const { volumes = {}, builtIn, music } = options;
  const sound = new Sound();
  try {
    sound.setVolumes(volumes);
    sound.follow(game, { builtIn, music });
  } catch (error) {
    sound.destroy();
    throw error;
  }
  owned.add(sound);
  return sound;
}

export class Sound {
  /** @type {Volumes} */
  #volumes = { master: 1, effects: 1, ambience: 1, music: 1 };
  /** @type {{ context: AudioContext, mixer: Mixer } | undefined} */
  #audio;
  /** @type {Follower[]} The newest first. */
  #followers = [];
  #life = new AbortController();

  constructor() {
    expect(typeof document === "object", "Sound needs a page. It does not play in Node or a worker.");
    const { signal } = this.#life;
    const wake = () => this.#wake();
    for (const type of WAKERS) addEventListener(type, wake, { capture: true, passive: true, signal });
    const sleepOrWake = () => (document.hidden ? this.#audio?.context.suspend().catch(ignore) : wake());
    document.addEventListener("visibilitychange", sleepOrWake, { signal });
  }

  /** @param {Partial<Volumes>} volumes What is left out stays as it is. */
  setVolumes(volumes) {
    expectOptions(volumes, Object.keys(this.#volumes), "setVolumes");
    const given = Object.entries(volumes).filter(([, volume]) => volume !== undefined);
    // A slider's value is text.
    for (const [name, volume] of given) expect(Number.isFinite(+volume), `${name}: should be a number from 0 to 1.`);
    Object.assign(this.#volumes, Object.fromEntries(given));
    this.#audio?.mixer.setVolumes(this.#volumes);
  }

  /**
   * Plays a built-in sound, or one of the packs of a game that is followed.
   * @param {string} name
   * @param {PlayOptions} [options]
   */
  play(name, options = {}) {
    expectOptions(options, ["at", "pan", "loudness", "isVital"], "play");
    const { at, pan = 0, loudness = 1, isVital = true } = options;
    expect(Math.abs(pan) <= 1, "pan: should be a number from -1 to 1.");
    expect(loudness >= 0 && loudness <= 1, "loudness: should be a number from 0 to 1.");
    const isPlace = Array.isArray(at) && [2, 3].includes(at.length) && at.every(Number.isFinite);
    expect(at === undefined || isPlace, "at: should be [x, y] or [x, y, z], in cells.");
    const follower = this.#followerOf(name);
    expect(at === undefined || follower !== undefined, "at: needs a game to be followed.");
    if (follower) follower.call(name, { pan, loudness, isVital }, at);
    else if (isSound(name)) this.#mixer()?.play(name, { pan, loudness, isVital });
  }

  /**
   * Fades out a pack's music or loop.
   * @param {string} name
   */
  stop(name) {
    this.#followerOf(name)?.silence(name);
  }

  /**
   * Gives a game its sounds, ambience and music, through any `restart`.
   * @param {Game} game
   * @param {FollowOptions} [options]
   * @returns {() => void} Stops that, as destroying the game does.
   */
  follow(game, options = {}) {
    this.#expectAlive();
    expect(typeof game?.on === "function" && "canvas" in game, "Sound follows a game, as createGame gives.");
    expectOptions(options, ["builtIn", "music"], "follow");
    const { builtIn = true, music } = options;
    expect(typeof builtIn === "boolean", "builtIn: should be true or false.");
    expect(music === undefined || typeof music === "boolean", "music: should be true or false.");
    const follower = new Follower(game, {
      hasBuiltIn: builtIn,
      hasMusic: builtIn ? music : (music ?? false),
      mixer: () => this.#mixer(),
      onEnd: () => {
        this.#followers = this.#followers.filter((other) => other !== follower);
        this.#audio?.mixer.calm();
        if (owned.has(this) && this.#followers.length === 0) this.destroy();
      },
    });
    this.#followers.unshift(follower);
    return () => follower.end();
  }

  /**
   * Waits for the packs' effects, and for the music and loops that are due. It rejects with a `ContentError` if any is faulty.
   * @param {...string} names Other music or loops to load now, so that they start on time.
   * @returns {Promise<void>}
   */
  async ready(...names) {
    this.#expectAlive();
    for (const name of names) this.#followerOf(name);
    await Promise.all(this.#followers.map((follower) => follower.ready(names)));
  }

  /** Ends all its sound. It may be called twice. */
  destroy() {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    for (const follower of this.#followers) follower.end();
    void this.#audio?.context.close();
    this.#audio = undefined;
  }

  #expectAlive() {
    if (this.#life.signal.aborted) throw new DestroyedError("This sound has been destroyed.");
  }

  /**
   * The newest whose packs have a sound, or for a built-in one the newest of all.
   * @param {string} name
   */
  #followerOf(name) {
    const followers = this.#followers.filter((follower) => follower.catchUp());
    this.#expectAlive();
    const owner = followers.find((follower) => follower.definitions.has(name));
    if (!owner && !isSound(name))
      expectKnown("sound", name, [...Object.keys(RECIPES), ...followers.flatMap((it) => [...it.definitions.keys()])]);
    return owner ?? followers.at(0);
  }

  #wake() {
    const context = this.#open()?.context;
    if (!context) return;
    // iOS can leave a context interrupted for good, unless it is suspended first.
    if (context.state === "interrupted") context.suspend().catch(ignore);
    context.resume().catch(ignore);
  }

  /** There is none during an interruption, whose sounds would all come at once when it ends. */
  #mixer() {
    const audio = this.#open();
    return audio?.context.state === "interrupted" ? undefined : audio?.mixer;
  }

  /** There is no audio while the page is hidden, untouched, or in a browser without Web Audio. */
  #open() {
    if (document.hidden || !navigator.userActivation?.hasBeenActive || !globalThis.AudioContext) return undefined;
    if (!this.#audio && !this.#life.signal.aborted) {
      const context = new AudioContext();
      this.#audio = { context, mixer: new Mixer(context, this.#volumes) };
    }
    return this.#audio;
  }
}
