// A game's packs' sounds, fetched and decoded: effects at once, and music and loops when they are first wanted.

import { ContentError } from "../errors.js";
import { isSound, RECIPES } from "./recipes.js";
import { lengthOf, sound } from "./synth.js";

/** @import { Fault } from "../../../pkg/runemason.js" */
/** @import { AssetFile } from "../assets/file.js" */
/** @import { Open, PackFiles } from "../assets/pack-files.js" */
/** @import { Playable } from "./mixer.js" */

/**
 * @typedef {object} Definition
 * @property {string[]} files
 * @property {import("./synth.js").Layer[]} [layers]
 * @property {number} [volume]
 * @property {number} [gap]
 * @property {number} [vary]
 * @property {boolean} [loop]
 * @property {boolean} [music]
 * @property {number} [fade]
 * @property {string} [on]
 * @property {Record<string, unknown>} [when]
 */

/** An offline context decodes, since it needs no gesture. Most devices play at this rate. */
const RATE = 48_000;
/** A minute of music is 23 MB once decoded, so only the latest are kept so. */
const KEPT_TRACKS = 4;

/** @type {(name: string, definition: Definition) => boolean} */
export const isLooping = (name, { loop, music }) => loop ?? (music || name === "wind");
/** @type {(name: string, definition: Definition) => boolean} Whether it is music or a loop, and so no effect. */
export const isLasting = (name, definition) => definition.music || isLooping(name, definition);

export class Library {
  /** @type {Map<string, Definition>} */
  definitions = new Map();
  #files;
  #onFault;
  /** @type {Map<unknown, Promise<AudioBuffer>>} */
  #decoded = new Map();
  /** @type {Map<unknown, Promise<AudioBuffer>>} The same from before a restart. */
  #earlier;
  /** @type {Set<unknown>} The keys of music, the latest last. */
  #tracks = new Set();
  /** @type {Map<string, { buffers: AudioBuffer[], last?: number }>} */
  #effects = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #loading = new Map();
  /** @type {Map<string, Fault>} */
  #faults = new Map();

  /**
   * @param {PackFiles | undefined} files
   * @param {Library | undefined} earlier
   * @param {(error: ContentError) => void} onFault
   */
  constructor(files, earlier, onFault) {
    this.#files = files;
    this.#onFault = onFault;
    this.#earlier = earlier ? earlier.#decoded : new Map();
    for (const [name, written] of files?.definitions("sounds") ?? []) {
      const { file = [], layers = [], ...rest } = withoutNulls(written);
      const definition = {
        ...rest,
        files: [file].flat(),
        layers: layers.length ? layers.map(withoutNulls) : undefined,
      };
      this.definitions.set(name, definition);
      const loading = this.#prepare(name, definition).then(() => this.#loading.delete(name));
      this.#loading.set(name, loading);
    }
  }

  /** @param {string} name */
  definition(name) {
    return /** @type {Definition} */ (this.definitions.get(name));
  }

  /** @param {string} name Nothing once an effect can play, or has failed. */
  loadingOf(name) {
    return this.definition(name).layers ? undefined : this.#loading.get(name);
  }

  /**
   * @param {string} name
   * @returns {Playable | undefined} Nothing for one that is silent or faulty.
   */
  effect(name) {
    const { layers, volume = 1, gap, vary = 0 } = this.definition(name);
    const usual = isSound(name) ? RECIPES[name] : undefined;
    const manner = { volume, vary, gap: gap ?? usual?.gap, ambient: usual?.ambient };
    const loaded = this.#effects.get(name);
    if (volume === 0) return undefined;
    if (layers) return { ...manner, layers };
    if (!loaded) return undefined;
    loaded.last = pick(loaded.buffers.length, loaded.last);
    return { ...manner, buffer: loaded.buffers[loaded.last] };
  }

  /**
   * Music or a loop. Nothing for one that is silent or faulty.
   * @param {string} name
   * @param {number} index Which of its files.
   */
  async track(name, index) {
    const { files, layers, music, volume } = this.definition(name);
    if (volume === 0) return undefined;
    if (layers) return this.#once(JSON.stringify(layers), () => render(layers), music);
    return this.#attempt(name, (open) => this.#decode(open(files[index]), music));
  }

