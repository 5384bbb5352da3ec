// Runs in a contender's page: times its frames, and reads its picture.
import { HEIGHT, loadScene, STAGGER, WIDTH } from "./scene.js";

/**
 * @param {string} file
 * @param {string} name One of the file's exports.
 */
export async function start(file, name) {
  /** @type {import("./scene.js").Contender} */
  const { gl, frame } = await (await import(`./${file}.js`))[name](await loadScene());
  let tick = STAGGER;
  return {
    /** @param {number} count */
    time: (count) =>
      Array.from({ length: count }, () => {
        const began = performance.now();
        frame(tick++);
        const mainMs = performance.now() - began;
        // Waits for the GPU, so that one frame's work is not counted in the next.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return { mainMs, wholeMs: performance.now() - began };
      }),

    /** The red, green and blue of a band across the next frame. */
    band() {
      frame(tick++);
      const pixels = new Uint8Array(WIDTH * 64 * 4);
      gl.readPixels(0, HEIGHT / 2, WIDTH, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return Array.from(pixels.filter((_, at) => at % 4 < 3));
    },
  };
}
