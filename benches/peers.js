// Runemason beside PixiJS, Phaser and bare WebGL2, all drawing 10,000 overlays. `--scenes` and `--rounds` shorten the run.
import { parseArgs } from "node:util";
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {import("./peers/scene.js").Scene["name"]} SceneName */

const CONTENDERS = {
  ours: ["Runemason", "runemason", "overlays"],
  particles: ["PixiJS ParticleContainer", "pixi", "particles"],
  layer: ["Phaser SpriteGPULayer", "phaser", "gpuLayer"],
  sprites: ["PixiJS Sprite", "pixi", "sprites"],
  images: ["Phaser Image", "phaser", "images"],
  bare: ["Bare WebGL2", "bare", "dataTexture"],
};
/** @typedef {keyof typeof CONTENDERS} Who */

/**
 * `leads` are the targets: how many times as fast as each peer our main thread should be.
 * @type {Record<SceneName, { about: string, peers: Who[], leads: Partial<Record<Who, number>> }>}
 */
const SCENES = {
  looping: {
    about: "Overlays that loop in place: a tick and a draw",
    peers: ["particles", "layer", "sprites", "images", "bare"],
    leads: { particles: 2, sprites: 10, images: 10 },
  },
  brief: {
    about: "Overlays that live 22 ticks: the commands that start 455, a tick and a draw",
    peers: ["particles", "layer"],
    leads: { particles: 1.5 },
  },
  worn: { about: "Overlays on 1,000 walking actors: a draw", peers: ["particles", "layer"], leads: { particles: 2 } },
};
const [WARM_UP_ROUNDS, FRAMES_A_ROUND, ROWS_COMPARED] = [3, 6, 64];

const { values } = parseArgs({
  options: {
    scenes: { type: "string", default: Object.keys(SCENES).join() },
    rounds: { type: "string", default: "25" },
  },
});

/**
 * How far two pictures differ, as a share of the first one's light.
 * @param {number[]} ours
 * @param {number[]} theirs
 */
function difference(ours, theirs) {
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value);
  return sum(ours.map((value, at) => Math.abs(value - theirs[at]))) / sum(ours);
}

/**
 * @param {Page} page
 * @param {Who} who
 * @param {SceneName} scene
 */
async function enter(page, who, scene) {
  const [label, file, name] = CONTENDERS[who];
  const timer = await page.evaluateHandle(
    async ({ url, file, name, scene }) =>
      /** @type {typeof import("./peers/timer.js")} */ (await import(url)).start(file, name, scene),
    { url: "/benches/peers/timer.js", file, name, scene },
  );
  return { who, label, page, timer };
}

/**
 * Each draws the same frames in turn, so that the machine's noise falls on all alike.
 * @param {Awaited<ReturnType<typeof enter>>[]} entries
 * @param {number} count
 */
async function round(entries, count, rows = 0) {
  const results = [];
  let walks = Array.from({ length: count }, () => "");
  for (const { timer } of entries) {
    const frames = await timer.evaluate((timer, { walks, rows }) => timer.time(walks, rows), { walks, rows });
    walks = frames.map(({ feet }) => feet);
    results.push(frames);
  }
  return results;
}

/**
 * @param {() => Promise<Page>} openPage
 * @param {SceneName} scene
 */
async function measure(openPage, scene) {
  const entries = [];
  for (const who of /** @type {Who[]} */ (["ours", ...SCENES[scene].peers])) {
    entries.push(await enter(await openPage(), who, scene));
  }
  /** @type {Awaited<ReturnType<typeof round>>[]} */
  const rounds = [];
  for (let count = -WARM_UP_ROUNDS; count < Number(values.rounds); count++) {
    const results = await round(entries, FRAMES_A_ROUND);
    if (count >= 0) rounds.push(results);
  }
  const bands = (await round(entries, 1, ROWS_COMPARED)).map(([{ colors }]) => colors.split(",").map(Number));
  for (const { page } of entries) await page.close();
  return entries.map(({ who, label }, index) => {
    const frames = rounds.flatMap((results) => results[index]);
    const mainMs = median(frames.map(({ mainMs }) => mainMs));
    const wholeMs = median(frames.map(({ wholeMs }) => wholeMs));
    return { who, label, mainMs, wholeMs, differs: 100 * difference(bands[0], bands[index]) };
  });
}

await withBrowser(async (openPage) => {
  console.log("Median milliseconds a frame. The whole frame is drawn in software.");
  for (const scene of /** @type {SceneName[]} */ (values.scenes.split(","))) {
    const { about, leads } = SCENES[scene];
    const rows = await measure(openPage, scene);
    const shown = rows.map(({ label, mainMs, wholeMs, differs }) => [
      label,
      {
        "main thread": +mainMs.toFixed(3),
        "whole frame": +wholeMs.toFixed(1),
        "picture differs, %": +differs.toFixed(1),
      },
    ]);
    console.log(`\n${about}`);
    console.table(Object.fromEntries(shown));

    const [ours, ...peers] = rows;
    judge("Pictures differ by", Math.max(...peers.map(({ differs }) => differs)), { atMost: 5, unit: "%" });
    for (const { who, label, mainMs, wholeMs } of peers) {
      const atLeast = leads[who];
      if (atLeast) judge(`Main thread, against ${label}`, mainMs / ours.mainMs, { atLeast, unit: "times as fast" });
      if (who !== "bare") continue;
      judge(`Whole frame, against ${label}`, ours.wholeMs / wholeMs, { atMost: 1.5, unit: "times as long" });
    }
    const best = Math.min(...peers.filter(({ who }) => who !== "bare").map(({ wholeMs }) => wholeMs));
    judge("Whole frame, against the best peer", best / ours.wholeMs, { atLeast: 1, unit: "times as fast" });
  }
});
