// What a map has that its level's `tiles` rules can name.

import { readMap } from "../assets/maps/map.js";
import { partOf, readPictures } from "../assets/maps/pictures.js";
import { Roles } from "../assets/maps/roles.js";
import { measureMap } from "../assets/maps.js";

/** @import { MapTile } from "./description.js" */

/**
 * @param {any} level
 * @param {import("../assets/pack-files.js").Open} open
 * @returns {Promise<Partial<import("./description.js").FileContents>>}
 */
export async function contentsOf(level, open) {
  await measureMap(level, open);
  const map = await readMap(open(level.map));
  const roles = new Roles(map, level.tiles ?? [], []);
  const pictures = await readPictures(roles);
  /** @type {Map<string, Map<number, MapTile>>} */
  const tilesets = new Map(map.tilesets.map(({ name }) => [name, new Map()]));
  /** @type {Map<string, { name: string, depth: number }>} */
  const layers = new Map();
  for (const { layer, tiles, objects } of roles.layers) {
    for (const [depth, name] of layer.names.entries()) layers.set(name, layers.get(name) ?? { name, depth });
    const placed = [
      ...[...layer.tiles].map(([gid, tile]) => ({ tile, role: tiles.get(gid) })),
      ...objects.map(({ object, role }) => ({ tile: object.tile, role })),
    ];
    for (const { tile, role } of placed) {
      if (!tile || !role) continue;
      const { solid, water, height, isDrawn } = role;
      const [own, picture] = [tilesets.get(tile.tileset.name), isDrawn && tile.image && pictures.get(tile.image)];
      const look = picture && {
        picture: { bytes: picture.bytes, size: [...picture.size], part: partOf(tile, picture) },
      };
      own?.set(tile.id, { ...own.get(tile.id), id: tile.id, solid, water, height, ...look });
    }
  }
  return {
    size: [map.width, map.height],
    layers: [...layers.values()],
    tilesets: [...tilesets].map(([name, tiles]) => ({ name, tiles: [...tiles.values()].sort((a, b) => a.id - b.id) })),
  };
}