  /**
   * @param {string[]} names Music or loops to load as well.
   * @param {Promise<unknown>[]} others
   */
  async ready(names, others) {
    const lasting = [...this.definitions].filter(([name, it]) => names.includes(name) && isLasting(name, it));
    const tracks = lasting.flatMap(([name, { files, layers }]) =>
      (layers ? [layers] : files).map((_, index) => this.track(name, index)),
    );
    await Promise.all([...this.#loading.values(), ...others, ...tracks]);
    const faults = [...this.#faults].sort(([a], [b]) => (a < b ? -1 : 1));
    if (faults.length > 0) throw errorOf(faults.map(([, fault]) => fault));
  }

  /**
   * @param {string} name
   * @param {Definition} definition
   */
  async #prepare(name, definition) {
    const { files, on, when, volume } = definition;
    const load = (/** @type {string} */ path) => this.#attempt(name, (open) => this.#decode(open(path)));
    const [, ...loaded] = await Promise.all([
      (on !== undefined || when) &&
        this.#attempt(name, async () => (await import("../assets/sounds.js")).checkTrigger(definition)),
      ...(isLasting(name, definition) || volume === 0 ? [] : files.map(load)),
    ]);
    const buffers = loaded.filter((buffer) => buffer !== undefined);
    if (buffers.length > 0) this.#effects.set(name, { buffers });
  }

  /**
   * Nothing if it fails. Each fault is told once.
   * @template T
   * @param {string} name
   * @param {(open: Open) => Promise<T>} work
   */
  async #attempt(name, work) {
    try {
      return (await this.#files?.each("sounds", [name], (_, open) => work(open)))?.[0];
    } catch (error) {
      const [fault] =
        error instanceof ContentError
          ? error.faults
          : [{ source: "sound", path: `sounds.${name}`, message: String(error) }];
      const key = `${fault.path} ${fault.message}`;
      if (this.#faults.has(key)) return undefined;
      this.#faults.set(key, fault);
      this.#onFault(errorOf([fault]));
      return undefined;
    }
  }

  /**
   * @param {AssetFile} file
   * @param {boolean} [isMusic]
   */
  async #decode(file, isMusic) {
    // Another load may give other bytes under the same path.
    const key = file.isGiven ? await file.bytes() : file.url.href;
    const decode = async () => {
      const [{ checkAudio }, bytes] = await Promise.all([import("../assets/audio.js"), file.bytes()]);
      const kind = checkAudio(file, bytes);
      // Decoding takes the bytes away, and they are shared.
      return new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes.slice().buffer).catch(() => {
        throw file.fault(`cannot be decoded: it is damaged, or this browser does not play such ${kind} files`);
      });
    };
    return this.#once(key, decode, isMusic);
  }

  /**
   * A failure is not kept.
   * @param {unknown} key
   * @param {() => Promise<AudioBuffer>} make
   * @param {boolean} [isMusic]
   */
  #once(key, make, isMusic) {
    const made = this.#decoded.get(key) ?? this.#earlier.get(key) ?? make();
    this.#earlier.delete(key);
    this.#decoded.set(key, made);
    made.catch(() => this.#decoded.delete(key));
    if (isMusic) {
      this.#tracks.delete(key);
      const [oldest] = this.#tracks.add(key);
      if (this.#tracks.size > KEPT_TRACKS && this.#tracks.delete(oldest)) this.#decoded.delete(oldest);
    }
    return made;
  }
}

/**
 * One of several at random, but not the same twice running.
 * @param {number} count
 * @param {number} [last]
 */
export function pick(count, last) {
  if (last === undefined || count < 2) return Math.floor(Math.random() * count);
  return (last + 1 + Math.floor(Math.random() * (count - 1))) % count;
}

/** @param {import("./synth.js").Layer[]} layers */
function render(layers) {
  const context = new OfflineAudioContext(1, Math.round(lengthOf(layers) * RATE), RATE);
  for (const [index, layer] of layers.entries()) sound(layer, context.destination, 1, index / layers.length);
  return context.startRendering();
}

/** @param {Fault[]} faults */
function errorOf(faults) {
  const lines = faults.map(({ source, path, message }) => `\n  ${source}: ${path}: ${message}`);
  return new ContentError(`A sound cannot be played:${lines.join("")}`, faults);
}

/**
 * In a pack, `null` is the same as leaving a field out.
 * @param {object} fields
 * @returns {any}
 */
function withoutNulls(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
