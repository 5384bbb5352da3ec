// Makes furniture from models, and works its masks out again.

import { runJob } from "../baking/jobs.js";
import { packTexts } from "../draft/draft.js";
import { count } from "../parts/messages.js";
import { facesOf, kindsFor, poseOf, shapeOf, withPose } from "./models.js";

/** @import { Studio } from "../studio.js" */

const MAX_MODELS = 32;
const FAILED = "It could not be voxelised, and the draft is as it was.";
const TOO_LARGE = "Furniture must be under 2 cells tall, and reach under 2 cells from its middle.";

/**
 * Each model becomes a kind of its name. Importing one again replaces its mesh, and keeps the rest.
 * @param {Studio} studio
 * @param {import("../draft/paths.js").Files} files
 * @param {string[]} paths
 */
export async function importFurniture(studio, files, paths) {
  if (paths.length > MAX_MODELS)
    throw new Error(`That is ${paths.length} models, and the limit is ${MAX_MODELS} at once.`);
  const kinds = kindsFor(studio, paths);
  const sources = kinds.map(({ path, kind, isNew }) => ({
    path,
    earlier: isNew ? undefined : { shape: studio.own("shapes", kind), masks: studio.find("pieces", kind).masks },
  }));
  const models = await runJob(studio, "Reading the files", "importModels", { files, sources });

  const { pack, modelFiles } = studio.draft.doc;
  const pieces = kinds.map(({ kind, title }, index) => {
    const tiers = { wood: { life: 60, cost: studio.find("items", "wood") ? { wood: 4 } : {}, shape: kind } };
    const piece = studio.own("pieces", kind) ?? { title, group: "furniture", order: 100, tiers };
    return [kind, { ...piece, masks: models[index].masks }];
  });
  const shapes = kinds.map(({ kind }, index) => [kind, models[index].shape]);
  const changes = {
    pack: {
      ...pack,
      pieces: { ...pack.pieces, ...Object.fromEntries(pieces) },
      shapes: { ...pack.shapes, ...Object.fromEntries(shapes) },
    },
    modelFiles: { ...modelFiles, ...Object.fromEntries(kinds.map(({ kind, file }) => [kind, file])) },
  };
  // The meshes may now be more than a pack can hold.
  await studio.preview.vet({ content: packTexts(changes.pack)[0], files: studio.draft.doc.files });
  studio.draft.edit("Import", changes);
  studio.look({ tool: "voxels", furniture: kinds[kinds.length - 1].kind });
  const faces = models.reduce((sum, { shape }) => sum + facesOf(shape), 0);
  const replaced = kinds.filter(({ isNew }) => !isNew).map(({ kind }) => studio.titleOf("pieces", kind));
  const sentences = [
    `Imported ${count(faces, "triangle")} from ${paths.length > 3 ? `${paths.length} files` : paths.join(", ")}.`,
    replaced.length > 0 && `That is the new mesh of ${replaced.join(", ")}.`,
    models.some(({ isShrunk }) => isShrunk) && "It is scaled down to what furniture can be.",
  ];
  const details = models.flatMap(({ warnings }) => warnings);
  studio.tell({ tone: "good", title: sentences.filter(Boolean).join(" "), details });
}

/**
 * Resizes an imported mesh or turns it a quarter, with what has been painted on it.
 * @param {Studio} studio
 * @param {string} kind
 * @param {{ scale?: number, isTurned?: boolean }} change
 */
export function changeMesh(studio, kind, { scale, isTurned }) {
  return studio.attempt(FAILED, async () => {
    const piece = studio.find("pieces", kind);
    const name = String(shapeOf(piece));
    const before = { shape: studio.find("shapes", name), masks: piece.masks };
    const pose = poseOf(before.shape);
    const shape = withPose(before.shape, { scale: scale ?? pose.scale, turn: (pose.turn + (isTurned ? 90 : 0)) % 360 });
    const change = { factor: (scale ?? pose.scale) / pose.scale, isTurned };
    const masks = await runJob(studio, "Voxelising", "refit", { before, shape, change }).catch((error) => {
      throw /reaches further/.test(error.message) ? new Error(TOO_LARGE) : error;
    });
    const now = studio.find("pieces", kind);
    if (now) studio.define(isTurned ? "Turn" : "Resize", ["pieces", kind, { ...now, masks }], ["shapes", name, shape]);
  });
}

/**
 * Replaces a kind's masks, paint and all, with those that its shape gives.
 * @param {Studio} studio
 * @param {string} kind
 */
export function voxeliseAgain(studio, kind) {
  return studio.attempt(FAILED, async () => {
    const name = shapeOf(studio.find("pieces", kind));
    if (name === undefined) throw new Error("It has no shape.");
    const masks = await runJob(studio, "Voxelising", "voxelise", studio.find("shapes", name));
    const piece = studio.find("pieces", kind);
    if (piece) studio.define("Voxelise", ["pieces", kind, { ...piece, masks }]);
  });
}
