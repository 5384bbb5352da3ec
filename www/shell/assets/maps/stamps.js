// Tiles and images as Tiled would draw them: placed, flipped and tinted.

import { FLIPS } from "./outlines.js";
import { framesOf, partOf } from "./pictures.js";
import { applied, boxOf, composed, cornersOf, inverted } from "./projection.js";

/** @import { Layer } from "./map.js" */
/** @import { Picture, Raster } from "./pictures.js" */
/** @import { Affine, Projection } from "./projection.js" */
/** @import { Image, Tile } from "./tileset.js" */

/**
 * @typedef {object} Region A part of a picture.
 * @property {number} id
 * @property {Raster} raster
 * @property {number[]} part Left, top, width and height.
 * @property {number[][]} painted The corners of what is not clear, as shares of the part. None if it is all clear.
 */

export class Stamp {
  /**
   * @param {{ region: Region, ms: number }[]} frames
   * @param {Affine} place From shares of a frame to the map's pixels.
   * @param {number[]} color
   * @param {boolean[]} repeats Across and down.
   */
  constructor(frames, place, color, repeats = [false, false]) {
    this.frames = frames;
    this.place = place;
    this.inverse = inverted(place);
    this.color = color.map((share) => Math.min(Math.max(share, 0), 1));
    this.repeats = repeats;
    /** The box round what any frame paints. */
    this.bounds = boxOf(frames.flatMap(({ region }) => region.painted.map((corner) => applied(place, corner))));
    this.isBlank = !(this.bounds[0] < this.bounds[2] && this.color[3] > 0 && this.inverse.every(Number.isFinite));
  }

  /**
   * Whether its first frame paints a point.
   * @param {number[]} point
   */
  paints(point) {
    const { raster, part } = this.frames[0].region;
    const [x, y] = applied(this.inverse, point).map((share, axis) => Math.floor(share * part[2 + axis]));
    const isInside = x >= 0 && y >= 0 && x < part[2] && y < part[3];
    return isInside && raster.data[4 * ((part[1] + y) * raster.width + part[0] + x) + 3] > 0;
  }

  /**
   * Lays a frame over what is there, with no smoothing.
   * @param {number} frame
   * @param {Raster} target
   * @param {number[]} box The map's pixels that the target shows.
   */
  paint(frame, { data, width, height }, [left, top, right, bottom]) {
    const { raster, part } = this.frames[frame].region;
    const [source, stride, [partX, partY, across, down]] = [raster.data, raster.width, part];
    const [stepX, stepY] = [(right - left) / width, (bottom - top) / height];
    const toMap = [stepX, 0, 0, stepY, left + stepX / 2, top + stepY / 2];
    const [a, b, c, d, e, f] = composed([across, 0, 0, down, 1e-6, 1e-6], composed(this.inverse, toMap));
    const [[red, green, blue, opacity], [wrapsX, wrapsY]] = [this.color, this.repeats];
    for (let row = 0, to = 0; row < height; row++) {
      for (let column = 0; column < width; column++, to += 4) {
        let x = Math.floor(a * column + c * row + e);
        let y = Math.floor(b * column + d * row + f);
        if (wrapsX) x = ((x % across) + across) % across;
        if (wrapsY) y = ((y % down) + down) % down;
        if (x < 0 || y < 0 || x >= across || y >= down) continue;
        const from = 4 * ((partY + y) * stride + partX + x);
        const alpha = source[from + 3] * opacity;
        if (alpha === 0) continue;
        const total = alpha + data[to + 3] * (1 - alpha / 255);
        const share = alpha / total;
        data[to] += (source[from] * red - data[to]) * share;
        data[to + 1] += (source[from + 1] * green - data[to + 1]) * share;
        data[to + 2] += (source[from + 2] * blue - data[to + 2]) * share;
        data[to + 3] = total;
      }
    }
  }
}

export class Stamps {
  /** @type {Map<Tile | Image, Region>} */
  #regions = new Map();
  #projection;
  #pictures;
  #rasters;
  #spend;

