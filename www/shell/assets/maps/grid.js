// A map's rules, as a level's `grid`.

import { budget } from "./fields.js";
import { eachCellUnder, middleOf, placeOf } from "./outlines.js";

/** @import { Role, Roles } from "./roles.js" */

const MAX_PIECES = 65_536;
const MAX_STEPS = 2 ** 23;
const [OPEN, WATER, SOLID] = [...".~#"].map((letter) => letter.charCodeAt(0));

/** @param {Roles} roles */
export function gridOf({ map, layers }) {
  const { file, width, height } = map;
  const [letters, heights] = [new Uint8Array(width * height).fill(OPEN), new Uint8Array(width * height)];
  const half = [Math.floor(width / 2), Math.floor(height / 2)];
  const centred = (/** @type {number[]} */ point) => point.map((cells, axis) => tidy(cells - half[axis]));
  const countPieces = budget(file, MAX_PIECES, "pieces");
  const spend = budget(file, MAX_STEPS, "cells under solid, wet or raised objects");
  /** @type {object[]} */
  const pieces = [];
  /** @type {object[]} */
  const markers = [];

  /** @type {(role: Role, cell: number) => void} */
  const cover = (role, cell) => {
    if (role.solid) letters[cell] = SOLID;
    else if (letters[cell] !== SOLID && (role.water || role.isBridge)) letters[cell] = role.water ? WATER : OPEN;
    heights[cell] = Math.max(heights[cell], role.height);
  };
  /** @type {(role: Role, column: number, row: number) => void} */
  const stand = ({ piece, tier, yaw }, column, row) => {
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    countPieces();
    pieces.push({ kind: piece, tier, cell: centred([column, row]), yaw });
  };

  for (const { layer, tiles, objects } of layers) {
    layer.gids.forEach((gid, cell) => {
      const role = gid && tiles.get(gid);
      if (!role) return;
      cover(role, cell);
      if (role.piece) stand(role, cell % width, Math.floor(cell / width));
    });
    for (const { object, role } of objects) {
      const { at, size, points } = placeOf(map, layer, object);
      markers.push({
        name: wellFormed(object.name),
        type: wellFormed(object.type),
        at: centred(at),
        size: size.map(tidy),
        points: points?.map(centred),
        properties: sorted(object.properties),
      });
      if (object.form !== "point" && (role.solid || role.water || role.isBridge || role.height > 0)) {
        eachCellUnder(map, layer, object, spend, (cell) => cover(role, cell));
      }
      const [column, row] = middleOf(map, layer, object).map(Math.floor);
      if (role.piece) stand(role, column, row);
    }
  }
  const rowsOf = (/** @type {Uint8Array} */ cells) =>
    Array.from({ length: height }, (_, row) => [...cells.subarray(row * width, (row + 1) * width)]);
  return {
    cells: rowsOf(letters).map((row) => String.fromCharCode(...row)),
    heights: heights.some(Boolean) ? rowsOf(heights) : undefined,
    markers,
    pieces,
  };
}

/** @param {number} cells */
const tidy = (cells) => Math.round(cells * 1e6) / 1e6 + 0;

/** @param {string} text */
const wellFormed = (text) => text.replace(/\p{Cs}/gu, "\uFFFD");

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function sorted(value) {
  if (typeof value === "string") return wellFormed(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(sorted);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([name, it]) => [wellFormed(name), sorted(it)]));
}
