// The packs that a server gives out, with the files that they name and no others.
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { openPackFiles } from "../pack-files.js";
import { printLog } from "../terminal.js";
import { PackFolder } from "./pack-folder.js";

/** @import { Fault } from "../../../pkg/runemason.js" */

/** The first name of each file's URL. The next is its pack's number. */
export const PACK_FILES_FOLDER = "pack-files";
/** No reader takes a larger file. */
const MAX_KEPT_BYTES = 128 * 2 ** 20;

/**
 * @typedef {object} Reading
 * @property {string[]} texts
 * @property {string} [measured] A pack of the rules that are in files.
 * @property {Map<string, Buffer | undefined>[]} files Each pack's by path, with the bytes of any that are kept.
 * @property {Map<string, string>} stamps What each file was when it was read, by its place on the disk.
 * @property {Fault[]} faults Of rules, without which there is no game.
 * @property {Fault[]} warnings Of looks.
 */

export class ServedPacks {
  #paths;
  #folders;
  #manifest;
  #isForRooms;
  /** @type {Promise<Reading> | undefined} */
  #latest;

  /**
   * @param {{ packs?: string[], overlays?: string, hidden?: string[] }} page
   * @param {boolean} [isForRooms] Rooms keep their rules. So pages get the same, whatever happens to the files that
   *   hold them, and the rooms' log has the faults. Otherwise pages get what is on the disk, and faults are printed.
   */
  constructor({ packs = [], overlays, hidden = [] }, isForRooms = false) {
    this.#paths = packs.map((path) => resolve(path));
    this.#folders = this.#paths.map((path) => new PackFolder(path, hidden));
    this.#manifest = overlays && join(overlays, "overlays.json");
    this.#isForRooms = isForRooms;
  }

  /** Of each answer. A game that has rooms may be served from elsewhere. */
  get headers() {
    return /** @type {Record<string, string>} */ (this.#isForRooms ? { "access-control-allow-origin": "*" } : {});
  }

  /** Reads them again, if anything has changed. */
  read() {
    this.#latest = Promise.resolve(this.#latest)
      .catch(() => undefined)
      .then((last) => this.#readAfter(last));
    return this.#latest;
  }

  /** The last reading, or the first. */
  latest() {
    return this.#latest ?? this.read();
  }

  /** As `createGame` and `connect` take them. The URLs are relative to the site's root. */
  async options() {
    const { texts, files } = await (this.#isForRooms ? this.latest() : this.read());
    /** @type {(index: number, path: string) => string} */
    const urlOf = (index, path) => [PACK_FILES_FOLDER, index, ...path.split("/").map(encodeURIComponent)].join("/");
    const listed = files.map((own, index) => [...own.keys()].sort().map((path) => [path, urlOf(index, path)]));
    return { content: texts, files: listed.map((entries) => Object.fromEntries(entries)) };
  }

  /**
   * One of a pack's files: its real path, or its bytes.
   * @param {string[]} names What follows `PACK_FILES_FOLDER` in its URL.
   */
  async find([number, ...rest]) {
    const [index, path] = [/^\d+$/.test(number) ? Number(number) : -1, rest.join("/")];
    const files = (await this.latest()).files[index];
    if (!files?.has(path)) return undefined;
    // It may have become a link since it was listed.
    const onDisk = () => this.#folders[index].find(path).then((real) => (existsSync(real) ? real : undefined));
    return files.get(path) ?? onDisk().catch(() => undefined);
  }

  /**
   * @param {Reading} [last]
   * @returns {Promise<Reading>}
   */
  async #readAfter(last) {
    const texts = await Promise.all(this.#paths.map(async (path) => new TextDecoder().decode(await readFile(path))));
    const isSame = last?.texts.every((text, index) => text === texts[index]);
    if (last && isSame && [...last.stamps].every(([place, stamp]) => stampOf(place) === stamp)) return last;

    /** @type {Reading["files"]} */
    const files = texts.map(() => new Map());
    const stamps = new Map(this.#manifest ? [[this.#manifest, stampOf(this.#manifest)]] : []);
    const hrefs = this.#paths.map((path) => pathToFileURL(path).href);
    let keeps = this.#isForRooms;
    /** @type {(url: URL, pack: URL) => Promise<void>} */
    const guard = async (url, pack) => {
      if (url.protocol === "data:") return;
      const index = hrefs.lastIndexOf(pack.href);
      const [folder, own] = [this.#folders[index], files[index]];
      const path = folder.pathOf(url);
      if (own.has(path)) return;
      stamps.set(folder.placeOf(path), stampOf(folder.placeOf(path)));
      const real = await folder.find(path);
      const isKept = keeps && (statSync(real, { throwIfNoEntry: false })?.size ?? Infinity) <= MAX_KEPT_BYTES;
      own.set(path, isKept ? await readFile(real) : undefined);
    };
    const { faults, measured, checkLooks } = await openPackFiles(
      { packs: this.#paths, overlays: this.#manifest },
      guard,
    );
    keeps = false;
    const warnings = await checkLooks().catch(({ message }) => [{ source: "", path: "", message }]);
    if (!this.#isForRooms) printLog({ faults, warnings, advice: [] });
    return { texts, measured, files, stamps, faults, warnings };
  }
}

/** @param {string} path */
function stampOf(path) {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return "";
  }
}
