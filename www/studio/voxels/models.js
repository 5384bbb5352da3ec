// Imported meshes: reading a set of them, their size, and which kind of furniture each file is.

import { member } from "../draft/json.js";
import { refit } from "./masks.js";

/** @import { Files, Mask } from "../../shell/bake.js" */
/** @import { Content } from "../draft/content.js" */
/** @import { Json } from "../draft/json.js" */

/** @typedef {{ path: string, earlier?: { shape: Json, masks: Mask[] } }} Source `earlier` is what it replaces. */

/** The baker's warning of what `readModels` puts right. */
const TOO_LARGE = /too large for furniture/;

/**
 * The name of the shape of a kind's weakest tier.
 * @param {Json} piece
 * @returns {string | undefined}
 */
export function shapeOf({ tiers = {} }) {
  const all = /** @type {Json[]} */ (Object.values(tiers).filter(Boolean));
  return all.sort((one, other) => one.life - other.life)[0]?.shape ?? undefined;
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

/** @param {Json} shape */
export function isImported(shape) {
  return (
    facesOf(shape) > 0 &&
    !shape.model &&
    shape.parts.every((/** @type {Json} */ part) => part.form.triangles && !part.at)
  );
}

/**
 * How an imported mesh has been resized, and turned in degrees.
 * @param {Json} shape
 * @returns {{ scale: number, turn: number }}
 */
export function poseOf({ parts: [part] }) {
  return { scale: part.scale?.[0] ?? 1, turn: part.turn?.[2] ?? 0 };
}

/**
 * @param {Json} shape
 * @param {ReturnType<typeof poseOf>} pose
 */
export function withPose(shape, { scale, turn }) {
  const pose = { ...(scale !== 1 && { scale: [scale, scale, scale] }), ...(turn !== 0 && { turn: [0, 0, turn] }) };
  return { ...shape, parts: shape.parts.map((/** @type {Json} */ { scale, turn, ...part }) => ({ ...part, ...pose })) };
}

/**
 * An imported mesh's width, depth and height, in units.
 * @param {Json} shape
 */
export function sizeOf(shape) {
  const { scale, turn } = poseOf(shape);
  const points = /** @type {number[][]} */ (
    shape.parts.flatMap((/** @type {Json} */ { form }) => form.triangles.points)
  );
  const extent = (/** @type {number} */ axis) =>
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return (turn % 180 === 0 ? [0, 1, 2] : [1, 0, 2]).map((axis) => Math.round(extent(axis) * scale));
}

/**
 * The kind for each file: the one that was made from a file of its name, whatever that is called now, or else a new one.
 * @param {Content} content
 * @param {string[]} paths
 */
export function kindsFor(content, paths) {
  const imported = content.addresses().flatMap(([section, kind]) => {
    const piece = section === "pieces" && content.find(section, kind);
    return piece?.masks && shapeOf(piece) === kind && isImported(content.own("shapes", kind)) ? [kind] : [];
  });
  const taken = new Set();
  return paths.map((path) => {
    const file = path.replace(/^.*\/|\.[^.]*$/g, "").normalize();
    const words = file.replaceAll("_", " ").trim();
    const title = words.replace(/^./u, (first) => first.toUpperCase()).slice(0, 60) || "Model";
    const fileOf = (/** @type {string} */ kind) => member(content.draft.doc.modelFiles, kind);
    // A pack does not say what its meshes came from, but a kind keeps the name that its first title gave it.
    const isShipped = (/** @type {string} */ name) => ["pieces", "shapes"].some((one) => content.shipped(one, name));
    const usual = content.freeName(title, [], isShipped);
    const free = imported.filter((kind) => !taken.has(kind));
    const earlier =
      free.find((kind) => fileOf(kind) === file) ??
      free.find((kind) => fileOf(kind) === undefined && (kind === usual || content.titleOf("pieces", kind) === title));
    const kind = earlier ?? content.freeName(title, ["pieces", "shapes"], (name) => taken.has(name));
    taken.add(kind);
    return { path, file, title, kind, isNew: earlier === undefined };
  });
}

/**
 * Reads and voxelises models. New ones share one scale, so that a kit's pieces agree. The others keep theirs, and their paint.
 * @param {import("./masks.js").Baker} baker
 * @param {Files} files
 * @param {Source[]} sources
 * @param {(title: string, share: number) => void} onProgress
 */
export function readModels(baker, files, sources, onProgress) {
  const models = sources.map(({ path }, index) => {
    onProgress(`Reading ${path}`, index / sources.length / 2);
    return baker.importModel(files, path);
  });
  const shared = Math.min(...models.flatMap(({ scale, maxScale }) => [scale, maxScale]));
  return models.map(({ shape: read, warnings: all, scale, maxScale }, index) => {
    const { path, earlier } = sources[index];
    onProgress(`Voxelising ${path}`, (1 + index / sources.length) / 2);
    const wanted = earlier ? poseOf(earlier.shape) : { scale: 1, turn: 0 };
    const most = (earlier ? maxScale : shared) / scale;
    const isShrunk = most < wanted.scale;
    // Rounded down, since a larger one would not fit.
    const shape = withPose(read, isShrunk ? { ...wanted, scale: Math.floor(most * 1e4) / 1e4 } : wanted);
    const warnings = all.filter(({ message }) => !TOO_LARGE.test(message));
    return { shape, warnings, isShrunk, masks: earlier ? refit(baker, earlier, shape) : baker.voxelise(shape) };
  });
}
