// Adds dropped art to a draft: each file with those that it names, and a definition that works.

import { assetsOf, describeAsset, KINDS, usedFiles } from "../draft/assets.js";
import { groupBy } from "../draft/json.js";
import { copyOf, folderOf, isSameFile, joined, moved, nameOf, roomFor, stemOf } from "../draft/paths.js";
import { areFrames } from "../draft/sort.js";
import { HERO_HEIGHT, makeHero } from "./uses.js";

/** @import { Fault, FileContents } from "../../shell/bake.js" */
/** @import { Asset, Description, Kind } from "../draft/assets.js" */
/** @import { Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */
/** @import { Files } from "../draft/paths.js" */
/** @import { Sorted } from "../draft/sort.js" */

/**
 * @typedef {object} Outcome
 * @property {(Pick<Asset, "kind" | "section" | "name"> & { isHero?: boolean })[]} added
 * @property {string[]} replaced Paths in the draft.
 * @property {string[]} animations The files that only lend a model their animations.
 * @property {Fault[]} faults Each is a file that was left out.
 * @property {Map<string, string[]>} lacking For each of those that lacked others, their paths.
 * @property {string[]} passed What nothing uses.
 */

export const MAX_ADDED = 256;
/** A hero's pixels on the screen at zoom 1. */
const HERO_PIXELS = 75;
/** In metres. A still model outside these was made in other units. */
const LIKELY_SIZES = [0.02, 36];
const NO_MESH = /has no triangles that are shown/;
const PALETTED = /\.(dcc|dc6)$/i;
const OPAQUE = 5;

/**
 * @param {Content} content Its draft is changed in many steps, so it should be a copy.
 * @param {Files} dropped
 * @param {Sorted} sorted
 * @param {{ chosen?: string, onProgress?: (path: string, share: number) => void }} [options] `chosen` is the shape on show.
 * @returns {Promise<Outcome>}
 */
export async function addArt(content, dropped, sorted, { chosen, onProgress } = {}) {
  const drop = new Drop(content, dropped, sorted, (await usedFiles(content)).missing);
  const mains = /** @type {const} */ (["model", "map", "sheet", "sound"]).flatMap((sort) =>
    sorted[sort].map((path) => ({ sort, path })),
  );
  // The other pictures in a kit are its previews and spare textures.
  const isKit = sorted.model.length + sorted.map.length > 0;
  const total = mains.length + (isKit ? 0 : sorted.picture.length - sorted.sheet.length);
  if (total > MAX_ADDED) throw new Error(`That is ${total} files of art, and the limit is ${MAX_ADDED} at once.`);

  for (const [index, { sort, path }] of mains.entries()) {
    onProgress?.(path, index / mains.length);
    await drop.add(sort === "sheet" ? "sprite" : sort, path);
  }
  if (!isKit) {
    await drop.replaceParts();
    const pictures = sorted.picture.filter((path) => !drop.isUsed(path));
    for (const [index, path] of (areFrames(pictures) ? [] : pictures).entries()) {
      onProgress?.(path, index / pictures.length);
      await drop.add("sprite", path);
    }
  }
  await drop.lendAnimations(chosen);
  await drop.finishModels();
  return { ...drop.outcome, passed: Object.keys(dropped).filter((path) => !drop.isUsed(path)) };
}

/**
 * The paths that the draft has or lacks, by the dropped file of their name.
 * @param {Content} content
 * @param {string[]} dropped
 */
export async function partsAmong(content, dropped) {
  const wanted = [...new Set([...Object.keys(content.draft.doc.files ?? {}), ...(await usedFiles(content)).missing])];
  const named = groupBy(wanted, (path) => nameOf(path).toLowerCase());
  return dropped.flatMap((path) => {
    const alike = named.get(nameOf(path).toLowerCase()) ?? [];
    const same = alike.includes(path) ? [path] : alike.filter((own) => isSameFile(own, path));
    const places = same.length > 0 || path.includes("/") ? same : alike;
    return places.length > 0 ? [{ path, places }] : [];
  });
}

