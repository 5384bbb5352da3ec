// The reference lot of 25,600 pieces in Chromium: aiming and editing on it, and a frame with a battle on its roof.
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";
import { MIX, undying } from "./lib/monsters.js";

const [PIECES, MONSTERS, OVERLAYS] = [25_600, 500, 200];

/**
 * Runs in the page: foundations, then five storeys of walls on both axes under ceilings, all in view.
 * @param {object} content
 */
async function buildLot(content) {
  const { createGame } = await import("runemason");
  const game = await createGame({ container: document.body, level: "flat", player: null, paused: true, content });
  /** @type {(kind: string, z: number, yaw?: number) => void} */
  const layer = (kind, z, yaw = 0) => {
    for (let index = 0; index < 1600; index++) {
      game.world.send({ type: "place", kind, cell: [index % 40, Math.floor(index / 40), z], yaw });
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
  /** @type {(count: number, work: (round: number) => void) => number[]} */
  const time = (count, work) =>
    Array.from({ length: count }, (_, round) => {
      // Waits for the GPU, so that one round's work is not counted in the next.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      const start = performance.now();
      work(round);
      return performance.now() - start;
    });
  return { game, time };
}

/** @typedef {Awaited<ReturnType<typeof buildLot>>} Lot */

/** @param {Lot} lot */
function edit({ game, time }) {
  const { world, builder } = game;
  game.render();
  const [pieces, { drawCalls }] = [world.pieces().length, game.stats()];
  builder.hold({ type: "place", kind: "wall" });
  const aimAt = (/** @type {number} */ round) => builder.aim(game.project([2.5 + round * 0.3, 0.2, 6]));
  const aims = time(101, aimAt);
  const edits = time(3, (round) => {
    const { command } = aimAt(round * 10);
    if (command) world.send(command);
    game.step();
    game.render();
  });
  builder.hold(null);
  return { pieces, drawCalls, aims, edits };
}

/**
 * Two teams fight on the roof, one monster to a cell, and the first of them carry the overlays.
 * @param {Lot} lot
 * @param {{ kinds: string[], overlays: number }} load
 */
function fight({ game, time }, { kinds, overlays }) {
  const side = Math.sqrt(kinds.length);
  kinds.forEach((kind, index) => {
    const [x, y] = [0.754877, 0.56984].map((stride) => 9 + ((index * stride) % 1) * side);
    const actor = game.world.spawn({ actor: kind, at: [x, y, 6.2], team: index % 2 });
    if (index < overlays) game.world.send({ type: "playOverlay", overlay: "fire_cast_1", actor, loop: true });
  });
  const frame = () => {
    game.step();
    game.render();
  };
  const hits = game.step(150).filter(({ type }) => type === "hit").length;
  // A second of play, in which the browser optimises the wasm that draws.
  time(25, frame);
  return { frames: time(21, frame), hits, ...game.stats() };
}

await withBrowser(async (openPage) => {
  const lot = await (await openPage()).evaluateHandle(buildLot, await undying());
  const { pieces, drawCalls, aims, edits } = await lot.evaluate(edit);
  judge("Pieces", pieces, { atLeast: PIECES, unit: "in view" });
  judge("They take", drawCalls, { atMost: 200, unit: "draw calls" });
  console.log(
    `Main thread, milliseconds: one aim ${median(aims).toFixed(1)},`,
    `a wall placed and drawn ${median(edits).toFixed(1)}.`,
  );

  const kinds = Array.from({ length: MONSTERS }, (_, index) => MIX[(index >> 1) % MIX.length]);
  const { frames, hits, figures, lights } = await lot.evaluate(fight, { kinds, overlays: OVERLAYS });
  judge(`Monsters, after ${hits} hits`, figures, { atLeast: MONSTERS, unit: "in view" });
  judge("Lights", lights, { atLeast: OVERLAYS, unit: "in view" });
  judge("A tick and a draw of all that", median(frames), { atMost: 4, unit: "ms of the main thread" });
});
