// The pictures that every contender draws: 10,000 additive cast overlays, each about 8 pixels high.

export const [WIDTH, HEIGHT] = [1280, 720];
export const ZOOM = 1 / 16;
const COUNT = 10_000;
/** They start over this many ticks, so that they are out of step. A brief one also lives this long. */
export const LIFE = 22;
export const STARTS_A_TICK = Math.ceil(COUNT / LIFE);
export const WALKERS = 1000;
/** Brief overlays come back to their places after this many ticks. */
export const ROUND = 3 * LIFE;

/** @typedef {{ x: number, y: number, width: number, height: number, anchorX: number, anchorY: number }} Frame */
/** @typedef {{ kind: number, x: number, y: number, started: number }} Spot */

/**
 * @typedef {object} Scene
 * @property {"looping" | "brief" | "worn"} name Overlays loop in place, live 22 ticks each, or loop on walking actors.
 * @property {HTMLImageElement} image
 * @property {Frame[][]} frames By kind. One plays each tick.
 * @property {Spot[]} spots What shows before the first frame, in order of `started`. Worn ones take the walkers in turn.
 * @property {Spot[][]} starts For each tick of a round, the brief overlays that take the places of the oldest.
 */

/**
 * @typedef {object} Contender
 * @property {WebGL2RenderingContext} gl
 * @property {(tick: number, feet: Int32Array) => void} frame Shows the next tick. `feet` has each walker's x and y, in pixels.
 * @property {() => Int32Array} [walk] Moves the walkers, and gives their feet. It is not timed.
 */

/**
 * Spreads numbers evenly over the canvas, on whole pixels.
 * @param {number} index
 * @param {number} margin
 */
export const scatter = (index, margin) => ({
  x: margin + Math.floor(((index * 0.754877) % 1) * (WIDTH - 2 * margin)),
  y: margin + Math.floor(((index * 0.56984) % 1) * (HEIGHT - 2 * margin)),
});

/**
 * @param {Scene["name"]} name
 * @returns {Promise<Scene>}
 */
export async function loadScene(name) {
  const folder = new URL("../../www/assets/overlays/", import.meta.url);
  /** @type {{ overlays: Record<string, { sprites: Frame[] }> }} */
  const { overlays } = await (await fetch(new URL("overlays.json", folder))).json();
  const image = Object.assign(new Image(), { src: new URL("overlays-0.png", folder).href });
  await image.decode();
  const stretched = (/** @type {Frame[]} */ frames) =>
    Array.from({ length: LIFE }, (_, age) => frames[Math.floor((age * frames.length) / LIFE)]);
  const frames = Object.values(overlays).map(({ sprites }) => (name === "brief" ? stretched(sprites) : sprites));
  const starts = Array.from({ length: ROUND }, (_, started) =>
    Array.from({ length: STARTS_A_TICK }, (_, place) => {
      const index = started * STARTS_A_TICK + place;
      const kind = (index + Math.floor(index / WALKERS)) % frames.length;
      return { kind, ...scatter(index, 20), started };
    }),
  );
  const spots = starts.slice(0, LIFE).flat();
  return { name, image, frames, starts, spots: name === "brief" ? spots : spots.slice(0, COUNT) };
}
