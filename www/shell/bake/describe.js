// Reads one definition's files as a game does, and notes which were read and what they offer.

import { FileStore } from "../assets/file.js";
import { readOverlays, readShape } from "../assets/looks.js";
import { PackFiles } from "../assets/pack-files.js";
import { ContentError } from "../errors.js";

/** @import { FileContents, FileDescription } from "./description.js" */
/** @import { Files } from "./files.js" */
/** @import { Open, Section } from "../assets/pack-files.js" */

/** The pack's folder. It lies deep, so that a path that climbs out of it keeps its steps. */
const FOLDER = new URL(`https://named.invalid/pack/${"%2F/".repeat(16)}`);
const NAME = "it";

/** Knows each file by the path that names it, though it may be given under another. */
class Recorder extends FileStore {
  /** @type {Map<string, Files[string]>} */
  found = new Map();
  /** @type {Set<string>} */
  missing = new Set();

  /** @param {string} path */
  open(path) {
    return super.open(path, FOLDER, false);
  }

  /**
   * @param {URL} url
   * @param {URL} base
   */
  async entry(url, base) {
    if (url.origin !== FOLDER.origin) return super.entry(url, base);
    const path = pathOf(url);
    const given = super.open(path, FOLDER, true).url;
    if (given.origin === FOLDER.origin) {
      this.missing.add(path);
      throw new Error("is missing");
    }
    const known = await super.entry(given, base);
    this.found.set(path, /** @type {Files[string]} */ (known.source));
    return known;
  }
}

/** @param {URL} url */
function pathOf({ pathname }) {
  const [steps, home] = [pathname.split("/"), FOLDER.pathname.split("/").slice(0, -1)];
  if (steps[1] !== home[1]) throw new Error("is not a path relative to the pack");
  const shared = [...home, undefined].findIndex((step, at) => step !== steps[at]);
  return [...home.slice(shared).map(() => ".."), ...steps.slice(shared).map(decodeURIComponent)].join("/");
}

/** @type {Record<Section, (definition: any, open: Open, files: PackFiles) => Promise<Partial<FileContents>>>} */
const READERS = {
  async shapes(shape, open, { clipAnimations }) {
    const data = await readShape(shape, open, clipAnimations);
    const size = "surfaces" in data ? (await import("./model-size.js")).sizeOf(data) : spriteSize(data);
    return { ...data.contents, size };
  },
  async overlays(overlay, open, files) {
    const { length, animRate } = await (await import("../assets/sprites.js")).measureOverlay(overlay, open);
    const { box } = (await readOverlays(files))?.manifest.overlays[NAME] ?? {};
    const animations = [{ name: overlay.animation ?? "", seconds: animRate > 0 ? length / animRate : 0 }];
    return { animations, size: box ? [box.width, box.height] : [] };
  },
  levels: async (level, open) => (await import("./map-contents.js")).contentsOf(level, open),
  async sounds(sound, open) {
    await (await import("../assets/sounds.js")).checkSound(sound, open);
    return {};
  },
};

export const SECTIONS = Object.keys(READERS);

/** @param {import("../assets/looks.js").SpriteData} sprite */
function spriteSize({ flipbooks }) {
  const { pictures } = flipbooks.find(({ name }) => name === "idle") ?? flipbooks[0];
  return [0, 1].map((axis) =>
    pictures.reduce((most, { extent }) => Math.max(most, Math.abs(extent[axis + 2] - extent[axis])), 0),
  );
}

/**
 * @param {Section} section
 * @param {string} definition As JSON.
 * @param {Files} given
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<FileDescription>}
 */
export async function readFiles(section, definition, given, clipAnimations) {
  const named = JSON.stringify({ [section]: { [NAME]: JSON.parse(definition) }, clipAnimations });
  const files = new PackFiles(named, [{ source: "", text: "{}" }], { page: FOLDER });
  const store = new Recorder(given);
  files.store = store;
  const outcome = await files
    .each(section, [NAME], (it, open) => READERS[section](it, open, files))
    .then(
      ([contents]) => ({
        contents: { animations: [], mapped: {}, nodes: [], layers: [], tilesets: [], size: [], ...contents },
      }),
      (error) => (error instanceof ContentError ? { fault: error.faults[0].message } : Promise.reject(error)),
    )
    .finally(() => store.release());
  // A reader may try several places for one file.
  const lastStep = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
  const seen = new Set([...store.found.keys()].map(lastStep));
  const missing = [...store.missing].filter(
    (path) => "fault" in outcome && !seen.has(lastStep(path)) && seen.add(lastStep(path)),
  );
  return { files: Object.fromEntries(store.found), missing, ...outcome };
}
