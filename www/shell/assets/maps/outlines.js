// Where an object lies among a map's columns and rows.

import { shapeOf } from "./objects.js";
import { applied, boxOf, cornersOf, turned } from "./projection.js";

/** @import { Layer, TiledMap } from "./map.js" */
/** @import { MapObject, Shape } from "./objects.js" */

const ELLIPSE_CORNERS = 32;
export const FLIPS = { horizontal: 2 ** 31, vertical: 2 ** 30, diagonal: 2 ** 29 };

/**
 * A rectangle that is turned has the box round it, and its corners as `points`.
 * @param {TiledMap} map
 * @param {Layer} layer
 * @param {MapObject} object
 * @returns {{ at: number[], size: number[], points?: number[][] }}
 */
export function placeOf(map, layer, object) {
  const toCells = converter(map, layer, object);
  if (object.points) return { at: toCells([0, 0]), size: [0, 0], points: object.points.map(toCells) };
  const corners = object.tile ? tileCorners(map, layer, object) : cornersOf([0, 0, ...object.size]).map(toCells);
  const [left, top, right, bottom] = boxOf(corners);
  const isAskew = object.rotation % (map.projection.isIsometric ? 180 : 90) !== 0 && object.size.some(Boolean);
  return { at: [left, top], size: [right - left, bottom - top], points: isAskew ? corners : undefined };
}

/** @type {(map: TiledMap, layer: Layer, object: MapObject) => number[]} */
export function middleOf(map, layer, object) {
  const { at, size } = placeOf(map, layer, object);
  return at.map((low, axis) => low + size[axis] / 2);
}

/**
 * Visits the cells whose middles an object covers, or else the one that it is in. A line has those that it crosses.
 * @param {TiledMap} map
 * @param {Layer} layer
 * @param {MapObject} object
 * @param {(steps: number) => void} spend
 * @param {(cell: number) => void} visit
 */
export function eachCellUnder(map, layer, object, spend, visit) {
  const visitAt = (/** @type {number[]} */ [x, y]) => {
    if (x >= 0 && y >= 0 && x < map.width && y < map.height) visit(Math.floor(y) * map.width + Math.floor(x));
  };
  for (const { points, isOpen } of outlinesOf(map, layer, object)) {
    spend(points.length);
    if (isOpen) trace(points, spend, visitAt);
    else if (!fill(points, map, spend, visitAt)) {
      const [left, top, right, bottom] = boxOf(points);
      visitAt([(left + right) / 2, (top + bottom) / 2]);
    }
  }
}

/** @type {(map: TiledMap, layer: Layer, object: MapObject) => (point: number[]) => number[]} */
function converter({ projection }, layer, object) {
  const place = projection.placeOf(object, layer.offset);
  return (point) => projection.toCells(applied(place, projection.toPixels(projection.objectToCells(point))));
}

/** @type {(map: TiledMap, layer: Layer, object: MapObject) => number[][]} */
function tileCorners({ projection }, layer, object) {
  const [[left, top], [width, height]] = [projection.cornerOf(object), object.size];
  const [bottom, rise] = [top + height, (width * projection.tileSize[1]) / projection.tileSize[0]];
  // On an isometric map it stands on the diamond at the foot of its picture.
  const diamond = [
    [left + width / 2, bottom - rise],
    [left + width, bottom - rise / 2],
    [left + width / 2, bottom],
    [left, bottom - rise / 2],
  ];
  const place = projection.placeOf(object, layer.offset);
  const corners = projection.isIsometric ? diamond : cornersOf([left, top, left + width, bottom]);
  return corners.map((corner) => projection.toCells(applied(place, corner)));
}

/** @type {(map: TiledMap, layer: Layer, object: MapObject) => { points: number[][], isOpen?: boolean }[]} */
function outlinesOf(map, layer, object) {
  const [{ tile, size, gid }, { projection }] = [object, map];
  if (!tile) return [{ points: rimOf(object).map(converter(map, layer, object)), isOpen: object.form === "polyline" }];
  if (tile.shapes.length === 0) return [{ points: tileCorners(map, layer, object) }];
  const [place, corner] = [projection.placeOf(object, layer.offset), projection.cornerOf(object)];
  const onPicture = (/** @type {number} */ pixels, /** @type {number} */ axis) => {
    const share = pixels / (tile.size[axis] || 1);
    return corner[axis] + size[axis] * (gid & [FLIPS.horizontal, FLIPS.vertical][axis] ? 1 - share : share);
  };
  return tile.shapes.map(shapeOf).map((shape) => {
    const onTile = turned(shape.rotation, shape.at);
    const points = rimOf(shape).map((it) => projection.toCells(applied(place, applied(onTile, it).map(onPicture))));
    return { points, isOpen: shape.form === "polyline" };
  });
}

/** @param {Shape} shape */
function rimOf({ form, points, size: [width, height] }) {
  if (form !== "ellipse") return points ?? cornersOf([0, 0, width, height]);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const [cos, sin] = turned((360 * corner) / ELLIPSE_CORNERS, []);
    return [((1 + cos) * width) / 2, ((1 + sin) * height) / 2];
  });
}

/**
 * @param {number[][]} points
 * @param {(steps: number) => void} spend
 * @param {(point: number[]) => void} visit
 */
function trace(points, spend, visit) {
  for (const [index, [x, y]] of points.entries()) {
    const [toX, toY] = points[index + 1] ?? [x, y];
    const steps = Math.ceil(4 * (Math.abs(toX - x) + Math.abs(toY - y))) || 1;
    spend(steps);
    for (let step = 0; step < steps; step++) visit([x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps]);
  }
}

/**
 * Whether it covers any cell's middle.
 * @param {number[][]} points
 * @param {TiledMap} map
 * @param {(steps: number) => void} spend
 * @param {(point: number[]) => void} visit
 */
function fill(points, { width, height }, spend, visit) {
  const [, top, , bottom] = boxOf(points);
  const middleFrom = (/** @type {number} */ low) => Math.max(Math.ceil(low - 0.5), 0) + 0.5;
  let isFound = false;
  for (let y = middleFrom(top); y < Math.min(bottom, height); y++) {
    spend(points.length);
    const crossings = points.flatMap(([fromX, fromY], index) => {
      const [toX, toY] = points[(index + 1) % points.length];
      return fromY <= y === toY <= y ? [] : [fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)];
    });
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      for (let x = middleFrom(crossings[at]); x < Math.min(crossings[at + 1], width); x++) {
        spend(1);
        visit([x, y]);
        isFound = true;
      }
    }
  }
  return isFound;
}
