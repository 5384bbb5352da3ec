// The main thread's share of a frame (one tick and one draw) with many overlays, and memory over many casts.
import { withBrowser } from "./lib/browser.js";

/** @typedef {{ level: string, overlays: number, figures: number, zoom: number, targetMs?: number }} Load */

const CASTS = 10_000;
/** @type {Load[]} */
const LOADS = [
  { level: "none", overlays: 1000, figures: 0, zoom: 0.25, targetMs: 1 },
  { level: "flat", overlays: 1000, figures: 0, zoom: 0.25, targetMs: 1 },
  { level: "flat", overlays: 200, figures: 500, zoom: 0.25 },
];

/**
 * Runs in the page. Everything is in view, and the zoom only spares a software renderer the filling.
 * @param {Load} load
 */
async function timeFrames({ level, overlays, figures, zoom }) {
  const { createGame } = await import("runemason");
  const game = await createGame({ container: document.body, level, player: null, paused: true });
  game.setCamera({ zoom });
  /** @type {(index: number) => [number, number, number]} */
  const spread = (index) => game.unproject([40 + ((index * 0.7549) % 1) * 1200, 60 + ((index * 0.5698) % 1) * 620]);
  const names = game.world.overlayNames().filter((name) => /^(fire|ice|light)_cast_|^teleport$/.test(name));
  for (let index = 0; index < overlays; index++) {
    game.world.send({ type: "playOverlay", overlay: names[index % names.length], at: spread(index), loop: true });
    if (index % Math.ceil(overlays / 20) === 0) game.step();
  }
  for (let index = 0; index < figures; index++) {
    const actor = game.world.spawn({ actor: "sorceress", at: spread(index) });
    game.world.send({ type: "move", actor, direction: [0.2 * Math.cos(index), 0.2 * Math.sin(index)] });
  }

  const gl = /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2"));
  const frames = [];
  for (let frame = 0; frame < (figures > 0 ? 24 : 80); frame++) {
    const start = performance.now();
    game.step();
    const stepped = performance.now();
    game.render();
    const drawn = performance.now();
    // Waits for the GPU, so that one frame's work is not counted in the next.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    frames.push([stepped - start, drawn - start, performance.now() - start]);
  }
  const warm = frames.slice(frames.length / 4);
  const [tickMs, mainMs, wholeMs] = [0, 1, 2].map(
    (column) => warm.map((frame) => frame[column]).sort((a, b) => a - b)[warm.length >> 1],
  );
  const stats = game.stats();
  game.destroy();
  return { tickMs, mainMs, wholeMs, ...stats };
}

/**
 * Runs in the page: 50 sorceresses cast in rounds, each made anew so that her mana lasts.
 * @param {number} casts
 */
async function measureGrowth(casts) {
  const { createGame } = await import("runemason");
  Object.assign(document.body.style, { width: "160px", height: "90px" });
  const game = await createGame({ container: document.body, player: null, paused: true });
  const skills = [36, 47, 39, 44, 64, 48, 58, 54];
  let started = 0;
  game.on("castStarted", () => started++);
  const castUntil = (/** @type {number} */ total) => {
    for (let round = 0; started < total && round < total; round++) {
      const actors = Array.from({ length: 50 }, (_, index) => game.world.spawn({ actor: "sorceress", at: [index, 0] }));
      for (const actor of actors) game.world.send({ type: "cast", actor, skill: skills[actor % 8], at: [0, 3] });
      game.step(10);
      game.render();
      game.step(20);
      for (const actor of actors) game.world.send({ type: "despawn", actor });
    }
    return game.stats();
  };
  const before = castUntil(1000);
  const warmUp = started;
  const after = castUntil(warmUp + casts);
  return {
    casts: started - warmUp,
    bytes: after.memoryBytes - before.memoryBytes,
    objects: after.glObjects - before.glObjects,
  };
}

await withBrowser(async (openPage) => {
  console.log("1280 x 720, median milliseconds a frame. The whole frame is drawn in software.");
  for (const load of LOADS) {
    const page = await openPage();
    const { tickMs, mainMs, wholeMs, sprites, figures, lights, drawCalls } = await page.evaluate(timeFrames, load);
    await page.close();
    const isMissed = mainMs >= (load.targetMs ?? Number.POSITIVE_INFINITY);
    console.log(
      `"${load.level}", ${sprites} overlays, ${lights} lights, ${figures} figures, ${drawCalls} draw calls:`,
      `main thread ${mainMs.toFixed(2)} (tick ${tickMs.toFixed(2)}), whole frame ${wholeMs.toFixed(0)}`,
      isMissed ? `MISSES ${load.targetMs} ms` : "",
    );
    if (isMissed) process.exitCode = 1;
  }
  const growth = await (await openPage()).evaluate(measureGrowth, CASTS);
  console.log(
    `Over ${growth.casts} casts, wasm memory grew by ${growth.bytes} bytes and GL objects by ${growth.objects}.`,
  );
  if (growth.casts < CASTS || growth.bytes > 0 || growth.objects > 0) process.exitCode = 1;
});
