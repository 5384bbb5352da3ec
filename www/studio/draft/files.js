// Opens and saves the draft: the pack with the files that it names, and the baked atlas.

import { ContentError, createWorld } from "../../shell/index.js";
import { prettyJson } from "../lib.js";
import { faultsOf } from "../preview.js";
import { packFolder, usedFiles } from "./assets.js";
import { Content } from "./content.js";
import { Draft, EMPTY, gameOptions } from "./draft.js";
import { isRecord, textOf } from "./json.js";
import { copyOf, stemOf } from "./paths.js";
import { MANIFEST } from "./sort.js";
import { checkOptions } from "./stage.js";
import { zip } from "./zip.js";

/** @import { Studio } from "../studio.js" */
/** @import { Doc } from "./draft.js" */
/** @import { Files } from "./paths.js" */

const MEGABYTE = 2 ** 20;
const MAX_JSON_BYTES = 32 * MEGABYTE;

/** @type {WeakSet<object>} The packs, sets of files and manifests that were opened or saved since the page was loaded. */
const filed = new WeakSet();

/** @param {Studio} studio */
export function emptyDraft(studio) {
  return replace(studio, "New", EMPTY, { title: "Empty the draft?", verb: "Empty it" });
}

/**
 * Replaces the draft's pack, its atlas or both, once the engine has accepted them or the user has overruled it.
 * @param {Studio} studio
 * @param {{ pack?: File, beside?: Files, baked?: Record<string, File>, zip?: File }} given `beside` is by path from the
 *   pack. `baked` is a baked folder's, by name, and `zip` what those came in.
 */
export async function openFiles(studio, { pack, beside, baked: atlasFiles, zip }) {
  const { doc } = studio.draft;
  const [packText, manifestText] = await Promise.all(
    [pack, atlasFiles?.[MANIFEST]].map((file) => file && readJson(file)),
  );
  const pages = Object.fromEntries(Object.entries(atlasFiles ?? {}).filter(([name]) => /\.png$/i.test(name)));
  const options = gameOptions(doc);
  if (packText) Object.assign(options, { content: [packText], files: await filesFor(studio, packText, beside) });
  if (manifestText) options.overlays = { manifest: manifestText, pages };

  const accept = async () => {
    /** @type {Partial<Doc>} */
    const changes = {};
    if (pack && packText) {
      changes.pack = JSON.parse(packText);
      changes.packOrigin = await origin(pack, changes.pack);
      changes.files = options.files;
      changes.modelFiles = undefined;
      if (changes.files) filed.add(changes.files);
    }
    if (manifestText) {
      const manifest = JSON.parse(manifestText);
      const copies = await Promise.all(Object.entries(pages).map(async ([name, page]) => [name, await copyOf(page)]));
      changes.atlas = {
        manifest: { ...manifest, overlays: manifest.overlays ?? {} },
        pages: Object.fromEntries(copies),
      };
      changes.atlasOrigin = zip && (await origin(zip, changes.atlas.manifest));
      changes.bakedValues = undefined;
      filed.add(changes.atlas.manifest);
    }
    const names = [pack?.name, zip?.name ?? (atlasFiles && MANIFEST)].filter(Boolean).join(" and ");
    const isOpened = await replace(studio, "Open", changes, { title: `Open ${names}?`, verb: "Open it" });
    if (isOpened) studio.tell({ tone: "good", title: `Opened ${names}.` });
  };

  await studio.preview.vet(options).catch((error) => {
    if (!(error instanceof ContentError)) throw error;
    const nameOf = (/** @type {string} */ source) => (source === "overlays" ? MANIFEST : (pack?.name ?? "The draft"));
    const faults = faultsOf(error).map((fault) => ({ ...fault, source: nameOf(fault.source) }));
    const anyway = { label: "Open it anyway", run: () => studio.attempt("It was not opened.", accept) };
    const action = packText && !manifestText && isEditable(packText) ? anyway : undefined;
    throw Object.assign(new ContentError(error.message, faults), { action });
  });
  await accept();
}

/**
 * The files that a pack uses, from among those that came with it, or else the draft's.
 * @param {Studio} studio
 * @param {string} text
 * @param {Files} [beside]
 */
async function filesFor({ builtIn, schema, draft }, text, beside = {}) {
  if (!isEditable(text)) return undefined;
  const content = new Content(builtIn, schema, new Draft({ ...EMPTY, pack: JSON.parse(text) }));
  // Those outside its folder come first, since a path that leads there must not hide one that does not.
  const near = Object.entries(beside).sort(
    ([one], [other]) => Number(other.startsWith("../")) - Number(one.startsWith("../")),
  );
  const brought = await usedFiles(content, Object.fromEntries(near));
  const { files } =
    brought.missing.length > 0
      ? await usedFiles(content, { ...draft.doc.files, ...Object.fromEntries(near) })
      : brought;
  const copies = await Promise.all(Object.entries(files).map(async ([path, file]) => [path, await copyOf(file)]));
  return copies.length > 0 ? /** @type {Files} */ (Object.fromEntries(copies)) : undefined;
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
  const { pack, packOrigin, atlas, atlasOrigin, files } = studio.draft.doc;
  /** @type {(json: object, empty: object, origin?: Doc["packOrigin"]) => boolean} */
  const isUnsaved = (json, empty, origin) => !filed.has(json) && ![textOf(empty), origin?.text].includes(textOf(json));
  const hasUnsavedFiles = files && Object.keys(files).length > 0 && !filed.has(files);
  const unsaved = [
    changes.pack && (isUnsaved(pack, EMPTY.pack, packOrigin) || hasUnsavedFiles) && "pack",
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
    const { pack, packOrigin, atlas, files } = studio.draft.doc;
    const isUntouched = packOrigin?.text === textOf(pack);
    const file = isUntouched ? packOrigin.file : new Blob([prettyJson(pack, { maxLength: 120 }), "\n"]);
    const used = await usedFiles(studio);
    const world = createWorld(checkOptions({ content: await file.text(), files, overlays: atlas }));
    const faults = (await world.then((it) => it.destroy(), faultsOf)) ?? used.faults;
    const hasAtlas = Object.keys(atlas.manifest.overlays).length > 0;
    const packName = packOrigin?.name ?? "my.pack.json";
    const [name, saved] =
      Object.keys(used.files).length > 0
        ? [`${stemOf(packName)}.pack.zip`, await zip(packFolder(packName, file, used.files))]
        : [packName, file];
    offer(studio, name, saved, hasAtlas ? "Your overlays are in the atlas, which is saved apart." : "");
    filed.add(pack).add(files ?? pack);
    if (faults.length > 0)
      studio.tell({ tone: "bad", title: `Saved ${name}, but a game would refuse it.`, details: faults });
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
  return { name: file.name, file: await copyOf(file), text: textOf(json) };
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
