// Reads a level's Tiled map: its layout, which is a rule, and its pictures, which are looks.

import { gridOf } from "./maps/grid.js";
import { readMap } from "./maps/map.js";
import { Roles } from "./maps/roles.js";

/**
 * @template T
 * @typedef {(level: any, open: import("./pack-files.js").Open, actors?: readonly string[]) => Promise<T>} Reader
 *   `actors` are the names that an object may spawn. Such an object is neither drawn nor in the way.
 */

/** @type {Reader<Roles>} */
const read = async (level, open, actors = []) => new Roles(await readMap(open(level.map)), level.tiles ?? [], actors);

/** @type {Reader<object>} The level's `grid`. It reads no picture, and is the same however the map was saved. */
export const measureMap = async (level, open, actors) => gridOf(await read(level, open, actors));

/** @type {Reader<void>} Reads the header of each picture that the map shows. */
export const checkMapPictures = async (level, open, actors) => {
  const [roles, { readPictures }] = await Promise.all([read(level, open, actors), import("./maps/pictures.js")]);
  await readPictures(roles);
};

/** @type {Reader<import("./looks.js").MapData>} */
export const drawMap = async (level, open, actors) => {
  const [roles, { draw }] = await Promise.all([read(level, open, actors), import("./maps/draw.js")]);
  const { pages, ...rest } = await draw(roles);
  const canvases = pages.map(({ data, width, height }) => {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(data, width, height), 0, 0);
    return canvas;
  });
  return { ...rest, pages: canvases };
};
