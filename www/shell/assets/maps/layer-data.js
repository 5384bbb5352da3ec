// Decodes a layer's tiles, in any of Tiled's encodings.

import { quoted, toNumber } from "./fields.js";

/** @import { Fields } from "./fields.js" */

/** A browser inflates all that it is given at once, and this much cannot grow past a few megabytes. */
const SLICE = 4096;

/**
 * @param {Fields} layer
 * @param {unknown} data The layer's own, or a chunk's.
 * @param {number} count How many tiles it should have.
 * @returns {Promise<Uint32Array>} Global ids, with their flips.
 */
export async function decodeTiles(layer, data, count) {
  const fault = (/** @type {string} */ cause) => layer.file.fault(`is damaged: ${layer.what} ${cause}`);
  const [encoding, compression] = [layer.text("encoding"), layer.text("compression")];
  if (!["", "csv", "base64"].includes(encoding)) throw layer.fault("encoding", `"csv" or "base64"`);
  if (!["", "zlib", "gzip", "zstd"].includes(compression)) throw layer.fault("compression", `"zlib", "gzip" or "zstd"`);

  if (typeof data === "string" && encoding === "base64") {
    const packed = fromBase64(data);
    if (!packed) throw fault("is not base64");
    const bytes = await decompress(packed, compression, 4 * count);
    if (bytes?.length !== 4 * count) throw fault(`does not unpack to the ${count} tiles of its size`);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(count).map((_, at) => view.getUint32(4 * at, true));
  }
  const items =
    typeof data === "string"
      ? data
          .trim()
          .replace(/,$/, "")
          .split(",", count + 1)
      : data;
  if (!Array.isArray(items)) throw layer.fault("data", "a list of tiles");
  if (items.length !== count)
    throw fault(`has ${items.length < count ? "fewer" : "more"} than the ${count} tiles of its size`);
  return new Uint32Array(count).map((_, at) => {
    const gid = toNumber(items[at]);
    if (gid !== gid >>> 0) throw fault(`has ${quoted(items[at])} in place of a tile's number`);
    return gid;
  });
}

/** @param {string} text */
export function fromBase64(text) {
  try {
    const letters = atob(text);
    return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  } catch {
    return undefined;
  }
}

/**
 * Nothing if it is damaged, or would be larger than `size`.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {string} compression
 * @param {number} size
 */
async function decompress(packed, compression, size) {
  if (compression === "") return packed;
  if (compression === "zstd") {
    const decoder = new (await import("../../../../pkg/lib/zstd.js")).ZSTDDecoder();
    await decoder.init();
    return decoder.decode(packed, size);
  }
  let [fed, length] = [0, 0];
  const slices = new ReadableStream({
    pull(controller) {
      if (fed >= packed.length) return controller.close();
      controller.enqueue(packed.subarray(fed, fed + SLICE));
      fed += SLICE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream(compression === "zlib" ? "deflate" : "gzip")).getReader();
  const bytes = new Uint8Array(size);
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
    }
    return bytes.subarray(0, length);
  } catch {
    reader.cancel().catch(() => {});
    return undefined;
  }
}
