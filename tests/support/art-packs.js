// Small packs that name files, for the command line, the server and the page.
import { PNG } from "pngjs";
import { gltfOf } from "./models.js";

/** By path: `NAME.gltf`, a pyramid of this many metres, and its points in the file that `buffer` leads to. */
export function pyramidFiles(name, { metres = 2, buffer = "points.bin" } = {}) {
  const corners = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => [x, 0, z]));
  const sides = [0, 1, 3, 2].map((corner, at, ring) => [corner, ring[(at + 1) % 4], 4]);
  const json = gltfOf([...corners, [0, metres, 0]], sides);
  const bytes = Buffer.from(json.buffers[0].uri.split(",")[1], "base64");
  json.buffers[0].uri = buffer;
  return { [`${name}.gltf`]: JSON.stringify(json), [name.replace(/[^/]*$/, buffer)]: bytes };
}

/** A pack of shapes, given as their models' paths by name. */
export function modelsPack(models) {
  const shapes = Object.entries(models).map(([name, file]) => [name, { model: { file } }]);
  return JSON.stringify({ version: 1, shapes: Object.fromEntries(shapes) });
}

/** By path: `yard.tmx`, 8 cells a side with a solid tile in row 0 and column `wall`, its tileset and that one's picture. */
export function yardFiles({ wall = 1, shade = 90, tileset = "tiles/ground.tsx" } = {}) {
  const picture = new PNG({ width: 32, height: 16 });
  picture.data.forEach((_, at) => {
    picture.data[at] = at % 4 === 3 ? 255 : shade;
  });
  const tiles = Array.from({ length: 64 }, (_, cell) => (cell === wall ? 2 : 1));
  return {
    "yard.tmx": `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="${tileset}"/>
 <layer id="1" name="Ground" width="8" height="8"><data encoding="csv">${tiles}</data></layer>
</map>`,
    "tiles/ground.tsx": `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="ground.png" width="32" height="16"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
</tileset>`,
    "tiles/ground.png": PNG.sync.write(picture),
  };
}

/** A game on `yard.tmx`, whose hero is `art/hero.gltf`. */
export function yardPack(heroName = "Knight") {
  return JSON.stringify({
    version: 1,
    shapes: { knight: { model: { file: "art/hero.gltf", height: 980 } } },
    actors: { knight: { extend: "warden", name: heroName, shape: "knight" } },
    heroes: { knight: { actor: "knight" } },
    levels: { yard: { map: "yard.tmx" } },
    games: { yard: { name: "Yard", order: 0, heroes: ["knight"], levels: ["yard"] } },
  });
}

export const yardGame = () => ({ "pack.json": yardPack(), ...yardFiles(), ...pyramidFiles("art/hero") });
