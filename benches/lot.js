// The reference lot of 25,600 pieces in Chromium: its draw calls, and the main thread's time to aim, edit and draw.
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/serve.js";

const PIECES = 25_600;
const MOST_DRAW_CALLS = 200;

/**
 * Runs in the page: foundations, then five storeys of walls on both axes under ceilings, all in view.
 * @param {string} entry
 */
async function measure(entry) {
  const { createGame } = /** @type {typeof import("../www/shell/index.js")} */ (await import(entry));
  const game = await createGame({ container: document.body, level: "flat", player: null, paused: true });
  const { world, builder } = game;
  /** @type {(kind: string, z: number, yaw?: number) => void} */
  const layer = (kind, z, yaw = 0) => {
    for (let index = 0; index < 1600; index++) {
      world.send({ type: "place", kind, cell: [index % 40, Math.floor(index / 40), z], yaw });
    }
  };
  layer("foundation", 0);
  for (let z = 1; z <= 5; z++) {
    layer("wall", z);
    layer("wall", z, 3);
    layer("ceiling", z + 1);
  }
  game.step();
  game.setCamera({ center: [20, 20, 3], zoom: 0.18 });

  const gl = /** @type {WebGL2RenderingContext} */ (game.canvas.getContext("webgl2"));
  /** @type {(count: number, work: (round: number) => void) => number} */
  const medianMs = (count, work) => {
    const times = Array.from({ length: count }, (_, round) => {
      // Waits for the GPU, so that one round's work is not counted in the next.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      const start = performance.now();
      work(round);
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[count >> 1];
  };
  const firstFrameMs = medianMs(1, () => game.render());
  const [pieces, { drawCalls }] = [world.pieces().length, game.stats()];
  builder.hold({ type: "place", kind: "wall" });
  const aimAt = (/** @type {number} */ round) => builder.aim(game.project([2.5 + round * 0.3, 20.2, 6]));
  const aimMs = medianMs(101, aimAt);
  const editMs = medianMs(3, (round) => {
    const { command } = aimAt(round * 10);
    if (command) world.send(command);
    game.step();
    game.render();
  });
  game.destroy();
  return { pieces, drawCalls, firstFrameMs, aimMs, editMs };
}

const server = await serve();
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const body = '<!doctype html><body style="margin: 0; height: 720px">';
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(server.url);
  const { pieces, drawCalls, firstFrameMs, aimMs, editMs } = await page.evaluate(
    measure,
    `${server.url}www/shell/index.js`,
  );
  console.log(`${pieces} pieces, all in view: ${drawCalls} draw calls, of at most ${MOST_DRAW_CALLS}.`);
  console.log(
    `Main thread, milliseconds: first frame ${firstFrameMs.toFixed(0)}, one aim ${aimMs.toFixed(1)},`,
    `a wall placed and drawn ${editMs.toFixed(1)}.`,
  );
  if (pieces !== PIECES || drawCalls === 0 || drawCalls > MOST_DRAW_CALLS) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
