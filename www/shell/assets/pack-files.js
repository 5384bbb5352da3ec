// The files that a load's packs name: where each is, and the rules that are in them.

import { ContentError } from "../errors.js";
import { FileFault, FileStore } from "./file.js";

/** @import { GivenFiles } from "../open.js" */
/** @import { AssetFile } from "./file.js" */

/** @typedef {"shapes" | "levels" | "overlays" | "sounds"} Section */
/** @typedef {(path: string) => AssetFile} Open Gives a file that a definition names. */

const MAX_FAULTS = 200;

export class PackFiles {
  /** @type {Partial<Record<Section, Record<string, any>>> & { clipAnimations: string[], actors: string[] }} */
  #named;
  #packs;
  #page;
  /** @type {Map<string, ReturnType<typeof import("./map-colors.js").mapPainter>>} By level, once a game has its pictures. */
  mapPainters = new Map();

  /**
   * @param {string} named The core's list of the definitions that name files.
   * @param {import("../layers.js").Layer[]} packs
   * @param {{ page: URL, files?: GivenFiles | readonly GivenFiles[], guard?: ConstructorParameters<typeof FileStore>[1] }} options
   */
  constructor(named, packs, { page, files = {}, guard }) {
    this.#named = JSON.parse(named);
    this.#packs = packs.map((pack) => ({ ...pack, json: JSON.parse(pack.text.replace(/^\uFEFF/, "")) }));
    this.#page = page;
    this.store = new FileStore(files, guard);
  }

  /** @returns {unknown[]} The packs' JSON, as it was written. */
  get packs() {
    return this.#packs.map(({ json }) => json);
  }

  /** The animations that clips ask for. */
  get clipAnimations() {
    return this.#named.clipAnimations;
  }

  /** The names that a map's objects may spawn. */
  get actors() {
    return this.#named.actors;
  }

  /**
   * Whole, with whatever they extend.
   * @param {Section} section
   * @returns {Map<string, any>}
   */
  definitions(section) {
    return new Map(Object.entries(this.#named[section] ?? {}));
  }

  /**
   * Does some work on each of several definitions' files, and throws all their faults as one `ContentError`.
   * @template T
   * @param {Section} section
   * @param {Iterable<string>} names
   * @param {(definition: any, open: Open, name: string) => Promise<T>} work
   * @returns {Promise<T[]>}
   */
  async each(section, names, work) {
    const definitions = this.definitions(section);
    /** @type {import("../../../pkg/runemason.js").Fault[]} */
    const faults = [];
    const one = async (/** @type {string} */ name) => {
      const open = (/** @type {string} */ path) => {
        const pack = this.#writer(section, name, path);
        return this.store.open(path, pack.url ?? this.#page, !pack.url, this.#packs.indexOf(pack));
      };
      try {
        return await work(definitions.get(name), open, name);
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
        faults.push({ source: this.#writer(section, name).source, path: `${section}.${name}`, message: error.message });
      }
    };
    const results = await Promise.all([...names].map(one));
    if (faults.length === 0) return /** @type {T[]} */ (results);
    const listed = faults.sort((a, b) => (a.path < b.path ? -1 : 1)).slice(0, MAX_FAULTS);
    const lines = listed.map(({ source, path, message }) => `\n  ${source}: ${path}: ${message}`);
    throw new ContentError(`The content was refused:${lines.join("")}`, listed);
  }

  /**
   * Reads the rules that are in files: the layout of maps, and the length of overlays.
   * @returns {Promise<string | undefined>} A pack that adds them to their definitions, if any lacked them.
   */
  async measure() {
    /** @type {(section: Section, lacks: (definition: any) => boolean, read: (definition: any, open: Open) => Promise<object>) => Promise<object>} */
    const patches = async (section, lacks, read) => {
      const names = [...this.definitions(section)].filter(([, it]) => lacks(it)).map(([name]) => name);
      const patch = this.each(section, names, async (it, open, name) => [
        name,
        { extend: name, ...(await read(it, open)) },
      ]);
      return Object.fromEntries(await patch);
    };
    const [levels, overlays] = await Promise.all([
      patches(
        "levels",
        (level) => !level.grid,
        async (level, open) => ({ grid: await (await import("./maps.js")).measureMap(level, open, this.actors) }),
      ),
      patches(
        "overlays",
        (overlay) => !overlay.length || typeof overlay.animRate !== "number",
        async (overlay, open) => (await import("./sprites.js")).measureOverlay(overlay, open),
      ),
    ]);
    return Object.keys({ ...levels, ...overlays }).length > 0
      ? JSON.stringify({ version: 1, levels, overlays })
      : undefined;
  }

  /**
   * The pack that wrote a path, which may be one that the definition extends. Without a path, the last to define it.
   * @param {Section} section
   * @param {string} name
   * @param {string} [path]
   */
  #writer(section, name, path) {
    let index = this.#packs.length - 1;
    while (index > 0) {
      const own = this.#packs[index].json[section]?.[name];
      if (own && (path === undefined || typeof own.extend !== "string" || holds({ ...own, extend: null }, path))) break;
      if (!own || own.extend === name) index--;
      name = own?.extend ?? name;
    }
    return this.#packs[index];
  }
}

/**
 * @param {unknown} json
 * @param {string} text
 * @returns {boolean}
 */
function holds(json, text) {
  return typeof json === "object" && json !== null ? Object.values(json).some((it) => holds(it, text)) : json === text;
}
