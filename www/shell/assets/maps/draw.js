// Sorts what a map shows into ground, uprights and props, and composes its pages.

import { budget } from "./fields.js";
import { Ground } from "./ground.js";
import { middleOf } from "./outlines.js";
import { decodeInBrowser, readPictures } from "./pictures.js";
import { Stamps } from "./stamps.js";
import { Uprights } from "./uprights.js";

/** @import { MapData } from "../looks.js" */
/** @import { TiledMap } from "./map.js" */
/** @import { Picture, Raster } from "./pictures.js" */
/** @import { Role, Roles } from "./roles.js" */
/** @import { Stamp } from "./stamps.js" */

const MAX_PROPS = 65_536;
const MAX_STEPS = 2 ** 25;
/** As a share of the grid's height: tufts of grass may rise this far over a tile that lies flat. */
const TUFT = 0.25;

/**
 * @param {Roles} roles
 * @param {(picture: Picture) => Promise<Raster>} decode
 * @returns {Promise<Omit<MapData, "pages"> & { pages: Raster[] }>}
 */
export async function draw(roles, decode = decodeInBrowser) {
  const { map } = roles;
  const { file, width, height, projection } = map;
  const pictures = await readPictures(roles);
  const decoded = [...new Set(pictures.values())].map(async (it) => /** @type {const} */ ([it, await decode(it)]));
  const spend = budget(file, MAX_STEPS, "steps to lay its tiles");
  const stamps = new Stamps(projection, pictures, new Map(await Promise.all(decoded)), spend);
  const [ground, uprights] = [new Ground(map, spend), new Uprights(map)];
  const centred = (/** @type {number[]} */ [x, y]) => [x - Math.floor(width / 2), y - Math.floor(height / 2)];
  const countProps = budget(file, MAX_PROPS, "shapes that stand on tiles");
  /** @type {MapData["props"]} */
  const props = [];
  const addProp = (/** @type {Role} */ { shape = "", yaw }, /** @type {number[]} */ at) => {
    countProps();
    props.push({ at: centred(at), shape, yaw });
  };
  const [order, isCovered] = [drawingOrder(map), new Uint8Array(width * height)];

  for (const { layer, tiles, objects } of roles.layers) {
    const image = layer.isVisible && layer.image && stamps.ofImage(layer, layer.image);
    if (image && !image.isBlank) ground.addPlaced(image);

    const drawn = [...layer.tiles].filter(([gid]) => tiles.get(gid)?.isDrawn);
    const byGid = new Map(drawn.map(([gid, tile]) => [gid, stamps.ofTile(layer, tile, gid)]));
    for (const cell of layer.tiles.size > 0 ? order : []) {
      const gid = layer.gids[cell];
      if (gid === 0) continue;
      const [role, stamp, column, row] = [tiles.get(gid), byGid.get(gid), cell % width, Math.floor(cell / width)];
      if (role?.shape) addProp(role, [column + 0.5, row + 0.5]);
      if (!stamp || stamp.isBlank) continue;
      const isUpright = role?.upright ?? standsUp(map, stamp, layer.offset[1], !isCovered[cell]);
      (isUpright ? uprights : ground).addTile(stamp, column, row);
      isCovered[cell] = 1;
    }

    const sorted = layer.isTopDown ? objects.toSorted((a, b) => a.object.at[1] - b.object.at[1]) : objects;
    for (const { object, role } of sorted) {
      if (role.shape) addProp(role, middleOf(map, layer, object));
      const stamp = role.isDrawn && object.tile && stamps.ofObject(layer, object.tile, object);
      if (stamp && !stamp.isBlank) (role.upright === false ? ground : uprights).addPlaced(stamp);
    }
  }

  const [flat, standing] = [ground.finish(), uprights.finish()];
  for (const { pictures } of standing.flipbooks) for (const picture of pictures) picture.page += flat.pages.length;
  return {
    pages: [...flat.pages, ...standing.pages],
    flipbooks: [...flat.flipbooks, ...standing.flipbooks],
    width,
    ground: flat.ground,
    isIsometric: projection.isIsometric,
    uprights: uprights.list.map(({ at, flipbook }) => ({
      at: centred(at),
      flipbook: flipbook + flat.flipbooks.length,
    })),
    props,
  };
}

/**
 * Tilesets often pad their floors to the size of their walls, so it goes by what is painted.
 * @param {TiledMap} map
 * @param {Stamp} stamp
 * @param {number} offset Its layer's, downward.
 * @param {boolean} isLowest Whether nothing lies under it.
 */
function standsUp({ projection: { isIsometric, tileSize } }, { place, bounds }, offset, isLowest) {
  const isTall = Math.abs(place[1]) + Math.abs(place[3]) > tileSize[1] + 1e-6;
  // An isometric floor may be made of cubes.
  return isTall && (offset - bounds[1]) / tileSize[1] > (isIsometric && isLowest ? 1 + TUFT : TUFT);
}

/**
 * Tiled's order of cells, which decides what covers what.
 * @param {TiledMap} map
 */
function drawingOrder({ width, height, projection, renderOrder }) {
  const [isLeft, isUp] = [renderOrder.startsWith("left"), renderOrder.endsWith("up")];
  const cells = new Uint32Array(width * height);
  let next = 0;
  if (projection.isIsometric) {
    for (let sum = 0; sum < width + height; sum++) {
      for (let x = Math.max(sum - height + 1, 0); x <= Math.min(sum, width - 1); x++)
        cells[next++] = (sum - x) * width + x;
    }
    return cells;
  }
  return cells.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return (isUp ? height - 1 - y : y) * width + (isLeft ? width - 1 - x : x);
  });
}
