// An hour of game time in Chromium, with spells, deaths, building and collapse: do memory or GL objects grow?
import { withBrowser } from "./lib/browser.js";
import { judge } from "./lib/figures.js";
import { MIX } from "./lib/monsters.js";

/** A round is ten seconds. The allocator and the caches settle in the first ten minutes. */
const [WARM_UP_ROUNDS, HOUR_ROUNDS] = [60, 360];

/**
 * Runs in the page.
 * @param {{ kinds: string[], stages: number[] }} plan
 */
async function play({ kinds, stages }) {
  const { createGame } = await import("runemason");
  Object.assign(document.body.style, { width: "160px", height: "90px" });
  const game = await createGame({ container: document.body, level: "flat", player: null, paused: true });
  const { world } = game;
  game.setCamera({ zoom: 0.1 });
  /** @type {Record<string, number>} */
  const counts = {};

  /** Each round is in another place, so that nothing can be kept for a spot and never freed. @param {number} round */
  const playRound = (round) => {
    const [x, y] = [0.754877, 0.56984].map((stride) => Math.floor(((round * stride) % 1) * 200) - 100);
    game.setCamera({ center: [x, y, 0] });
    const casters = [0, 1, 2, 3].map((row) => world.spawn({ actor: "sorceress", at: [x - 2, y + row] }));
    for (const [row, actor] of kinds.entries()) world.spawn({ actor, at: [x + 4, y + row - 4], team: 1 });
    world.send({ type: "place", kind: "foundation", cell: [x, y, 0] });
    for (const z of [1, 2, 3]) world.send({ type: "place", kind: "wall", cell: [x, y, z] });
    for (let second = 0; second < 10; second++) {
      for (const actor of casters) {
        world.send({ type: "cast", actor, skill: 36 + ((round + second * 7 + actor) % 30), at: [x + 2, y + 1] });
      }
      if (second === 7) for (const { id } of world.pieces().slice(0, 1)) world.send({ type: "remove", piece: id });
      if (second === 9) for (const { id } of world.actors()) world.send({ type: "despawn", actor: id });
      for (const { type } of game.step(25)) counts[type] = (counts[type] ?? 0) + 1;
      if (second % 3 === 1) game.render();
    }
  };

  let round = 0;
  const stats = stages.map((rounds) => {
    for (const end = round + rounds; round < end; round++) playRound(round);
    return game.stats();
  });
  return { stats, counts, ticks: world.tick };
}

await withBrowser(async (openPage) => {
  const plan = { kinds: MIX, stages: [WARM_UP_ROUNDS, HOUR_ROUNDS] };
  const { stats, counts, ticks } = await (await openPage()).evaluate(play, plan);
  const [before, after] = stats;
  console.log(`${ticks} ticks: ${counts.castStarted} casts, ${counts.died} deaths, ${counts.collapsed} collapses.`);
  console.log(`After the warm-up: ${(before.memoryBytes / 2 ** 20).toFixed(1)} MB, ${before.glObjects} GL objects.`);
  judge("Wasm memory grew by", after.memoryBytes - before.memoryBytes, { atMost: 0, unit: "bytes" });
  judge("GL objects grew by", after.glObjects - before.glObjects, { atMost: 0, unit: "objects" });
});