/**
 * Whether it has the animations of something that stands and moves, unlike a chest with a lid or a burst of flame.
 * @param {Kind} kind
 * @param {FileContents} contents
 */
export function isCharacter(kind, { animations, mapped }) {
  // A sprite stands on any animation if it has no better, so only the names tell.
  if (kind !== "model") return animations.some(({ name }) => /idle|stand|walk|run(?!e)|move/i.test(name));
  return ["idle", "walk", "run"].some((name) => name in mapped) || (animations.length > 0 && !mapped.open);
}

class Drop {
  /** @type {Omit<Outcome, "passed">} */
  outcome = { added: [], replaced: [], animations: [], faults: [], lacking: new Map() };
  /** @type {Map<Blob, Promise<Blob>>} A copy of each dropped file that is used. */
  #copies = new Map();
  /** @type {Set<string>} The draft's paths that this drop has filled. */
  #fresh = new Set();
  /** @type {Set<unknown>} */
  #read = new Set();
  /** @type {{ path: string, files: Files, fault: string }[]} */
  #meshless = [];
  #content;
  #dropped;
  #sorted;
  #lacked;

  /**
   * @param {Content} content
   * @param {Files} dropped
   * @param {Sorted} sorted
   * @param {string[]} lacked The paths that the pack names, and the draft has no file for.
   */
  constructor(content, dropped, sorted, lacked) {
    this.#lacked = [...new Set(lacked)];
    this.#content = content;
    this.#dropped = dropped;
    this.#sorted = sorted;
  }

