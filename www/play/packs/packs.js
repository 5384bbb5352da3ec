// The content packs and the atlas that a game is played with, and where new games get theirs.

import { SaveError } from "../../shell/index.js";
import { isJsonText } from "../saves/format.js";
import { looseFiles } from "../saves/read.js";
import { readCatalogue } from "./catalogue.js";
import { carriedFiles, findFile, folderOf, lackedFiles, mapFiles, nameIn } from "./folders.js";

/** @typedef {{ manifest: string, pages: Record<string, Uint8Array> }} Atlas */
/** @typedef {import("./folders.js").Folder} Folder */
/** @typedef {{ packs?: string[], files?: Folder[], atlas?: Atlas }} Packs Each pack is JSON text, and has its own files. */
/** @typedef {Map<string, { text: string, folder: Folder }>} Opened */

/** A larger atlas would make every save slow. */
const MAX_CARRIED_ATLAS_BYTES = 32 * 2 ** 20;
const MAX_PACK_BYTES = 32 * 2 ** 20;
const SERVED = new URL("../../../packs?files", import.meta.url);

/** @param {Packs} packs What a save or a dungeon takes along of them. */
export function carried({ packs, files = [], atlas }) {
  const bytes = Object.values(atlas?.pages ?? {}).reduce((sum, page) => sum + page.length, 0);
  return {
    ...(packs?.length && { packs }),
    ...(files.some((folder) => Object.keys(folder).length > 0) && { files: carriedFiles(files) }),
    ...(atlas && bytes <= MAX_CARRIED_ATLAS_BYTES && { atlas }),
  };
}

/**
 * Those that the page's server was started with, and whether it has rooms. A static host has none.
 * @returns {Promise<{ packs: string[], files: Folder[], hasRooms: boolean }>}
 */
export async function servedPacks() {
  const response = await fetch(SERVED).catch(() => undefined);
  const { content, files } = Object(await response?.json().catch(() => undefined));
  if (!Array.isArray(content) || !Array.isArray(files)) return { packs: [], files: [], hasRooms: false };
  const hasRooms = Boolean(response?.headers.has("runemason-rooms"));
  return { packs: content, files: mapFiles(files, (url) => new URL(String(url), SERVED).href), hasRooms };
}

/**
 * As `createGame` and `connect` take them. With a list of files, no pack can make the page fetch any other.
 * @param {Packs} packs
 */
export function contentOptions({ packs = [], files = [] }) {
  const held = (/** @type {Folder} */ folder) =>
    Object.entries(folder).flatMap(([path, file]) => (file === null ? [] : [/** @type {const} */ ([path, file])]));
  return { content: packs, files: files.map((folder) => Object.fromEntries(held(folder))) };
}

export class PackSources {
  /** @type {Opened} The packs that the player has opened, by file name. */
  #opened = new Map();
  /** @type {Atlas & { name: string } | undefined} */
  #atlas;
  #overlays;
  #usesDraft;

  /** @param {{ overlays?: string, draft?: boolean }} options A baked `overlays.json`'s URL, and whether to use the studio's draft. */
  constructor({ overlays, draft = false }) {
    this.#overlays = overlays;
    this.#usesDraft = draft;
  }

