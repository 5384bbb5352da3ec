// Fetches a sheet's files for the baker's own readers, which then cut and pack its frames.

import init, { CoreCutter } from "../../../../pkg/sheets/runemason_sheets.js";
import { download } from "../../download.js";
import { LoadError } from "../../errors.js";
import { FileFault } from "../file.js";

/** @import { AssetFile } from "../file.js" */

/**
 * @typedef {object} Sheet Its frames are numbered through all its animations.
 * @property {AssetFile} file
 * @property {number} sheet What the core calls it.
 * @property {[name: string, frames: number][]} animations
 * @property {(number | null)[]} milliseconds For each frame, if the file has any.
 * @property {string[]} pictures
 * @property {number | null} columns A PNG's.
 * @property {number | null} directions A DCC's or a DC6's.
 * @property {Map<string, AssetFile>} files By the names that the core has for them.
 */

const MAX_MULTIPACK = 64;
const ADVICE = new Map(
  Object.entries({
    "ase aseprite": "is Aseprite's own file: use File > Export Sprite Sheet, with JSON Data, and name the JSON",
    tps: "is TexturePacker's project: publish it as JSON, and name that",
    "bmp gif jpeg jpg psd webp": "is a picture, but not a PNG: export it as PNG",
    "glb gltf": 'is a glTF model, which a shape takes as its "model"',
  }).flatMap(([endings, advice]) => endings.split(" ").map((ending) => [ending, advice])),
);

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * @template T
 * @param {(cutter: Cutter) => Promise<T>} work
 */
export async function withCutter(work) {
  const url = new URL("../../../../pkg/sheets/runemason_sheets_bg.wasm", import.meta.url);
  loading ??= download(url)
    .then((bytes) => init({ module_or_path: bytes }))
    .catch((cause) => {
      loading = undefined;
      throw cause instanceof LoadError ? cause : new LoadError(`${url} is not the reader of sheets`, { cause });
    });
  await loading;
  const cutter = new Cutter();
  try {
    return await work(cutter);
  } finally {
    cutter.core.free();
  }
}

export class Cutter {
  core = new CoreCutter();
  /** @type {Map<string, Promise<any>>} */
  #done = new Map();
  #packed = 0;

