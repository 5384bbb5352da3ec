// Opens a map, a tileset or a template, whether it is XML or JSON.

import { impostorOf } from "../damage.js";
import { Fields } from "./fields.js";
import { jsonOfTmx } from "./tmx.js";

const MAX_BYTES = 32 * 2 ** 20;

/**
 * @param {import("../file.js").AssetFile} file
 * @param {"map" | "tileset" | "template"} kind
 */
export async function readDocument(file, kind) {
  const json = parse(file, await file.bytes(), kind);
  // JSON from before Tiled 1.0, or from other programs, may not say what it is.
  const mark = { map: "layers", tileset: "tilewidth", template: "object" }[kind];
  const found = json?.type ?? (json?.[mark] === undefined ? undefined : kind);
  if (found === kind) return new Fields(file, json, `the ${kind}`);
  const isOther = ["map", "tileset", "template", "world"].includes(found);
  throw file.fault(isOther ? `is a Tiled ${found}, not a ${kind}` : `is not a Tiled ${kind}`);
}

/**
 * @param {import("../file.js").AssetFile} file
 * @param {Uint8Array} bytes
 * @param {string} kind
 */
function parse(file, bytes, kind) {
  if (bytes.length > MAX_BYTES) throw file.fault(`is over the limit of ${MAX_BYTES / 2 ** 20} MB`);
  const impostor = impostorOf(bytes);
  if (impostor) throw file.fault(impostor);
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim();
  } catch {
    throw file.fault(`is not UTF-8 text, as a Tiled ${kind} is`);
  }
  if (text === "") throw file.fault("is empty");
  if (!/^[<{]/.test(text)) throw file.fault(`is not a Tiled ${kind}: it is neither XML nor JSON`);
  try {
    return text.startsWith("<") ? jsonOfTmx(text) : JSON.parse(text);
  } catch (error) {
    if (error instanceof RangeError) throw file.fault("is nested too deeply");
    throw file.fault(`is cut short or damaged: ${/** @type {Error} */ (error).message.split("\n")[0].slice(0, 200)}`);
  }
}
