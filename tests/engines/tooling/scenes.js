// The scenes that every engine draws. Each has the options of a game, one of `PLAYS`, and its shots.
import { readFileSync } from "node:fs";
import { filesOf, mapOf, objectLayer, png, tileLayer, tileset } from "../../support/maps.js";
import { glbOf, puppet } from "../../support/puppet.js";
import { asepriteFiles } from "../../support/sheets.js";

export const fixture = (path) => readFileSync(new URL(`../../fixtures/formats/${path}`, import.meta.url));

/** A shot in each view. */
export const inBothViews = ({ center = null, zoom = 0.5, distance = 6, ...shot } = {}) => [
  { camera: { view: "isometric", center, zoom }, ...shot },
  { camera: { view: "perspective", center, distance, yaw: 50, pitch: 24 }, ...shot },
];

const figureOf = (shape) => ({
  version: 1,
  shapes: { figure: shape },
  actors: { figure: { extend: "warden", shape: "figure" } },
});

/** `change` is as `puppet` takes it. */
export async function modelScene(options) {
  const content = figureOf({ model: { file: "a.glb", scale: 400 } });
  return {
    options: { level: "flat", content, files: { "a.glb": await glbOf(puppet(options)) } },
    play: "figure",
    shots: inBothViews({ center: [0, 0, 0.35], zoom: 2.5, distance: 1.5, quality: "medium" }),
  };
}

const cutOutAndGlass = ({ skin, steel }) => {
  skin.setAlphaMode("MASK").setDoubleSided(true).setEmissiveTexture(skin.getBaseColorTexture());
  skin.setEmissiveFactor([0.2, 0.2, 0.2]);
  steel.setAlphaMode("BLEND").setBaseColorFactor([0.8, 0.05, 0.8, 0.5]);
};

const TILES = [
  [50, 150, 60],
  [170, 40, 40],
  [50, 70, 170],
  [180, 150, 30],
];
const yard = [
  tileLayer("Ground", ["112", "131", "321"]),
  objectLayer("Things", [{ gid: 4, x: 0, y: 16, width: 16, height: 16 }]),
];

export const SCENES = {
  "a level": { options: { seed: 5, level: 1 }, play: "skirmish", shots: inBothViews() },
  "a level on high, by day and by night": {
    options: { seed: 5, level: 1 },
    play: "skirmish",
    shots: [0, 1].map((daylight) => inBothViews({ quality: "high", daylight })[daylight]),
    // With anisotropic filtering, Mesa's software takes minutes over it.
    extensions: ["EXT_color_buffer_float", "EXT_color_buffer_half_float"],
  },
  overlays: { options: { level: "none" }, play: "overlays", shots: inBothViews({ center: [0, 0, 0], zoom: 1 }) },
  "a model": await modelScene({ isUnlit: false, change: cutOutAndGlass }),
  "a sprite": {
    options: {
      level: "none",
      content: figureOf({ sprite: { file: "a.json" } }),
      files: asepriteFiles("a", { idle: [10, 20] }),
    },
    play: "figure",
    size: [120, 120],
    shots: inBothViews({ center: [0, 0, 0.05], zoom: 8, distance: 0.5 }),
  },
  "a map": {
    options: {
      level: "yard",
      content: { version: 1, levels: { yard: { map: "yard.tmx" } } },
      files: filesOf({
        "yard.tmx": mapOf(yard, { tilesets: [tileset()] }),
        "land.png": png(80, 16, (x) => TILES[(x >> 4) % 4]),
      }),
    },
    play: "still",
    shots: inBothViews({ center: [0.5, 0.5, 0], zoom: 0.8, distance: 4 }),
  },
  "a save of the first release": {
    options: { save: fixture("first/siege.save") },
    play: "still",
    shots: inBothViews({ center: [0.5, 0.5, 1], zoom: 0.4, distance: 9 }),
  },
};
