// Reads and writes zips.

import { unzipSync, zipSync } from "../lib.js";
import { joined, nameOf, stemOf } from "./paths.js";

const MAX_BYTES = 512 * 2 ** 20;
/** These gain nothing from being compressed again. */
const COMPRESSED = /\.(png|jpe?g|webp|mp3|og[ga]|opus|flac|m4a|aac|webm)$/i;

/**
 * A zip's files, in a folder of its name.
 * @param {File} file
 * @returns {Promise<Record<string, File>>}
 */
export async function unzip(file) {
  const tooLarge = `it is over the limit of ${MAX_BYTES / 2 ** 20} MB`;
  try {
    if (file.size > MAX_BYTES) throw new Error(tooLarge);
    let size = 0;
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name, originalSize, size: packedSize }) {
        size += Math.max(originalSize, packedSize);
        if (size > MAX_BYTES) throw new Error(tooLarge);
        return !/[\\/]$|^__MACOSX\//.test(name);
      },
    });
    const paths = Object.keys(entries).map((name) => joined(inUnicode(name)).replace(/^(\.\.\/)+/, ""));
    if (paths.length === 0) throw new Error("it is empty");
    const stem = stemOf(file.name);
    const folder = paths.every((path) => path.startsWith(`${stem}/`)) ? "" : stem;
    const files = Object.values(entries).map((bytes, at) => [
      joined(folder, paths[at]),
      new File([/** @type {BlobPart} */ (bytes)], nameOf(paths[at])),
    ]);
    return Object.fromEntries(files);
  } catch (cause) {
    throw new Error(`${file.name} cannot be unzipped: ${/** @type {Error} */ (cause).message}.`);
  }
}

/**
 * A Mac writes names in UTF-8 without saying so, and they are then read a byte to a letter.
 * @param {string} name
 */
function inUnicode(name) {
  const codes = Array.from(name, (letter) => letter.charCodeAt(0));
  try {
    return codes.some((code) => code > 255)
      ? name
      : new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(codes));
  } catch {
    return name;
  }
}

/** @param {import("./paths.js").Files} files */
export async function zip(files) {
  const entries = Object.entries(files).map(async ([name, blob]) => [
    name,
    [new Uint8Array(await blob.arrayBuffer()), { level: COMPRESSED.test(name) ? 0 : 1 }],
  ]);
  // A fixed date gives the same bytes for the same files.
  const bytes = zipSync(Object.fromEntries(await Promise.all(entries)), { mtime: new Date(2000, 0, 1) });
  return new Blob([/** @type {BlobPart} */ (bytes)]);
}
