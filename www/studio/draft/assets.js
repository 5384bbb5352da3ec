// The draft's definitions that name files, and which files those use.

import { describeFiles } from "../../shell/bake.js";
import { member } from "./json.js";
import { moved, roomFor } from "./paths.js";

/** @import { Fault, FileDescription } from "../../shell/bake.js" */
/** @import { Content } from "./content.js" */
/** @import { Json } from "./json.js" */
/** @import { Files } from "./paths.js" */

/** @typedef {"model" | "sprite" | "overlay" | "map" | "sound"} Kind */
/** @typedef {{ kind: Kind, section: Parameters<typeof describeFiles>[0], name: string, def: Json, file?: string }} Asset */
/** @typedef {FileDescription & { files: Files }} Description */

/** @type {Record<Kind, { section: Asset["section"], fileOf: (def: Json) => unknown }>} */
export const KINDS = {
  model: { section: "shapes", fileOf: (def) => def.model?.file },
  sprite: {
    section: "shapes",
    fileOf: ({ sprite }) => sprite?.file ?? Object.values(sprite?.sequences ?? {})[0]?.file,
  },
  overlay: { section: "overlays", fileOf: (def) => def.file },
  map: { section: "levels", fileOf: (def) => def.map },
  sound: { section: "sounds", fileOf: (def) => [def.file].flat()[0] },
};

/** @type {WeakMap<object, { animations: string, description: Description }>} */
const described = new WeakMap();

/**
 * A sound that is a recipe is among them, and has no `file`.
 * @param {Content} content
 * @returns {Asset[]}
 */
export function assetsOf(content) {
  const addresses = content.addresses().sort(([, one], [, other]) => (one < other ? -1 : 1));
  return Object.entries(KINDS).flatMap(([kind, { section, fileOf }]) =>
    addresses.flatMap(([own, name]) => {
      const def = own === section && content.find(section, name);
      const file = def && fileOf(def);
      if (typeof file !== "string" && !(def && kind === "sound")) return [];
      return [/** @type {Asset} */ ({ kind, section, name, def, file })];
    }),
  );
}

/**
 * What a definition's files offer, or what is wrong with them.
 * @param {Content} content
 * @param {Pick<Asset, "section" | "def">} asset
 * @param {Files} files
 * @returns {Promise<Description>}
 */
export async function describeAsset(content, { section, def }, files = content.draft.doc.files ?? {}) {
  const clipAnimations = [
    ...new Set(content.names("clips").flatMap((it) => content.find("clips", it).animation ?? [])),
  ];
  const [key, animations] = [def.model ?? def.sprite ?? def, String(clipAnimations)];
  const known = described.get(key);
  const isCurrent = (/** @type {[string, unknown]} */ [path, file]) => member(files, path) === file;
  if (known?.animations === animations && Object.entries(known.description.files).every(isCurrent))
    return known.description;
  // Its nodes must be listed even while an attachment names one that it lacks.
  const own = section === "shapes" ? { model: def.model, sprite: def.sprite } : def;
  const description = /** @type {Description} */ (
    // A reader counts on the engine having checked the definition, which in a draft may be anything.
    await describeFiles(section, own, files, { clipAnimations }).catch((error) => ({
      files: {},
      missing: [],
      fault: error.message,
    }))
  );
  if (description.contents && key instanceof Object) described.set(key, { animations, description });
  return description;
}

/**
 * Of some files, exactly those that the draft's pack uses, each at the path that names it.
 * @param {Content} content
 * @param {Files} [files] By default, the draft's.
 */
export async function usedFiles(content, files) {
  const all = { files: /** @type {Files} */ ({}), missing: /** @type {string[]} */ ([]) };
  /** @type {Fault[]} */
  const faults = [];
  for (const asset of assetsOf(content)) {
    const { files: own, missing, fault } = await describeAsset(content, asset, files);
    Object.assign(all.files, own);
    all.missing.push(...missing);
    if (fault) faults.push({ source: "", path: `${asset.section}.${asset.name}`, message: fault });
  }
  return { ...all, faults };
}

/**
 * Lets go of the files that only some deleted definitions used. Undo brings them back with those.
 * @param {Content} content
 * @param {Asset[]} before
 */
export async function releaseFiles(content, before) {
  const [{ doc }, staying] = [content.draft, assetsOf(content)];
  const gone = before.filter(
    (one) => !staying.some(({ section, name }) => section === one.section && name === one.name),
  );
  if (gone.length === 0) return;
  const theirs = (await Promise.all(gone.map((asset) => describeAsset(content, asset)))).flatMap((it) =>
    Object.keys(it.files),
  );
  const used = await usedFiles(content);
  // What a faulty definition would go on to read is not known.
  if (used.faults.length > 0 || content.draft.doc !== doc) return;
  const needed = new Set(Object.values(used.files));
  const kept = Object.entries(doc.files ?? {}).filter(([path, file]) => needed.has(file) || !theirs.includes(path));
  content.draft.amend({ files: Object.fromEntries(kept) });
}

/**
 * A pack with its files, as the entries of a zip. The pack is in a folder if it names a file above its own.
 * @param {string} name
 * @param {Blob} pack
 * @param {Files} files
 */
export function packFolder(name, pack, files) {
  return moved({ [name]: pack, ...files }, "", roomFor(files, "pack"));
}