  /** The names of the files that are in use. */
  get names() {
    return [...this.#opened.keys(), ...(this.#atlas ? [this.#atlas.name] : [])];
  }

  get usesDraft() {
    return this.#usesDraft;
  }

  /** Puts the opened files and the draft away. */
  clear() {
    this.#opened.clear();
    this.#atlas = undefined;
    this.#usesDraft = false;
  }

  /**
   * Takes the packs and the atlas among some files, and says whether there were any. The rest are those packs' own, or
   * without a pack, more for the ones that are open. If a game would refuse them it throws, and takes none.
   * @param {import("../saves/read.js").Named[]} files
   */
  async add(files) {
    const opened = new Map(this.#opened);
    let atlas = this.#atlas;
    let loose = looseFiles(files);
    for (const file of files) {
      if ("atlas" in file) atlas = { name: file.name, ...file.atlas };
      if (!("manifest" in file)) continue;
      const beside = (/** @type {string} */ page) => file.name.replace(/[^/]*$/, () => page);
      const pages = new Map(pagesOf(file.manifest).map((page) => [beside(page), page]));
      const found = loose.flatMap(([path, bytes]) => (pages.has(path) ? [[pages.get(path), bytes]] : []));
      atlas = { name: file.name, manifest: file.manifest, pages: Object.fromEntries(found) };
      loose = loose.filter(([path]) => !pages.has(path));
    }
    const packs = files.filter((file) => "pack" in file);
    for (const { name, pack } of packs) opened.set(name, { text: pack, folder: folderOf(pack, name, loose) });
    if (packs.length === 0 && atlas === this.#atlas) {
      if (loose.length === 0 || files.some((file) => "save" in file || "dungeon" in file)) return false;
      const takers = [...opened].filter(([, { text }]) => Object.keys(folderOf(text, "", loose)).length > 0);
      if (takers.length === 0) throw new SaveError("No pack.", files.some((it) => "asset" in it) ? "loose" : "foreign");
      for (const [name, { text, folder }] of takers) opened.set(name, { text, folder: withLoose(folder, loose) });
    }
    const texts = [...opened.values()].map(({ text }) => text);
    if (new Blob(texts).size > MAX_PACK_BYTES) throw new SaveError("The packs.", "tooLarge");
    await readCatalogue(this.options(await this.#gather(opened, atlas)));
    if (atlas) expectPages(atlas);
    [this.#opened, this.#atlas] = [opened, atlas];
    return true;
  }

  /**
   * Looks for the files that a save or a dungeon does not hold, among some that came with it and those of new games.
   * @param {Packs} own
   * @param {Folder} [given]
   * @returns {Promise<Packs>}
   */
  async complete(own, given = {}) {
    if (!own.files || lackedFiles(own.files).length === 0) return own;
    const { packs = [], files = [] } = await this.current().catch(() => /** @type {Packs} */ ({}));
    const places = (/** @type {number} */ pack) => [
      given,
      files[packs.indexOf(own.packs?.[pack] ?? "")] ?? {},
      ...files,
    ];
    return { ...own, files: mapFiles(own.files, (file, path, pack) => file ?? findFile(places(pack), path)) };
  }

  /** What a new game has. The server's and the draft are read afresh, so that an edit shows. */
  current() {
    return this.#gather(this.#opened, this.#atlas);
  }

  /**
   * As `createGame` takes them. A game with no atlas of its own uses the page's.
   * @param {Packs} packs
   * @param {import("../../shell/index.js").WorldOptions["content"]} [last] Laid over them all.
   */
  options({ packs, files, atlas = this.#atlas }, last = []) {
    const pages = Object.entries(atlas?.pages ?? {}).map(([name, page]) => [
      name,
      new Blob([/** @type {BlobPart} */ (page)]),
    ]);
    const overlays = atlas ? { manifest: atlas.manifest, pages: Object.fromEntries(pages) } : this.#overlays;
    const own = contentOptions({ packs, files });
    return { ...own, content: [...own.content, last].flat(), overlays };
  }

  /**
   * @param {Opened} opened
   * @param {Atlas} [own]
   * @returns {Promise<Packs>}
   */
  async #gather(opened, own) {
    const [served, draft] = await Promise.all([servedPacks(), this.#usesDraft ? readDraft() : undefined]);
    const packs = [...served.packs, ...(draft?.packs ?? []), ...[...opened.values()].map(({ text }) => text)];
    const files = [...served.files, ...(draft?.files ?? []), ...[...opened.values()].map(({ folder }) => folder)];
    // Any other text would be taken for a URL.
    if (!packs.every(isJsonText)) throw new SaveError("A pack should be a JSON object.", "syntax");
    return { packs, files, atlas: own ? { manifest: own.manifest, pages: own.pages } : draft?.atlas };
  }
}

/**
 * A file takes the place of one that has its name, in whatever folder.
 * @param {Folder} folder
 * @param {[string, Uint8Array][]} loose
 */
function withLoose(folder, loose) {
  const placeOf = (/** @type {string} */ name) => Object.keys(folder).find((path) => nameIn(path) === name) ?? name;
  return { ...folder, ...Object.fromEntries(loose.map(([name, bytes]) => [placeOf(name), bytes])) };
}

/**
 * A faulty manifest is refused by the world.
 * @param {string} manifest
 * @returns {string[]}
 */
function pagesOf(manifest) {
  const sprites = Object.values(Object(JSON.parse(manifest).overlays)).flatMap((overlay) => overlay?.sprites ?? []);
  return [...new Set(sprites.map((sprite) => String(sprite?.page)))];
}

/** @param {Atlas} atlas A world reads only the manifest, so a missing page would go unnoticed until a game began. */
function expectPages({ manifest, pages }) {
  const missing = pagesOf(manifest).find((page) => !Object.hasOwn(pages, page));
  if (missing) throw new SaveError(missing, "missingPage");
}

/** @returns {Promise<Packs>} */
async function readDraft() {
  const { storedDraft } = await import("../../studio/draft/handover.js");
  const { content, files = {}, overlays } = await storedDraft();
  const [own, pages] = await Promise.all([bytesOf(files), bytesOf(overlays?.pages ?? {})]);
  return {
    packs: content,
    files: content.map((text) => folderOf(text, "", own)),
    atlas: overlays && { manifest: JSON.stringify(overlays.manifest), pages: Object.fromEntries(pages) },
  };
}

/**
 * @param {Record<string, Blob>} files
 * @returns {Promise<[string, Uint8Array][]>}
 */
function bytesOf(files) {
  return Promise.all(
    Object.entries(files).map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]),
  );
}
