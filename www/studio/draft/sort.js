// Works out what dropped files are.

import { nameOf } from "./paths.js";

/** @typedef {"model" | "map" | "sheet" | "picture" | "sound" | "palette" | "pack" | "manifest" | "table" | "json" | "other"} Sort */
/** @typedef {Record<Sort, string[]>} Sorted Paths, in the order of their names. */

export const MANIFEST = "overlays.json";
const MAX_JSON_BYTES = 32 * 2 ** 20;

/** @type {[Sort, RegExp][]} */
const BY_NAME = [
  ["model", /\.(glb|gltf)$/i],
  ["map", /\.(tmx|tmj)$/i],
  ["picture", /\.(png|dcc|dc6)$/i],
  ["sound", /\.(wav|mp3|ogg|oga|opus|flac|m4a|aac|webm)$/i],
  ["palette", /\.(dat|pl2)$/i],
  ["manifest", /^overlays\.json$/],
  ["pack", /(^|\.)pack\.json$/i],
  ["table", /(^|\.)overlay\.json$|^(overlay|skills|missiles)\.txt$/i],
];
/** A pack that comes with other files has one of these. */
const PACK_SECTIONS = ["shapes", "levels", "overlays", "sounds", "actors", "skills", "pieces", "items", "games"];
/** What a system or a package manager keeps among a maker's files. */
const CLUTTER = /(^|\/)(\.[^/]+|node_modules|__MACOSX)(\/|$)/;

/** @param {string[]} paths Says whether they are a Diablo II install or a mod, which only the baker reads. */
export function isGameFolder(paths) {
  return paths.some((path) => /\.mpq$|(^|\/)data\/global\//i.test(path));
}

/** @param {import("./paths.js").Files} files */
export async function sortFiles(files) {
  const sorts = [...BY_NAME.map(([sort]) => sort), "sheet", "json", "other"];
  const sorted = /** @type {Sorted} */ (Object.fromEntries(sorts.map((sort) => [sort, /** @type {string[]} */ ([])])));
  // What was dropped may itself be a hidden folder.
  const paths = Object.keys(files).filter((path) => !CLUTTER.test(path.replace(/^[^/]*\//, "")));
  for (const path of paths.sort(new Intl.Collator("en", { numeric: true }).compare)) {
    const [named] = BY_NAME.find(([, pattern]) => pattern.test(nameOf(path))) ?? [];
    sorted[named ?? (/\.json$/i.test(path) ? await sortOfJson(files[path]) : "other")].push(path);
  }
  return sorted;
}

/**
 * @param {Blob} file
 * @returns {Promise<Sort>} "json" if it does not say.
 */
async function sortOfJson(file) {
  if (file.size > MAX_JSON_BYTES) return "json";
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  try {
    const json = JSON.parse(text);
    if (json.layers && json.tilewidth) return "map";
    if (json.tilewidth || json.type === "template") return "other";
    if (json.frames || json.textures?.[0]?.frames) return "sheet";
    return typeof json.version === "number" && PACK_SECTIONS.some((name) => json[name]) ? "pack" : "json";
  } catch {
    // Its own reader can say best where it is cut short.
    return /"compressionlevel"|"tilewidth"/.test(text) ? "map" : /"sourceSize"/.test(text) ? "sheet" : "json";
  }
}

/**
 * Whether pictures are the numbered frames of animations, and not a sheet each.
 * @param {string[]} paths
 */
export function areFrames(paths) {
  const series = paths.flatMap((path) => path.match(/^(.*?)\d+\.png$/is)?.[1] ?? []);
  return series.length === paths.length && new Set(series).size < paths.length;
}
