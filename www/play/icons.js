// Skill icons, cut from the shipped atlases.

import { element } from "./dom.js";

/** @typedef {{ page: string, x: number, y: number, width: number, height: number }} Sprite */

const SIDE = 96;
const MANIFESTS = ["../assets/overlays/overlays.json", "../assets/effects/overlays.json"];

/** @type {Record<string, string>} The art of skills that have no overlay of their own name. */
const ART = {
  air_slash: "heavy_arc",
  blizzard: "ice_cast_3",
  block: "block_spark",
  chain_lightning: "light_cast_1",
  cold_mastery: "ice_cast_2",
  dodge: "whirl_arc",
  fire_mastery: "fire_cast_2",
  fire_wall: "ground_fire",
  heavy_blow: "heavy_arc",
  hydra: "fire_cast_1",
  inferno: "inferno_flame",
  jump: "telekinesis",
  launcher: "parry_flash",
  lightning: "lightning_bolt",
  lightning_mastery: "light_cast_2",
  shiver_armor: "ice_cast_1",
  slash: "slash_arc",
  thunder_storm: "light_cast_2",
  warmth: "small_fire",
};

/** @returns {Promise<(skill: string) => HTMLCanvasElement>} */
export async function loadIcons() {
  /** @type {Map<string, { sprite: Sprite, url: URL }>} */
  const frames = new Map();
  for (const url of MANIFESTS.map((path) => new URL(path, import.meta.url))) {
    /** @type {{ overlays: Record<string, { sprites: Sprite[] }> }} */
    const { overlays } = await (await fetch(url)).json();
    for (const [name, { sprites }] of Object.entries(overlays)) {
      const sprite = sprites[Math.floor(sprites.length / 3)];
      frames.set(name, { sprite, url: new URL(sprite.page, url) });
    }
  }
  return (skill) => {
    const canvas = Object.assign(element("canvas", "icon"), { width: SIDE, height: SIDE });
    const frame = frames.get(ART[skill] ?? skill);
    if (frame) {
      const page = Object.assign(new Image(), { src: frame.url.href });
      page.addEventListener("load", () => draw(canvas, page, frame.sprite));
    }
    return canvas;
  };
}

/**
 * Long art is laid along the diagonal, where there is most room.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} page
 * @param {Sprite} sprite
 */
function draw(canvas, page, { x, y, width, height }) {
  const context = canvas.getContext("2d");
  const isLong = width > 1.6 * height && height < SIDE;
  const scale = (SIDE / Math.max(width, height)) * (isLong ? 1.35 : 1.05);
  context?.translate(SIDE / 2, SIDE / 2);
  context?.rotate(isLong ? -Math.PI / 4 : 0);
  context?.scale(scale, scale);
  context?.drawImage(page, x, y, width, height, -width / 2, -height / 2, width, height);
}
