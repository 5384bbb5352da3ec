// Takes dropped or chosen files, and hands them to whichever tool can use them.

import { importArt, replacesAny, withWaiting } from "../art/import.js";
import { bakeFiles } from "../overlays/bake.js";
import { importFurniture } from "../voxels/furniture.js";
import { openFiles } from "./files.js";
import { folderOf, moved } from "./paths.js";
import { areFrames, isGameFolder, sortFiles } from "./sort.js";
import { unzip } from "./zip.js";

/** @import { Studio } from "../studio.js" */

/** @typedef {Record<string, File>} Dropped By path, from the top of what was dropped. */

/** A whole game, extracted, has about 60,000. */
const MAX_FILES = 200_000;
const TOO_MANY = `That is more than the limit of ${MAX_FILES} files.`;
const REFUSED = "That could not be used, and the draft is as it was.";

/**
 * @param {Studio} studio
 * @param {DataTransfer} transfer
 */
export function takeDrop(studio, transfer) {
  // The items are gone once the event is over.
  const items = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  if (items.length > 0) studio.attempt(REFUSED, async () => take(studio, await walk(items)));
}

/**
 * @param {Studio} studio
 * @param {{ webkitdirectory?: boolean }} [options]
 */
export function chooseFiles(studio, options) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, ...options });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    studio.attempt(REFUSED, () => {
      if (files.length > MAX_FILES) throw new Error(TOO_MANY);
      return take(studio, Object.fromEntries(files.map((file) => [file.webkitRelativePath || file.name, file])));
    });
  });
  input.click();
}

/**
 * @param {(FileSystemEntry | File)[]} waiting
 * @returns {Promise<Dropped>}
 */
async function walk(waiting) {
  const found = [];
  // The loop goes on to what it adds.
  for (const item of waiting) {
    if (waiting.length > MAX_FILES) throw new Error(TOO_MANY);
    if (item instanceof File) {
      found.push([item.name, item]);
    } else if (item.isFile) {
      const file = new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (item).file(resolve, reject));
      found.push([item.fullPath.slice(1), await file]);
    } else {
      const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
      const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let some = await readSome(); some.length > 0; some = await readSome()) waiting.push(...some);
    }
  }
  return Object.fromEntries(found);
}

/**
 * @param {Studio} studio
 * @param {Dropped} dropped
 */
async function take(studio, dropped) {
  if (Object.keys(dropped).length === 0) throw new Error("The folder is empty.");
  const { files, zips } = await unzipped(withWaiting(dropped));
  if (isGameFolder(Object.keys(files))) return bakeFiles(studio, files);
  const sorted = await sortFiles(files);

  // JSON that says nothing of itself, and comes with nothing else, is a pack with a fault.
  const isOnlyJson = Object.keys(dropped).every((path) => /\.(json|zip)$/i.test(path));
  const packs = shallowest([...sorted.pack, ...(isOnlyJson ? sorted.json.filter((path) => path in dropped) : [])]);
  if (packs.length > 1) throw new Error("The studio holds one pack at a time.");
  const [[pack], [manifest]] = [packs, shallowest(sorted.manifest)];
  if (pack !== undefined || manifest !== undefined) {
    const beside = (/** @type {string} */ path) => /** @type {Dropped} */ (moved(files, folderOf(path), ""));
    const baked = manifest && Object.entries(beside(manifest)).filter(([path]) => !path.includes("/"));
    const zip = zips.get(manifest);
    return openFiles(studio, {
      ...(pack && { pack: files[pack], beside: beside(pack) }),
      ...(baked && { baked: Object.fromEntries(baked), zip: zip === zips.get(pack) ? undefined : zip }),
    });
  }

  const { tool } = studio.view;
  if (tool === "voxels" && sorted.model.length > 0) return importFurniture(studio, files, sorted.model);
  const hasSheets =
    sorted.table.length === 0 && (sorted.sheet.length > 0 || (sorted.picture.length > 0 && !areFrames(sorted.picture)));
  const isOnlyArt = [sorted.model, sorted.map, sorted.sound].some((paths) => paths.length > 0);
  if (isOnlyArt || (hasSheets && tool !== "overlays") || (await replacesAny(studio, files)))
    return importArt(studio, files, sorted);

  const named = (/** @type {RegExp} */ pattern) => shallowest(Object.keys(files)).find((path) => pattern.test(path));
  const foreign = sorted.other.find((path) => /\.(blend|fbx|obj|stl|dae)$/i.test(path));
  if (foreign) throw new Error(`${foreign} is not glTF. In Blender, use File > Export > glTF 2.0.`);
  const picture = named(/^[^/]*\.(jpe?g|gif|webp|bmp|tga|psd|ase|aseprite)$/i);
  if (picture) throw new Error(`${picture} is not PNG. Export it as PNG frames, or as a sheet with its JSON.`);
  const part = named(/\.(bin|tsx|tsj|tx|tj)$/i);
  if (part) throw new Error(`${part} is a part of a model or a map. Drop it together with that.`);
  await bakeFiles(studio, files);
  if (hasSheets && studio.notice && !studio.notice.action) offerAsArt(studio, files, sorted);
}

/**
 * A sheet that was baked may have been meant as a character.
 * @param {Studio} studio
 * @param {Dropped} files
 * @param {import("./sort.js").Sorted} sorted
 */
function offerAsArt(studio, files, sorted) {
  const { draft, notice } = studio;
  const baked = draft.doc;
  const run = () => {
    if (draft.doc === baked) draft.undo();
    studio.attempt(REFUSED, () => importArt(studio, files, sorted));
  };
  studio.tell(notice && { ...notice, action: { label: "Add it to Art instead", run } });
}

/**
 * The files, with each loose zip's in its place, and the zip that each of those is from.
 * @param {Dropped} dropped
 */
async function unzipped(dropped) {
  const [files, zips] = [{ ...dropped }, /** @type {Map<string, File>} */ (new Map())];
  for (const name of Object.keys(dropped).filter((path) => /^[^/]*\.zip$/i.test(path))) {
    const inside = await unzip(dropped[name]);
    delete files[name];
    Object.assign(files, inside);
    for (const path of Object.keys(inside)) zips.set(path, dropped[name]);
  }
  if (Object.keys(files).length > MAX_FILES) throw new Error(TOO_MANY);
  return { files, zips };
}

/** @param {string[]} paths */
function shallowest(paths) {
  const depthOf = (/** @type {string} */ path) => path.split("/").length;
  const least = paths.reduce((depth, path) => Math.min(depth, depthOf(path)), Infinity);
  return paths.filter((path) => depthOf(path) === least);
}
