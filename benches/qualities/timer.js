// Runs in the page: sets a scene up, and times its frames.
import { createGame } from "runemason";
import { groundOf, SCENES } from "./scenes.js";

/** @import { Game } from "runemason" */

const WARM_UP_FRAMES = 40;
/** Where each call's count of vertices is among its arguments. */
const COUNTS = { drawArrays: 2, drawArraysInstanced: 2, drawElements: 1, drawElementsInstanced: 1 };

/**
 * @param {string} name
 * @param {{ content: object, monsters: string[] }} cast
 */
export async function start(name, { content, monsters }) {
  const { level, center, zoom, distance, pace = 0, daylight = 1, fill } = SCENES[name];
  const game = await createGame({ container: document.body, level, seed: 1, player: null, paused: true, content });
  const gl = /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2"));
  fill(game, monsters);
  const height = center[2] + groundOf(game);
  let frames = 0;

  function frame() {
    // To and fro, so that the scene stays in view.
    const aside = pace * (Math.abs((frames++ % 60) - 30) - 15);
    game.setCamera({ center: [center[0] + aside, center[1], height], zoom });
    const began = performance.now();
    game.step();
    game.render();
    const mainMs = performance.now() - began;
    // Waits for the GPU, so that one frame's work is not counted in the next.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { mainMs, wholeMs: performance.now() - began };
  }

  /** Makes every call, but of no vertices, so that the threads which paint do not take the main one's core. */
  function unpaintedFrame() {
    for (const [call, place] of Object.entries(COUNTS)) {
      const draw = Reflect.get(gl, call);
      Reflect.set(gl, call, (/** @type {number[]} */ ...values) => draw.apply(gl, values.with(place, 0)));
    }
    const times = frame();
    for (const call of Object.keys(COUNTS)) Reflect.deleteProperty(gl, call);
    return times;
  }

  // The browser optimises the wasm over these frames. The change of daylight then has the shadows drawn.
  game.setDaylight(0.5);
  for (let round = 0; round < WARM_UP_FRAMES; round++) unpaintedFrame();
  game.setDaylight(daylight);

  return {
    frame,
    unpaintedFrame,
    stats: () => game.stats(),
    destroy: () => game.destroy(),
    /** @param {{ view: Game["camera"]["view"], quality: Game["quality"] }} setting */
    set({ view, quality }) {
      game.setCamera({ view, distance });
      game.setQuality(quality);
    },
  };
}
