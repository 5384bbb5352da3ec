// Runs in a contender's page: times its frames, and reads its picture. Long lists cross as text, which is quicker.
import { HEIGHT, LIFE, loadScene, WIDTH } from "./scene.js";

/**
 * @param {string} file
 * @param {string} name One of the file's exports.
 * @param {import("./scene.js").Scene["name"]} scene
 */
export async function start(file, name, scene) {
  /** @type {import("./scene.js").Contender} */
  const { gl, frame, walk } = await (await import(`./${file}.js`))[name](await loadScene(scene));
  let tick = LIFE;
  return {
    /**
     * Whoever moves the walkers says where they were, so that the others can draw them there.
     * @param {string[]} walks The walkers' feet, for each frame.
     * @param {number} rows How much of the picture to read, as a band across it.
     */
    time: (walks, rows) =>
      walks.map((given) => {
        const feet = walk?.() ?? Int32Array.from(given.split(","), Number);
        const pixels = new Uint8Array(4 * Math.max(1, WIDTH * rows));
        const began = performance.now();
        frame(tick++, feet);
        const mainMs = performance.now() - began;
        // Waits for the GPU, so that one frame's work is not counted in the next.
        gl.readPixels(0, HEIGHT / 2, rows ? WIDTH : 1, rows || 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const wholeMs = performance.now() - began;
        return { mainMs, wholeMs, feet: feet.join(), colors: pixels.filter((_, at) => at % 4 < 3).join() };
      }),
  };
}