  /**
   * @param {Projection} projection
   * @param {Map<Image, Picture>} pictures
   * @param {Map<Picture, Raster>} rasters
   * @param {(steps: number) => void} spend
   */
  constructor(projection, pictures, rasters, spend) {
    this.#projection = projection;
    this.#pictures = pictures;
    this.#rasters = rasters;
    this.#spend = spend;
    for (const [{ clear }, { data }] of rasters) {
      for (let at = 0; clear && at < data.length; at += 4) {
        if (data[at] === clear[0] && data[at + 1] === clear[1] && data[at + 2] === clear[2]) data[at + 3] = 0;
      }
    }
  }

  /**
   * As it would be in the first column and row.
   * @param {Layer} layer
   * @param {Tile} tile
   * @param {number} gid
   */
  ofTile({ offset, color }, tile, gid) {
    const { cellCorner, tileSize } = this.#projection;
    const size = tile.tileset.fitsGrid ? tileSize : this.#region(tile).part.slice(2);
    const foot = [1, 0, 0, 1, cellCorner[0] + offset[0], tileSize[1] + offset[1]];
    return this.#stamp(tile, gid, size, foot, color);
  }

  /**
   * @param {Layer} layer
   * @param {Tile} tile
   * @param {import("./objects.js").MapObject} object
   */
  ofObject({ offset, color }, tile, object) {
    const [left, top] = this.#projection.cornerOf(object);
    const foot = composed(this.#projection.placeOf(object, offset), [1, 0, 0, 1, left, top + object.size[1]]);
    return this.#stamp(tile, object.gid, object.size, foot, color.with(3, color[3] * object.opacity));
  }

  /**
   * @param {Layer} layer
   * @param {Image} image
   */
  ofImage({ offset, color, repeats }, image) {
    const region = this.#region(image);
    const corner = this.#projection.corner.map((pixels, axis) => pixels + offset[axis]);
    return new Stamp([{ region, ms: 1000 }], [region.part[2], 0, 0, region.part[3], ...corner], color, repeats);
  }

  /**
   * @param {Tile} tile
   * @param {number} gid
   * @param {number[]} size
   * @param {Affine} foot From its bottom left.
   * @param {number[]} color
   */
  #stamp(tile, gid, size, foot, color) {
    const { offset, keepsAspect } = tile.tileset;
    const own = this.#region(tile).part.slice(2);
    const stretch = size.map((side, axis) => side / own[axis]);
    const scale = keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch;
    const isTurned = (gid & FLIPS.diagonal) !== 0;
    const ordered = (/** @type {number[]} */ pair) => (isTurned ? pair.toReversed() : pair);
    const [room, shown] = [ordered(size), ordered(own.map((side, axis) => side * scale[axis]))];
    const middle = [room[0] / 2 + offset[0] * scale[0], -room[1] / 2 + offset[1] * scale[1]];
    const [across, down] = [gid & FLIPS.horizontal ? -shown[0] : shown[0], gid & FLIPS.vertical ? -shown[1] : shown[1]];
    const centred = isTurned ? [0, 1, 1, 0, -0.5, -0.5] : [1, 0, 0, 1, -0.5, -0.5];
    const frames = framesOf(tile).map((frame) => ({ region: this.#region(frame.tile), ms: frame.ms }));
    return new Stamp(frames, composed(foot, composed([across, 0, 0, down, ...middle], centred)), color);
  }

  /** @param {Tile | Image} shown */
  #region(shown) {
    const known = this.#regions.get(shown);
    if (known) return known;
    const picture = /** @type {Picture} */ (
      this.#pictures.get(/** @type {Image} */ ("id" in shown ? shown.image : shown))
    );
    const raster = /** @type {Raster} */ (this.#rasters.get(picture));
    const part = "id" in shown ? partOf(shown, picture) : [0, 0, ...picture.size];
    this.#spend((part[2] * part[3]) / 16);
    const region = { id: this.#regions.size, raster, part, painted: paintedCorners(raster, part) };
    this.#regions.set(shown, region);
    return region;
  }
}

/**
 * @param {Raster} raster
 * @param {number[]} part
 */
function paintedCorners({ data, width }, [partX, partY, across, down]) {
  let [left, top, right, bottom] = [across, down, 0, 0];
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      if (data[4 * ((partY + y) * width + partX + x) + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right > 0 ? cornersOf([left / across, top / down, right / across, bottom / down]) : [];
}