  get #files() {
    return this.#content.draft.doc.files ?? {};
  }

  /** @param {string} path */
  isUsed(path) {
    return this.#read.has(this.#dropped[path]);
  }

  /**
   * A file that the draft has already takes the old one's place, and its definition stays as it is.
   * @param {Kind} kind
   * @param {string} path
   */
  async add(kind, path) {
    // One sheet of a multipack reads the others.
    if (this.isUsed(path)) return;
    const namesakes = [...Object.keys(this.#files), ...this.#lacked].filter(
      (own) => isSameFile(own, path) && !this.#fresh.has(own),
    );
    const known = namesakes.find((own) => own === path) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    const [from, home] = [folderOf(path), folderOf(known ?? path)];
    const palette = PALETTED.test(path) ? this.#palette(from) : {};
    const pool = { ...this.#neighbours(home, from), ...palette, ...this.#dropped };
    const def = blank(kind, path, Object.keys(palette)[0]);
    const description = await describeAsset(this.#content, { section: KINDS[kind].section, def }, pool);
    const { files, contents, fault = "" } = description;
    for (const file of [this.#dropped[path], ...Object.values(files)]) this.#read.add(file);

    const isMeshless = NO_MESH.test(fault);
    if (!contents && !isMeshless) return this.#refuse(path, description);
    if (known) {
      const { [path]: main, ...others } = files;
      await this.#keep({ ...moved(others, from, home), [known]: main });
      this.outcome.replaced.push(known);
    } else if (contents) {
      const folder = await this.#placeFor(path, files, `${kind}s`);
      await this.#keep(moved(files, "", folder));
      this.#define(kind, joined(folder, path), def.sprite?.palette && joined(folder, def.sprite.palette), contents);
    } else {
      this.#meshless.push({ path, files, fault });
    }
  }

  /** Takes textures, tilesets and the like that were dropped without what names them. */
  async replaceParts() {
    const unused = Object.keys(this.#dropped).filter((path) => !this.isUsed(path));
    for (const { path, places } of await partsAmong(this.#content, unused)) {
      if (places.every((place) => this.#fresh.has(place))) continue;
      this.#read.add(this.#dropped[path]);
      if (places.length > 1) {
        this.#fault(`${path} could be ${places.join(" or ")}: drop it in its folder, or with the file that names it`);
      } else {
        await this.#keep({ [places[0]]: this.#dropped[path] });
        this.outcome.replaced.push(places[0]);
      }
    }
  }

  /**
   * Gives files that hold only animations to the models that came with them, or else to the one on show.
   * @param {string} [chosen]
   */
  async lendAnimations(chosen) {
    const fresh = this.outcome.added.filter(({ kind }) => kind === "model").map(({ name }) => name);
    const models = assetsOf(this.#content).filter(({ kind }) => kind === "model");
    const names = fresh.length > 0 ? fresh : models.filter(({ name }) => name === chosen).map(({ name }) => name);
    for (const { path, files, fault } of this.#meshless) {
      const folder = await this.#placeFor(path, files, "models");
      const [placed, file] = [moved(files, "", folder), joined(folder, path)];
      let refusal = `${fault}. If it holds animations, drop it with their model, or while that is on show`;
      for (const name of names) {
        const shape = this.#content.find("shapes", name);
        const def = {
          ...shape,
          model: { ...shape.model, animationFiles: [...(shape.model.animationFiles ?? []), file] },
        };
        const before = await describeAsset(this.#content, { section: "shapes", def: shape });
        const after = await describeAsset(this.#content, { section: "shapes", def }, { ...this.#files, ...placed });
        if (Number(after.contents?.animations.length) > Number(before.contents?.animations.length)) {
          await this.#keep(placed);
          this.#content.define("Add", ["shapes", name, def]);
          refusal = "";
        }
      }
      if (refusal) this.#fault(refusal);
      else this.outcome.animations.push(path);
    }
  }

  /** Gives each new model a size, and makes heroes of the characters. */
  async finishModels() {
    for (const added of this.outcome.added.filter(({ kind }) => kind === "model")) {
      const def = this.#content.find("shapes", added.name);
      const { contents } = await describeAsset(this.#content, { section: "shapes", def });
      const longest = Math.max(...(contents?.size ?? []));
      added.isHero = contents && isCharacter("model", contents);
      if (added.isHero || longest < LIKELY_SIZES[0] || longest > LIKELY_SIZES[1])
        this.#content.define("Add", [
          "shapes",
          added.name,
          { model: { ...def.model, ...fitted(contents?.size, added.isHero) } },
        ]);
      if (added.isHero) makeHero(this.#content, added.name);
    }
  }

  /**
   * @param {Kind} kind
   * @param {string} file
   * @param {string | undefined} palette
   * @param {FileContents} contents
   */
  #define(kind, file, palette, contents) {
    const isHero = kind === "sprite" && !/\.png$/i.test(file) && isCharacter(kind, contents);
    const isEffect = kind === "sprite" && !isHero && !/\.png$/i.test(file);
    const own = isEffect ? "overlay" : kind;
    const { section } = KINDS[own];
    const stem = stemOf(file);
    const name = this.#content.freeName(this.#content.shipped(section, stem.toLowerCase()) ? `my ${stem}` : stem, [
      section,
    ]);
    const def = isEffect ? overlayOf({ file, palette }, contents) : blank(kind, file, palette);
    if (isHero) {
      // Pixel art stays crisp only at whole multiples.
      const scale = HERO_PIXELS / Math.max(1, contents.size[1]);
      def.sprite.scale = scale >= 1 ? Math.round(scale) : Number(scale.toPrecision(2));
    }
    this.#content.define("Add", [section, name, def]);
    if (isHero) makeHero(this.#content, name);
    this.outcome.added.push({ kind: own, section, name, isHero });
  }

  /**
   * The folder to put files in, so that they stay inside the pack's and replace none that differs.
   * @param {string} path
   * @param {Files} files
   * @param {string} step
   */
  async #placeFor(path, files, step) {
    const taken = new Map(Object.entries(this.#files).map(([own, file]) => [own.toLowerCase(), file]));
    for (let count = 0; ; count++) {
      const top = count === 0 ? "" : `${stemOf(path)}${count > 1 ? `_${count}` : ""}`;
      const folder = joined(top, roomFor(files, step));
      const entries = Object.entries(moved(files, "", folder));
      const fits = await Promise.all(
        entries.map(([own, file]) => areAlike(taken.get(own.toLowerCase()) ?? file, file)),
      );
      if (fits.every(Boolean)) return folder;
    }
  }

  /** @param {Files} files */
  async #keep(files) {
    const copies = Object.entries(files).map(async ([path, file]) => {
      if (!this.#copies.has(file)) this.#copies.set(file, copyOf(file));
      if (file !== this.#files[path]) this.#fresh.add(path);
      return [path, await this.#copies.get(file)];
    });
    this.#content.draft.edit("Add", { files: { ...this.#files, ...Object.fromEntries(await Promise.all(copies)) } });
  }

  /**
   * The draft's files under a folder, as if they had been dropped in another, but for those that were.
   * @param {string} home
   * @param {string} from
   */
  #neighbours(home, from) {
    const names = new Set(Object.keys(this.#dropped).map((path) => nameOf(path).toLowerCase()));
    const near = Object.entries(this.#files).filter(
      ([path]) => (home === "" || path.startsWith(`${home}/`)) && !names.has(nameOf(path).toLowerCase()),
    );
    return moved(Object.fromEntries(near), home, from);
  }

  /**
   * The palette that was dropped, or else one that the draft has.
   * @param {string} folder
   * @returns {Files}
   */
  #palette(folder) {
    const [dropped] = this.#sorted.palette;
    if (dropped) return { [dropped]: this.#dropped[dropped] };
    const own = Object.keys(this.#files).find((path) => /\.(dat|pl2)$/i.test(path));
    return own ? { [joined(folder, nameOf(own))]: this.#files[own] } : {};
  }

  /**
   * @param {string} path
   * @param {Description} description
   */
  #refuse(path, { missing, fault = "" }) {
    const lacksPalette = PALETTED.test(path) && /palette/.test(fault) && this.#sorted.palette.length === 0;
    if (lacksPalette) {
      this.outcome.lacking.set(path, ["pal.dat", "pal.pl2"]);
      this.#fault(`${path} needs a palette: drop a pal.dat or a PL2 too`);
    } else if (missing.length > 0) {
      this.outcome.lacking.set(path, missing);
      this.#fault(`${path} needs ${missing.join(" and ")}: drop ${missing.length > 1 ? "those" : "that"} too`);
    } else {
      this.#fault(fault.startsWith(path) ? fault : `${path}: ${fault}`);
    }
  }

  /** @param {string} message */
  #fault(message) {
    this.outcome.faults.push({ source: "", path: "", message });
  }
}

/**
 * @param {Kind} kind
 * @param {string} file
 * @param {string} [palette]
 * @returns {Json}
 */
function blank(kind, file, palette) {
  const sheet = { file, ...(palette && { palette }) };
  const isMusic = /(?<![a-z])(music|bgm|theme|soundtrack)(?![a-z])/i.test(file);
  return {
    model: { model: { file } },
    sprite: { sprite: sheet },
    overlay: sheet,
    map: { map: file },
    sound: { file, ...(isMusic && { music: true, when: {} }) },
  }[kind];
}

/**
 * An overlay of a sprite's sheet. A maker's own looks as it was drawn, and the game's adds its light.
 * @param {Json} sprite
 * @param {FileContents} contents
 */
export function overlayOf({ file, grid, palette, anchor }, { animations }) {
  const animation = animations.length > 1 ? animations[0].name : undefined;
  const fields = { file, animation, grid, palette, anchor, trans: PALETTED.test(file) ? undefined : OPAQUE };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/**
 * A hero's height, or for a still model a scale that makes its longest side as long.
 * @param {number[]} size
 * @param {boolean} [isHero]
 */
function fitted(size = [], isHero) {
  const longest = Math.max(...size);
  return isHero || !(longest > 0) ? { height: HERO_HEIGHT } : { scale: Number((HERO_HEIGHT / longest).toPrecision(3)) };
}

/**
 * @param {Blob} one
 * @param {Blob} other
 */
async function areAlike(one, other) {
  if (one === other || one.size !== other.size) return one === other;
  const [first, second] = await Promise.all([one, other].map(async (it) => new Uint8Array(await it.arrayBuffer())));
  return first.every((byte, at) => byte === second[at]);
}
