// The content packs and the atlas that a game is played with, and where new games get theirs.

import { SaveError } from "../../shell/index.js";
import { isJsonText } from "../saves/format.js";
import { readCatalogue } from "./catalogue.js";

/** @typedef {{ manifest: string, pages: Record<string, Uint8Array> }} Atlas */
/** @typedef {{ packs?: string[], atlas?: Atlas }} Packs Each pack is JSON text. */

/** A larger atlas would make every save slow. */
const MAX_CARRIED_ATLAS_BYTES = 32 * 2 ** 20;
const MAX_PACK_BYTES = 32 * 2 ** 20;
const SERVED = new URL("../../../packs", import.meta.url);

/** @param {Packs} packs What a save or a dungeon takes along of them. */
export function carried({ packs, atlas }) {
  const bytes = Object.values(atlas?.pages ?? {}).reduce((sum, page) => sum + page.length, 0);
  return { ...(packs?.length && { packs }), ...(atlas && bytes <= MAX_CARRIED_ATLAS_BYTES && { atlas }) };
}

/** @returns {Promise<string[]>} Those that the page's server was started with. A static host has none. */
export async function servedPacks() {
  const texts = await fetch(SERVED)
    .then((response) => response.json())
    .catch(() => []);
  return Array.isArray(texts) ? texts.filter((text) => typeof text === "string") : [];
}

export class PackSources {
  /** @type {Map<string, string>} The packs that the player has opened, by file name. */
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
   * Takes the packs and the atlas among some files, and says whether there were any. If a game would refuse them it
   * throws, and takes none.
   * @param {({ name: string } & import("../saves/read.js").Contents)[]} files
   */
  async add(files) {
    const opened = new Map(this.#opened);
    let atlas = this.#atlas;
    const pages = Object.fromEntries(files.flatMap((file) => ("page" in file ? [[file.name, file.page]] : [])));
    for (const file of files) {
      if ("pack" in file) opened.set(file.name, file.pack);
      if ("atlas" in file) atlas = { name: file.name, ...file.atlas };
      if ("manifest" in file) atlas = { name: file.name, manifest: file.manifest, pages };
    }
    if (atlas === this.#atlas && Object.keys(pages).length > 0) throw new SaveError("A picture.", "foreign");
    if (atlas === this.#atlas && !files.some((file) => "pack" in file)) return false;
    if (new Blob([...opened.values()]).size > MAX_PACK_BYTES) throw new SaveError("The packs.", "tooLarge");
    await readCatalogue(this.options(await this.#gather(opened, atlas)));
    if (atlas) expectPages(atlas);
    [this.#opened, this.#atlas] = [opened, atlas];
    return true;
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
  options({ packs = [], atlas = this.#atlas }, last = []) {
    const pages = Object.entries(atlas?.pages ?? {}).map(([name, page]) => [
      name,
      new Blob([/** @type {BlobPart} */ (page)]),
    ]);
    const overlays = atlas ? { manifest: atlas.manifest, pages: Object.fromEntries(pages) } : this.#overlays;
    return { content: [...packs, last].flat(), overlays };
  }

  /**
   * @param {Map<string, string>} opened
   * @param {Atlas} [own]
   * @returns {Promise<Packs>}
   */
  async #gather(opened, own) {
    const [served, draft] = await Promise.all([servedPacks(), this.#usesDraft ? readDraft() : undefined]);
    const packs = [...served, ...(draft?.packs ?? []), ...opened.values()];
    // Any other text would be taken for a URL.
    if (!packs.every(isJsonText)) throw new SaveError("A pack should be a JSON object.", "syntax");
    return { packs, atlas: own ? { manifest: own.manifest, pages: own.pages } : draft?.atlas };
  }
}

/** @param {Atlas} atlas A world reads only the manifest, so a missing page would go unnoticed until a game began. */
function expectPages({ manifest, pages }) {
  const named = Object.values(JSON.parse(manifest).overlays).flatMap(({ sprites = [] }) => sprites);
  const missing = named.find(({ page }) => !Object.hasOwn(pages, page));
  if (missing) throw new SaveError(missing.page, "missingPage");
}

/** @returns {Promise<Packs>} */
async function readDraft() {
  const { storedDraft } = await import("../../studio/draft/handover.js");
  const { content, overlays } = await storedDraft();
  if (!overlays) return { packs: content };
  const pages = Object.entries(overlays.pages).map(async ([name, page]) => [
    name,
    new Uint8Array(await page.arrayBuffer()),
  ]);
  const manifest = JSON.stringify(overlays.manifest);
  return { packs: content, atlas: { manifest, pages: Object.fromEntries(await Promise.all(pages)) } };
}
