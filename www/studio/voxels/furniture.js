// Makes furniture from models, and works its masks out again.

import { runJob } from "../baking/jobs.js";
import { packTexts } from "../draft/draft.js";
import { shapeOf } from "../parts/controls.js";
import { count } from "../parts/messages.js";

/** @import { Mask } from "../../shell/bake.js" */
/** @import { Json } from "../draft/json.js" */
/** @import { Studio } from "../studio.js" */

const MAX_MODELS = 32;

/**
 * Each model becomes a kind of its name. Importing one again replaces its mesh and masks, and keeps the rest.
 * @param {Studio} studio
 * @param {import("../draft/drop.js").Dropped} files
 * @param {string[]} paths
 */
export async function importFurniture(studio, files, paths) {
  if (paths.length > MAX_MODELS)
    throw new Error(`That is ${paths.length} models, and the limit is ${MAX_MODELS} at once.`);
  const models = [];
  for (const path of paths) {
    const stem = path.replace(/^.*\/|\.[^.]*$/g, "").replaceAll("_", " ");
    const title = stem.replace(/^./u, (first) => first.toUpperCase()).slice(0, 60) || "Model";
    models.push({ title, ...(await runJob(studio, `Reading ${path}`, "importModel", { files, path })) });
  }

  const { pack } = studio.draft.doc;
  const [pieces, shapes] = [new Map(Object.entries(pack.pieces ?? {})), new Map(Object.entries(pack.shapes ?? {}))];
  let name = "";
  for (const { title, shape, masks } of models) {
    const earlier = [...pieces].find(
      ([kind, piece]) => piece.title === title && piece.masks && shapeOf(piece) === kind,
    );
    name = earlier?.[0] ?? studio.freeName(title, ["pieces", "shapes"], (one) => pieces.has(one));
    const fresh = {
      title,
      group: "furniture",
      order: 100,
      tiers: { wood: { life: 60, cost: { wood: 4 }, shape: name } },
    };
    pieces.set(name, { ...(earlier?.[1] ?? fresh), masks });
    shapes.set(name, shape);
  }
  const grown = { ...pack, pieces: Object.fromEntries(pieces), shapes: Object.fromEntries(shapes) };
  // The meshes may now be more than a pack can hold.
  await studio.preview.vet({ content: packTexts(grown)[0] });
  studio.draft.edit("Import", { pack: grown });
  studio.look({ tool: "voxels", furniture: name });
  const faces = models.reduce((sum, { shape }) => sum + facesOf(shape), 0);
  const details = models.flatMap(({ warnings }) => warnings);
  studio.tell({ tone: "good", title: `Imported ${count(faces, "triangle")} from ${paths.join(", ")}.`, details });
}

/**
 * Voxelises a kind's shape, after a change to each of its parts if one is given.
 * @param {Studio} studio
 * @param {string} kind
 * @param {(part: Json) => Json} [change]
 */
export function voxeliseAgain(studio, kind, change) {
  return studio.attempt("It could not be voxelised, and the draft is as it was.", async () => {
    const name = shapeOf(studio.find("pieces", kind));
    if (name === undefined) throw new Error("It has no shape.");
    const before = studio.find("shapes", name);
    const shape = change ? { ...before, parts: before.parts.map(change) } : before;
    const masks = await runJob(studio, "Voxelising", "voxelise", shape);
    const piece = studio.find("pieces", kind);
    if (!piece) return;
    studio.define("Voxelise", ["pieces", kind, { ...piece, masks }]);
    if (change) studio.define("Voxelise", ["shapes", name, shape]);
  });
}

/**
 * The triangles of a shape's imported parts.
 * @param {Json} shape
 * @returns {number}
 */
export function facesOf(shape) {
  const parts = /** @type {Json[]} */ (shape?.parts ?? []);
  return parts.reduce((sum, { form }) => sum + (form.triangles?.faces.length ?? 0), 0);
}

/**
 * A mask's voxels. Green ones are at z = -1.
 * @param {Mask} mask
 */
export function voxelsOf({ corner, layers }) {
  const all = layers.flatMap((layer, z) =>
    layer
      .split(" ")
      .flatMap((row, y) => [...row].map((color, x) => ({ x: corner[0] + x, y: corner[1] + y, z: z - 1, color }))),
  );
  return all.filter(({ color }) => color !== ".");
}
