// Reads the options that `npm start` and `npm run serve` share.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ScriptError } from "./shell.js";

/**
 * npm runs scripts in the package's root, and keeps the folder that the user was in as INIT_CWD.
 * @param {string} typed
 */
export function typedPath(typed) {
  return resolve(process.env.INIT_CWD ?? ".", typed);
}

/** @param {string} text */
export function readPort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new ScriptError(`--port takes a number from 0 to 65535, not "${text}".`);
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
    throw new ScriptError(`--overlays: ${folder} holds no overlays.json. Make one with \`runemason bake --out DIR\`.`);
  }
  return folder;
}

/**
 * @param {string} option
 * @param {string} typed
 */
export function existingPath(option, typed) {
  const path = typedPath(typed);
  if (!existsSync(path)) throw new ScriptError(`${option}: ${path} does not exist.`);
  return path;
}

/**
 * A content pack's path and text. Only the core can tell whether it is a sound one.
 * @param {string} typed
 */
export function findPack(typed) {
  const path = existingPath("--content", typed);
  const text = statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : "";
  if (!text.trimStart().startsWith("{")) throw new ScriptError(`--content: ${path} is not a content pack.`);
  return { path, text };
}
