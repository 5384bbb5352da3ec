// Takes dropped or chosen files, and hands them to whichever tool can use them.

import { bakeFiles } from "../overlays/bake.js";
import { importFurniture } from "../voxels/furniture.js";
import { MANIFEST, openFiles } from "./files.js";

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
 * @param {{ accept?: string, webkitdirectory?: boolean }} [options]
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
 * @param {Dropped} files
 */
async function take(studio, files) {
  const paths = Object.keys(files);
  if (paths.length === 0) throw new Error("The folder is empty.");
  const near = paths.filter((path) => path.split("/").length <= 2);
  const nameOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
  const named = (/** @type {RegExp} */ pattern) => near.filter((path) => pattern.test(path));

  const models = named(/\.(glb|gltf)$/i);
  if (models.length > 0) return importFurniture(studio, files, models);
  const [foreign] = named(/^[^/]*\.(blend|fbx|obj|stl|dae)$/i);
  if (foreign) throw new Error(`${foreign} is not glTF. In Blender, use File > Export > glTF 2.0.`);
  const [picture] = named(/^[^/]*\.(jpe?g|gif|webp|bmp|tga|psd|ase|aseprite)$/i);
  if (picture) throw new Error(`${picture} is not PNG. Export it as PNG frames, or as a sheet with its JSON.`);

  const manifest = near.find((path) => nameOf(path) === MANIFEST);
  const [zip] = named(/^[^/]*\.zip$/i);
  // Other JSON describes a sheet, and comes with its picture.
  const isOnlyJson = paths.every((path) => /\.(json|zip)$/i.test(path));
  const packs = named(isOnlyJson ? /\.json$/i : /\.pack\.json$/i).filter((path) => path !== manifest);
  if (packs.length > 1) throw new Error("The studio holds one pack at a time.");
  if (!manifest && !zip && packs.length === 0) return bakeFiles(studio, files);
  const beside = near.filter((path) => path.slice(0, -nameOf(path).length) + MANIFEST === manifest);
  const baked = manifest ? Object.fromEntries(beside.map((path) => [nameOf(path), files[path]])) : undefined;
  return openFiles(studio, {
    pack: packs.length > 0 ? files[packs[0]] : undefined,
    zip: zip ? files[zip] : undefined,
    baked,
  });
}
