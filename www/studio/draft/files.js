// Opens and saves the draft's two files: the pack, and the baked atlas.

import { ContentError, createWorld } from "../../shell/index.js";
import { prettyJson, unzipSync, zipSync } from "../lib.js";
import { gameOptions } from "./draft.js";
import { textOf } from "./json.js";

/** @import { Studio } from "../studio.js" */
/** @import { Doc } from "./draft.js" */

const MEGABYTE = 2 ** 20;
const MAX_JSON_BYTES = 32 * MEGABYTE;
const MAX_ATLAS_BYTES = 512 * MEGABYTE;
export const MANIFEST = "overlays.json";

/**
 * Replaces the draft's pack, its atlas or both, once the engine has accepted them.
 * @param {Studio} studio
 * @param {{ pack?: File, zip?: File, baked?: Record<string, File> }} files `baked` is a baked folder's, by name.
 */
export async function openFiles(studio, { pack, zip, baked }) {
  const { doc } = studio.draft;
  const atlasFiles = zip ? await unzip(zip) : baked;
  const [packText, manifestText] = await Promise.all(
    [pack, atlasFiles?.[MANIFEST]].map((file) => file && readJson(file)),
  );
  const pages = Object.fromEntries(Object.entries(atlasFiles ?? {}).filter(([name]) => /\.png$/i.test(name)));
  const options = gameOptions(doc);
  if (packText) options.content = [packText];
  if (manifestText) options.overlays = { manifest: manifestText, pages };
  await studio.preview.vet(options).catch((error) => {
    if (!(error instanceof ContentError)) throw error;
    const nameOf = (/** @type {string} */ source) => (source === "overlays" ? MANIFEST : (pack?.name ?? "The draft"));
    const faults = error.faults.map((fault) => ({ ...fault, source: nameOf(fault.source) }));
    throw new ContentError(error.message, faults);
  });

  /** @type {Partial<Doc>} */
  const changes = {};
  if (pack && packText) {
    changes.pack = JSON.parse(packText);
    changes.packOrigin = await origin(pack, changes.pack);
  }
  if (manifestText) {
    const manifest = JSON.parse(manifestText);
    const copies = await Promise.all(Object.entries(pages).map(async ([name, page]) => [name, await copy(page)]));
    changes.atlas = { manifest: { ...manifest, overlays: manifest.overlays ?? {} }, pages: Object.fromEntries(copies) };
    changes.atlasOrigin = zip && (await origin(zip, changes.atlas.manifest));
  }
  studio.draft.endStep();
  studio.draft.edit("Open", changes);
  const names = [pack?.name, zip?.name ?? (baked && MANIFEST)].filter(Boolean).join(" and ");
  studio.tell({ tone: "good", title: `Opened ${names}.` });
}

/** @param {Studio} studio */
export function savePack(studio) {
  return studio.attempt("The pack was not saved, since a game would refuse it.", async () => {
    const { pack, packOrigin, atlas } = studio.draft.doc;
    const isUntouched = packOrigin?.text === textOf(pack);
    const file = isUntouched ? packOrigin.file : new Blob([prettyJson(pack, { maxLength: 120 }), "\n"]);
    (await createWorld({ content: await file.text(), overlays: atlas })).destroy();
    const hasAtlas = Object.keys(atlas.manifest.overlays).length > 0;
    offer(
      studio,
      packOrigin?.name ?? "my.pack.json",
      file,
      hasAtlas ? "Your overlays are in the atlas, which is saved apart." : "",
    );
  });
}

/** @param {Studio} studio */
export function saveAtlas(studio) {
  return studio.attempt("The atlas was not saved.", async () => {
    const { atlas, atlasOrigin } = studio.draft.doc;
    if (Object.keys(atlas.manifest.overlays).length === 0) throw new Error("Bake or change an overlay first.");
    const isUntouched = atlasOrigin?.text === textOf(atlas.manifest);
    const file = isUntouched ? atlasOrigin.file : await zip(studio.baker.atlasFiles(atlas));
    offer(studio, atlasOrigin?.name ?? "overlays.zip", file);
  });
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > MAX_JSON_BYTES) throw new Error(`${file.name} is over the limit of ${MAX_JSON_BYTES / MEGABYTE} MB.`);
  const bytes = await file.arrayBuffer();
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text.`);
  }
  // The engine would take any other text for a URL.
  if (!/^[ \t\r\n]*\{/.test(text)) throw new Error(`${file.name} should be a JSON object, which starts with "{".`);
  return text;
}

/**
 * @param {File} file
 * @param {object} json
 */
async function origin(file, json) {
  return { name: file.name, file: await copy(file), text: textOf(json) };
}

/**
 * A `File` stops being readable once it changes on the disk.
 * @param {Blob} file
 */
async function copy(file) {
  return new Blob([await file.arrayBuffer()]);
}

/**
 * The files that lie beside a zip's manifest, in whichever folder that is.
 * @param {File} file
 */
async function unzip(file) {
  const tooLarge = `it is over the limit of ${MAX_ATLAS_BYTES / MEGABYTE} MB`;
  try {
    if (file.size > MAX_ATLAS_BYTES) throw new Error(tooLarge);
    let size = 0;
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name, originalSize, size: packedSize }) {
        size += Math.max(originalSize, packedSize);
        if (size > MAX_ATLAS_BYTES) throw new Error(tooLarge);
        return /\.(png|json)$/i.test(name);
      },
    });
    const manifest = Object.keys(entries).find((path) => path.split(/[\\/]/).at(-1) === MANIFEST);
    if (!manifest) throw new Error(`it holds no ${MANIFEST}. Unpack a zip of art, and drop its files`);
    const folder = manifest.slice(0, -MANIFEST.length);
    const beside = Object.entries(entries).filter(([path]) => path.startsWith(folder));
    const files = beside.map(([path, bytes]) => new File([/** @type {BlobPart} */ (bytes)], path.slice(folder.length)));
    return Object.fromEntries(files.map((one) => [one.name, one]));
  } catch (cause) {
    throw new Error(`${file.name} is not a zipped atlas: ${/** @type {Error} */ (cause).message}.`);
  }
}

/** @param {Record<string, Blob>} files */
async function zip(files) {
  const entries = Object.entries(files).map(async ([name, blob]) => [name, new Uint8Array(await blob.arrayBuffer())]);
  // The pages are compressed already, and a fixed date gives the same bytes for the same atlas.
  const bytes = zipSync(Object.fromEntries(await Promise.all(entries)), { level: 0, mtime: new Date(2000, 0, 1) });
  return new Blob([/** @type {BlobPart} */ (bytes)]);
}

/**
 * @param {Studio} studio
 * @param {string} name
 * @param {Blob} file
 */
function offer(studio, name, file, note = "") {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  studio.tell({ tone: "good", title: `Saved ${name}. ${note}` });
}
