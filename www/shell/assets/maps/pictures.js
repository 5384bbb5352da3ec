// The pictures that a map shows: their files, and their pixels.

import { imageDimensionsFromData } from "../../../../pkg/lib/maps.js";
import { impostorOf, isCutShort } from "../damage.js";
import { budget, quoted } from "./fields.js";
import { fromBase64 } from "./layer-data.js";

/** @import { Encoded } from "../looks.js" */
/** @import { Roles } from "./roles.js" */
/** @import { Image, Tile } from "./tileset.js" */

/** @typedef {{ data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number }} Raster Alpha is not premultiplied. */
/** @typedef {Encoded & { clear?: number[] }} Picture */

const MAX_SIDE = 16_384;
const MAX_PIXELS = 2 ** 26;
const MAX_PICTURES = 4096;
const MAX_FRAMES = 2 ** 18;

/**
 * A tile that is not animated is its own only frame.
 * @param {Tile} tile
 */
export function framesOf(tile) {
  if (tile.frames.length === 0) return [{ tile, ms: 1000 }];
  const { tileset } = tile;
  return tile.frames.map(({ id, ms }) => {
    const shown = tileset.find(id);
    if (shown?.image) return { tile: shown, ms };
    throw tileset.file.fault(
      `animates the tile ${tile.id} of ${quoted(tileset.name)} with the tile ${id}, which it lacks`,
    );
  });
}

/**
 * The left, top, width and height of a tile in its picture.
 * @param {Tile} tile
 * @param {Picture} picture
 */
export function partOf({ tileset, id, part }, { size, fault }) {
  const { image, margin, spacing, size: tileSize } = tileset;
  const columns = Math.max(Math.floor((size[0] - margin + spacing) / (tileSize[0] + spacing)), 1);
  const corner = [id % columns, Math.floor(id / columns)].map((at, axis) => margin + at * (tileSize[axis] + spacing));
  const found = image ? [...corner, ...tileSize] : (part ?? [0, 0, ...size]);
  if (found[0] + found[2] <= size[0] && found[1] + found[3] <= size[1]) return found;
  throw fault(`is ${size.join(" x ")} pixels, which is too small to hold the tile ${id} of ${quoted(tileset.name)}`);
}

/**
 * Reads the files of those that are shown, and checks that each tile lies in its own.
 * @param {Roles} roles
 * @returns {Promise<Map<Image, Picture>>}
 */
export async function readPictures({ map, layers }) {
  const drawn = layers.flatMap(({ layer, tiles, objects }) => [
    ...[...layer.tiles].filter(([gid]) => tiles.get(gid)?.isDrawn).map(([, tile]) => tile),
    ...objects.flatMap(({ object, role }) => (role.isDrawn && object.tile) || []),
  ]);
  const countFrames = budget(map.file, MAX_FRAMES, "frames of tiles");
  for (const { frames } of drawn) countFrames(frames.length);
  const shown = [...new Set(drawn)].flatMap((tile) => [tile, ...framesOf(tile).map((frame) => frame.tile)]);
  const images = [...shown, ...map.layers.filter(({ isVisible }) => isVisible)].flatMap(({ image }) => image ?? []);

  const countPictures = budget(map.file, MAX_PICTURES, "pictures");
  const countPixels = budget(map.file, MAX_PIXELS, "pixels in all its pictures");
  /** @type {Map<string, Promise<Picture>>} Tiles of a collection may be parts of one file. */
  const files = new Map();
  const entries = [...new Set(images)].map(async (image) => {
    const key = `${image.owner.url} ${image.clear} ${image.path}`;
    if (!files.has(key)) countPictures();
    const picture = files.get(key) ?? readPicture(image, countPixels);
    files.set(key, picture);
    return /** @type {const} */ ([image, await picture]);
  });
  const pictures = new Map(await Promise.all(entries));
  for (const tile of shown) partOf(tile, /** @type {Picture} */ (tile.image && pictures.get(tile.image)));
  return pictures;
}

/**
 * @param {Image} image
 * @param {(count: number) => void} countPixels
 * @returns {Promise<Picture>}
 */
async function readPicture({ owner, path, clear }, countPixels) {
  const file = path.startsWith("data:") ? undefined : owner.beside(path);
  const fault = (/** @type {string} */ cause) => file?.fault(cause) ?? owner.fault(`holds a picture that ${cause}`);
  const bytes = (await file?.bytes()) ?? fromBase64(path.slice(path.indexOf(",") + 1)) ?? new Uint8Array();
  if (isCutShort(bytes)) throw fault("is cut short");
  const { type = "", width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (!["png", "jpeg", "gif", "webp"].includes(type) || width * height === 0) {
    throw fault(impostorOf(bytes) ?? "is not a PNG, a JPEG, a GIF or a WebP");
  }
  if (Math.max(width, height) > MAX_SIDE) throw fault(`is ${width} x ${height} pixels, and the limit is ${MAX_SIDE}`);
  countPixels(width * height);
  return { bytes, size: [width, height], fault, clear };
}

/**
 * @param {Picture} picture
 * @returns {Promise<Raster>}
 */
export async function decodeInBrowser({ bytes, size: [width, height], fault }) {
  const blob = new Blob([/** @type {BlobPart} */ (bytes)]);
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: "none" }).catch(() => undefined);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!bitmap) throw fault("is damaged, and cannot be decoded");
  if (!context) throw fault("is too large for this device");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