  /**
   * Reads no picture that a JSON names.
   * @param {AssetFile} file
   * @param {number[] | null} [grid]
   * @param {AssetFile} [palette]
   * @returns {Promise<Sheet>}
   */
  open(file, grid, palette) {
    return this.#once(`sheet ${file.url} ${grid} ${palette?.url}`, async () => {
      const { core } = this;
      const [bytes, files] = [await file.bytes(), new Map([[file.name, file]])];
      const kind = kindOf(file, bytes);
      const pages = kind === "json" ? await this.#pages(file) : [];
      for (const page of pages) files.set(nameOf(page.file), page.file);
      const [names, texts] = [pages.map((page) => nameOf(page.file)), pages.map(({ text }) => text)];
      const contents = blaming(file, files, () => {
        if (kind === "json") return core.openJson(file.name, names, texts);
        return kind === "png"
          ? core.openGrid(file.name, bytes, Uint32Array.from(grid ?? []))
          : core.openIndexed(file.name, bytes);
      });
      /** @type {Sheet} */
      const sheet = { ...JSON.parse(contents), file, files };
      if (palette && sheet.directions) {
        const colours = await palette.bytes();
        blaming(palette, files, () => core.givePalette(sheet.sheet, palette.name, colours));
      }
      return sheet;
    });
  }

  /**
   * What `pack` needs beyond what `open` has read.
   * @param {Sheet} sheet
   */
  fetchPictures({ file, files, pictures, sheet }) {
    const give = async (/** @type {string} */ written) => {
      const picture = await findBeside(file, written);
      files.set(written, picture);
      this.core.givePicture(sheet, written, await picture.bytes());
    };
    return this.#once(`pictures ${sheet}`, async () => {
      if (pictures.length > MAX_MULTIPACK) throw file.fault(`has more pictures than the limit of ${MAX_MULTIPACK}`);
      await Promise.all(pictures.map(give));
    });
  }

  /**
   * @param {Sheet} sheet
   * @param {{ frames: number[], isFlipped?: boolean }[]} directions Of one length.
   * @param {number[] | null} [anchor]
   * @returns {number} Its place among those that `finish` gives.
   */
  pack({ file, files, sheet }, directions, anchor) {
    const frames = Uint32Array.from(directions.flatMap((it) => it.frames));
    const flips = Uint8Array.from(directions, (it) => Number(it.isFlipped ?? 0));
    const index = this.#packed++;
    blaming(file, files, () => this.core.pack(String(index), sheet, frames, flips, Int32Array.from(anchor ?? [])));
    return index;
  }

  finish() {
    const [json, pages] = this.core.finish();
    return { packed: /** @type {Record<number, import("../../atlas.js").OverlayDef>} */ (JSON.parse(json)), pages };
  }

  /**
   * A JSON, with the others of its multipack.
   * @param {AssetFile} first
   */
  async #pages(first) {
    const read = async (/** @type {AssetFile} */ file) => {
      const text = textOf(await file.bytes());
      /** @type {{ related: string[], batch: string | null }} */
      const links = JSON.parse(blaming(file, new Map(), () => this.core.links(file.name, text)));
      return { file, text, ...links };
    };
    const pages = [await read(first)];
    const isNew = (/** @type {string} */ name) => pages.every(({ file }) => nameOf(file) !== lastStep(name));
    const add = (/** @type {(typeof pages)[0]} */ page) => {
      if (pages.push(page) > MAX_MULTIPACK) throw first.fault(`has more sheets than the limit of ${MAX_MULTIPACK}`);
    };
    for (const { file, related } of pages) {
      for (const name of related) if (isNew(name)) add(await read(await findBeside(file, name)));
    }
    // TexturePacker's plain JSON lists no other sheets, and no folder can be listed, so the next numbers are tried.
    const [{ batch, related }] = pages;
    const [, before, digits, after] = /^(.*\D|)(\d{1,2})(\.json)$/i.exec(nameOf(first)) ?? [];
    for (let number = 0; batch && digits && related.length === 0; number++) {
      const name = before + String(number).padStart(/^0/.test(digits) ? digits.length : 1, "0") + after;
      if (!isNew(name)) continue;
      const page = await read(first.beside(name)).catch(unlessFault);
      if (page?.batch === batch) add(page);
      else if (number > 0) break;
    }
    return pages;
  }

  /**
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  #once(key, work) {
    const done = this.#done.get(key) ?? work();
    this.#done.set(key, done);
    return done;
  }
}

/**
 * By its name if that tells, so that damage is called what it is.
 * @param {AssetFile} file
 * @param {Uint8Array} bytes
 */
function kindOf(file, bytes) {
  if (["json", "png", "dcc", "dc6"].includes(file.extension)) return file.extension;
  if (bytes[0] === 0x89) return "png";
  if ((bytes[0] === 0x74 && bytes[1] === 6) || (bytes[0] === 6 && bytes[1] === 0)) return "dcc";
  if (!ADVICE.has(file.extension) && /^\s*\{/.test(textOf(bytes.subarray(0, 256)))) return "json";
  throw file.fault(ADVICE.get(file.extension) ?? "is not a sheet's JSON, a PNG, a DCC or a DC6");
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Exporters may write the path that a file had on the artist's machine, so its name alone is tried too.
 * @param {AssetFile} file
 * @param {string} path
 */
async function findBeside(file, path) {
  const read = async (/** @type {string} */ tried) => {
    const found = file.beside(tried);
    await found.bytes();
    return found;
  };
  return read(path).catch((error) => (lastStep(path) === path ? Promise.reject(error) : read(lastStep(path))));
}

/** @param {string} path */
function lastStep(path) {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** @param {AssetFile} file */
export function nameOf(file) {
  return lastStep(file.name);
}

/** @param {unknown} error */
export function unlessFault(error) {
  if (error instanceof FileFault) return undefined;
  throw error;
}

/**
 * The core throws the name of the file that is to blame, and a message.
 * @template T
 * @param {AssetFile} file
 * @param {Map<string, AssetFile>} others
 * @param {() => T} call
 */
function blaming(file, others, call) {
  try {
    return call();
  } catch (error) {
    if (!Array.isArray(error)) throw error;
    const [name, message] = error;
    throw (others.get(name) ?? file).fault(/^(is|has|does) /.test(message) ? message : `cannot be used: ${message}`);
  }
}
