// Runemason beside PixiJS, Phaser and bare WebGL2, all drawing 10,000 looping overlays. A frame is one tick and one draw.
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

const CONTENDERS = [
  ["Runemason", "runemason", "steady"],
  ["PixiJS ParticleContainer", "pixi", "particles"],
  ["PixiJS Sprite", "pixi", "sprites"],
  ["Phaser Image", "phaser", "images"],
  ["Bare WebGL2", "bare", "dataTexture"],
  ["Runemason, the set changing each tick", "runemason", "changing"],
];
const [WARM_UP_ROUNDS, ROUNDS, FRAMES_A_ROUND] = [3, 25, 6];

/**
 * How far two pictures differ, as a share of the first one's light.
 * @param {number[]} ours
 * @param {number[]} theirs
 */
function difference(ours, theirs) {
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value);
  return sum(ours.map((value, at) => Math.abs(value - theirs[at]))) / sum(ours);
}

await withBrowser(async (openPage) => {
  const entries = [];
  for (const [label, file, name] of CONTENDERS) {
    const page = await openPage();
    const timer = await page.evaluateHandle(
      async ([url, file, name]) =>
        /** @type {typeof import("./peers/timer.js")} */ (await import(url)).start(file, name),
      ["/benches/peers/timer.js", file, name],
    );
    entries.push({ label, timer, frames: /** @type {{ mainMs: number, wholeMs: number }[]} */ ([]) });
  }
  // They take turns, so that the machine's noise falls on all alike.
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { timer, frames } of entries) {
      const times = await timer.evaluate((timer, count) => timer.time(count), FRAMES_A_ROUND);
      if (round >= 0) frames.push(...times);
    }
  }

  const bands = await Promise.all(entries.map(({ timer }) => timer.evaluate((timer) => timer.band())));
  const rows = entries.map(({ label, frames }, index) => ({
    label,
    mainMs: median(frames.map(({ mainMs }) => mainMs)),
    wholeMs: median(frames.map(({ wholeMs }) => wholeMs)),
    differs: difference(bands[0], bands[index]),
  }));
  console.log("Median milliseconds a frame. The whole frame is drawn in software.");
  const shown = rows.map(({ label, mainMs, wholeMs, differs }) => [
    label,
    {
      "main thread": +mainMs.toFixed(3),
      "whole frame": +wholeMs.toFixed(1),
      "picture differs, %": +(100 * differs).toFixed(1),
    },
  ]);
  console.table(Object.fromEntries(shown));

  const [ours, particles, sprites, images, bare] = rows;
  judge("Pictures differ by", 100 * Math.max(...rows.map(({ differs }) => differs)), { atMost: 5, unit: "%" });
  for (const [peer, atLeast] of /** @type {const} */ ([
    [particles, 2],
    [sprites, 10],
    [images, 10],
  ])) {
    judge(`Main thread, against ${peer.label}`, peer.mainMs / ours.mainMs, { atLeast, unit: "times as fast" });
  }
  const best = Math.min(particles.wholeMs, sprites.wholeMs, images.wholeMs);
  judge("Whole frame, against the best peer", best / ours.wholeMs, { atLeast: 1, unit: "times as fast" });
  judge("Whole frame, against bare WebGL2", ours.wholeMs / bare.wholeMs, { atMost: 1.5, unit: "times as long" });
});
