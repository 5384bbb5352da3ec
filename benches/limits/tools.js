// What the excesses and the jobs are made with.
import { crc32, deflateSync } from "node:zlib";
import { createBaker } from "../../www/shell/bake.js";
import { createWorld } from "../../www/shell/index.js";

export async function loadTools() {
  const [baker, world] = await Promise.all([createBaker(), createWorld()]);
  /** @param {Record<string, Uint8Array | string>} files They lie in one folder, which is baked. */
  const prepareBake = (files) => {
    const bytes = Object.fromEntries(Object.entries(files).map(([name, data]) => [`art/${name}`, asBytes(data)]));
    return () => baker.bake(bytes, { sources: ["art"] });
  };
  return { baker, world, prepareBake };
}

/** @typedef {Awaited<ReturnType<typeof loadTools>>} Tools */

/** @param {Uint8Array | string} data */
const asBytes = (data) => (typeof data === "string" ? Buffer.from(data) : data);

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export const list = (length, make) => Array.from({ length }, (_, index) => make(index));

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const named = (count, make) => Object.fromEntries(list(count, (index) => [`n${index}`, make(index)]));

/**
 * A grey PNG. By default it has all its rows; a header may also claim more than there are.
 * @param {number} width
 * @param {number} height
 */
export function png(width, height, { shade = 200, rows = height } = {}) {
  const chunk = (/** @type {string} */ type, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
  };
  const header = Buffer.concat([bigEndian(width), bigEndian(height), Buffer.from([8, 0, 0, 0, 0])]);
  const row = Buffer.concat([Buffer.from([0]), Buffer.alloc(width, shade)]);
  const pixels = deflateSync(Buffer.concat(list(rows, () => row)));
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

/** @param {number} number */
function bigEndian(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

/** @param {number} rows */
export function overlayTable(rows) {
  const values = "Frames AnimRate Trans PreDraw Xoffset Yoffset Height1 Height2 Height3 Height4 InitRadius Radius";
  const columns = ["overlay", "Filename", ...values.split(" "), "Red", "Green", "Blue"];
  const row = (/** @type {number} */ index) => [`n${index}`, "null", ...columns.slice(2).map(() => 1)];
  return [columns, ...list(rows, row)].map((cells) => cells.join("\t")).join("\n");
}
