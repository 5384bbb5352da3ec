// Reads the port, the packs and the overlays that a server is given.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError, UserError } from "../errors.js";

/** @param {string} text */
export function readPort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new UsageError(`--port takes a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

/**
 * The folder of baked overlays, given itself or its overlays.json.
 * @param {string} typed
 */
export function findOverlays(typed) {
  const path = existingPath("--overlays", typed);
  const folder = basename(path) === "overlays.json" && statSync(path).isFile() ? dirname(path) : path;
  if (!existsSync(join(folder, "overlays.json"))) {
    throw new UserError(`--overlays: ${folder} holds no overlays.json. Make one with \`runemason bake --out DIR\`.`);
  }
  return folder;
}

/**
 * @param {string} option
 * @param {string} typed
 */
export function existingPath(option, typed) {
  const path = resolve(typed);
  if (!existsSync(path)) throw new UserError(`${option}: ${path} does not exist.`);
  return path;
}

/**
 * A content pack's path and text. Only the core can tell whether it is a sound one.
 * @param {string} typed
 */
export function findPack(typed) {
  const path = existingPath("--content", typed);
  const text = statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : "";
  if (!text.trimStart().startsWith("{")) {
    throw new UserError(`--content: ${path} is not a content pack. Give a JSON object, saved as UTF-8.`);
  }
  return { path, text };
}
