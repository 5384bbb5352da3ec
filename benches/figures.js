// 200 skinned and animated models beside three.js. A frame is one tick and one draw.
import { join } from "node:path";
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

const CONTENDERS = /** @type {const} */ (["runemason", "three"]);
const [WARM_UP_ROUNDS, ROUNDS, FRAMES_A_ROUND] = [3, 7, 3];

const folder = process.env.RUNEMASON_ART_FILES;
if (!folder) console.log("Skipped: RUNEMASON_ART_FILES is not set.");
else await withBrowser((openPage) => compare(openPage, join(folder, "adventurers", "Knight.glb")));

/**
 * @param {() => Promise<import("@playwright/test").Page>} openPage
 * @param {string} path
 */
async function compare(openPage, path) {
  const entries = [];
  for (const name of CONTENDERS) {
    const page = await openPage();
    await page.route("**/model.glb", (route) => route.fulfill({ path }));
    const timer = await page.evaluateHandle(
      async ([url, name]) => /** @type {typeof import("./figures/scenes.js")} */ (await import(url)).start(name),
      /** @type {const} */ (["/benches/figures/scenes.js", name]),
    );
    entries.push({ name, timer, frames: /** @type {{ mainMs: number, wholeMs: number, drawCalls: number }[]} */ ([]) });
  }
  // They take turns, so that the machine's noise falls on both alike.
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { timer, frames } of entries) {
      const times = await timer.evaluate((timer, count) => timer.time(count), FRAMES_A_ROUND);
      if (round >= 0) frames.push(...times);
    }
  }
  const [ours, theirs] = entries.map(({ frames }) => ({
    "main thread": +median(frames.map(({ mainMs }) => mainMs)).toFixed(2),
    "whole frame": Math.round(median(frames.map(({ wholeMs }) => wholeMs))),
    "draw calls": frames[0].drawCalls,
  }));
  console.log("Median milliseconds a frame. The whole frame is drawn in software.");
  console.table({ Runemason: ours, "three.js": theirs });
  judge("Main thread, against three.js", ours["main thread"] / theirs["main thread"], {
    atMost: 0.5,
    unit: "times as long",
  });
}
