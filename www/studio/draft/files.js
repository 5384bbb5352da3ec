// Opens and saves the draft's two files: the pack, and the baked atlas.

import { ContentError, createWorld } from "../../shell/index.js";
import { prettyJson, unzipSync, zipSync } from "../lib.js";
import { faultsOf } from "../preview.js";
import { EMPTY, gameOptions } from "./draft.js";
import { isRecord, textOf } from "./json.js";
import { checkOptions } from "./stage.js";

/** @import { Studio } from "../studio.js" */
/** @import { Doc } from "./draft.js" */

const MEGABYTE = 2 ** 20;
const MAX_JSON_BYTES = 32 * MEGABYTE;
const MAX_ATLAS_BYTES = 512 * MEGABYTE;
export const MANIFEST = "overlays.json";

/** @type {WeakSet<object>} The packs and manifests that were opened or saved since the page was loaded. */
const filed = new WeakSet();

/** @param {Studio} studio */
export function emptyDraft(studio) {
  return replace(studio, "New", EMPTY, { title: "Empty the draft?", verb: "Empty it" });
}

/**
 * Replaces the draft's pack, its atlas or both, once the engine has accepted them or the user has overruled it.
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

  const accept = async () => {
    /** @type {Partial<Doc>} */
    const changes = {};
    if (pack && packText) {
      changes.pack = JSON.parse(packText);
      changes.packOrigin = await origin(pack, changes.pack);
      changes.modelFiles = undefined;
    }
    if (manifestText) {
      const manifest = JSON.parse(manifestText);
      const copies = await Promise.all(Object.entries(pages).map(async ([name, page]) => [name, await copy(page)]));
      changes.atlas = {
        manifest: { ...manifest, overlays: manifest.overlays ?? {} },
        pages: Object.fromEntries(copies),
      };
      changes.atlasOrigin = zip && (await origin(zip, changes.atlas.manifest));
      changes.bakedValues = undefined;
      filed.add(changes.atlas.manifest);
    }
    const names = [pack?.name, zip?.name ?? (baked && MANIFEST)].filter(Boolean).join(" and ");
    const isOpened = await replace(studio, "Open", changes, { title: `Open ${names}?`, verb: "Open it" });
    if (isOpened) studio.tell({ tone: "good", title: `Opened ${names}.` });
  };

  await studio.preview.vet(options).catch((error) => {
    if (!(error instanceof ContentError)) throw error;
    const nameOf = (/** @type {string} */ source) => (source === "overlays" ? MANIFEST : (pack?.name ?? "The draft"));
    const faults = error.faults.map((fault) => ({ ...fault, source: nameOf(fault.source) }));
    const anyway = { label: "Open it anyway", run: () => studio.attempt("It was not opened.", accept) };
    const action = packText && !manifestText && isEditable(packText) ? anyway : undefined;
    throw Object.assign(new ContentError(error.message, faults), { action });
  });
  await accept();
}

/**
 * Whether a faulty pack still has the form of one, as any that the studio saved has.
 * @param {string} text
 */
function isEditable(text) {
  // A tag or a key is a text, and `null` removes.
  const isSection = (/** @type {[string, any]} */ [section, members]) =>
    isRecord(members) &&
    (["tags", "keys"].includes(section) || Object.values(members).every((def) => def === null || isRecord(def)));
  try {
    const { version, $schema, builtIn, ...sections } = JSON.parse(text);
    return version === 1 && Object.entries(sections).every(isSection);
  } catch {
    return false;
  }
}

/**
 * Asks first if that would take the only copy of some work, since undo does not outlast a reload.
 * @param {Studio} studio
 * @param {string} label
 * @param {Partial<Doc>} changes
 * @param {{ title: string, verb: string }} words
 */
async function replace(studio, label, changes, words) {
  const { pack, packOrigin, atlas, atlasOrigin } = studio.draft.doc;
  /** @type {(json: object, empty: object, origin?: Doc["packOrigin"]) => boolean} */
  const isUnsaved = (json, empty, origin) => !filed.has(json) && ![textOf(empty), origin?.text].includes(textOf(json));
  const unsaved = [
    changes.pack && isUnsaved(pack, EMPTY.pack, packOrigin) && "pack",
    changes.atlas && isUnsaved(atlas.manifest, EMPTY.atlas.manifest, atlasOrigin) && "atlas",
  ].filter(Boolean);
  const text = `That replaces unsaved work in the ${unsaved.join(" and the ")}. Undo brings it back only until the page is closed or reloaded.`;
  if (unsaved.length > 0 && !(await studio.ask({ ...words, text }))) return false;
  studio.draft.endStep();
  studio.draft.edit(label, changes);
  return true;
}

/**
 * Saves whichever of the two files the draft has work in.
 * @param {Studio} studio
 */
export async function saveAll(studio) {
  const hasAtlas = Object.keys(studio.draft.doc.atlas.manifest.overlays).length > 0;
  if (hasAtlas) await saveAtlas(studio);
  if (!hasAtlas || studio.addresses().length > 0) await savePack(studio);
}

/** @param {Studio} studio */
export function savePack(studio) {
  return studio.attempt("The pack was not saved.", async () => {
    const { pack, packOrigin, atlas } = studio.draft.doc;
    const isUntouched = packOrigin?.text === textOf(pack);
    const file = isUntouched ? packOrigin.file : new Blob([prettyJson(pack, { maxLength: 120 }), "\n"]);
    const world = createWorld(checkOptions({ content: await file.text(), overlays: atlas }));
    const faults = await world.then((it) => it.destroy(), faultsOf);
    const hasAtlas = Object.keys(atlas.manifest.overlays).length > 0;
    const name = packOrigin?.name ?? "my.pack.json";
    offer(studio, name, file, hasAtlas ? "Your overlays are in the atlas, which is saved apart." : "");
    filed.add(pack);
    if (faults) studio.tell({ tone: "bad", title: `Saved ${name}, but a game would refuse it.`, details: faults });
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
    filed.add(atlas.manifest);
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
