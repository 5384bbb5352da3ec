// The picture that every contender draws: looping, additive cast overlays, each about 8 pixels high.

export const [WIDTH, HEIGHT] = [1280, 720];
export const ZOOM = 1 / 16;
const COUNT = 10_000;
/** They start over this many ticks, so that they are out of step. */
export const STAGGER = 20;

/** @typedef {{ x: number, y: number, width: number, height: number, anchorX: number, anchorY: number }} Frame */
/** @typedef {{ kind: number, x: number, y: number, started: number }} Spot In order of `started`. */

/**
 * @typedef {object} Scene
 * @property {HTMLImageElement} image
 * @property {string[]} names
 * @property {Frame[][]} frames By kind. One plays each tick.
 * @property {Spot[]} spots
 */

/** @typedef {{ gl: WebGL2RenderingContext, frame: (tick: number) => void }} Contender `frame` shows the next tick. */

/** @returns {Promise<Scene>} */
export async function loadScene() {
  const folder = new URL("../../www/assets/overlays/", import.meta.url);
  /** @type {{ overlays: Record<string, { sprites: Frame[] }> }} */
  const { overlays } = await (await fetch(new URL("overlays.json", folder))).json();
  const image = Object.assign(new Image(), { src: new URL("overlays-0.png", folder).href });
  await image.decode();
  const names = Object.keys(overlays);
  const spots = Array.from({ length: COUNT }, (_, index) => ({
    kind: index % names.length,
    x: 20 + Math.floor(((index * 0.754877) % 1) * (WIDTH - 40)),
    y: 20 + Math.floor(((index * 0.56984) % 1) * (HEIGHT - 40)),
    started: Math.floor((index * STAGGER) / COUNT),
  }));
  return { image, names, frames: names.map((name) => overlays[name].sprites), spots };
}
