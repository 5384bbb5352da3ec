// The time that each of the 136 levels takes to generate in wasm, and to be drawn for the first time.
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

/**
 * Runs in the page.
 * @param {string} entry
 */
async function measure(entry) {
  const { createGame, createWorld } = /** @type {typeof import("../www/shell/index.js")} */ (await import(entry));
  const first = await createWorld();
  const figures = [];
  for (const { id: level } of first.levels()) {
    const start = performance.now();
    const world = await createWorld({ level });
    const generated = performance.now();
    world.destroy();
    figures.push({ level, ms: generated - start });
  }
  const frames = [];
  for (const level of [1, 8, 41, 76, 104, 110]) {
    const start = performance.now();
    const game = await createGame({ container: document.body, level, paused: true });
    frames.push({ ms: performance.now() - start, drawCalls: game.stats().drawCalls });
    game.destroy();
  }
  return { figures, frames };
}

await withBrowser(async (openPage) => {
  const { figures, frames } = await (await openPage()).evaluate(measure, "runemason");
  const slowest = figures.reduce((one, other) => (other.ms > one.ms ? other : one));
  console.log(`${figures.length} levels generate in a median of ${median(figures.map(({ ms }) => ms)).toFixed(1)} ms.`);
  judge(`The slowest, ${slowest.level}`, slowest.ms, { atMost: 100, unit: "ms" });
  console.log(`createGame, with its first frame, takes ${median(frames.map(({ ms }) => ms)).toFixed(0)} ms.`);
  judge("A frame at 1280 x 720", Math.max(...frames.map(({ drawCalls }) => drawCalls)), {
    atMost: 60,
    unit: "draw calls",
  });
});
